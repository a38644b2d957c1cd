import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { partsOf } from "../../support/docx.ts";

const RUN_CONTENT = /^w:(t|br|fldChar|instrText|footnoteReference|commentReference)$/;
const STRUCTURE =
  /^w:(p|tbl|tc|hyperlink|ins|del|moveTo|moveFrom|sdt|fld\w+|bookmark\w+|\w+noteReference|drawing|pict)$/;

/** Holds a file to the rules that Word enforces, with another parser than ours, and lists its structure. */
export function checkedStructure(bytes) {
  const structure = [];
  const ids = { commentRangeStart: [], commentRangeEnd: [], commentReference: [], comment: [] };
  for (const [part, xml] of Object.entries(partsOf(bytes)).filter(([name]) => /\.(xml|rels)$/.test(name))) {
    const path = [];
    const bookmarks = new Set();
    let fields = "";
    const parser = new SaxesParser({ xmlns: true });
    parser.on("opentag", ({ name, local, attributes }) => {
      const id = attributes["w:id"]?.value;
      if (RUN_CONTENT.test(name)) expect(path.at(-1)).toBe("w:r");
      if (name === "w:hyperlink") expect(path.at(-1)).not.toBe("w:ins");
      if (name === "w:t") expect(fields).not.toMatch(/b$/);
      if (name === "w:fldChar") fields += attributes["w:fldCharType"].value[0];
      if (name === "w:bookmarkStart") bookmarks.add(id);
      if (name === "w:bookmarkEnd") expect(bookmarks).toContain(id);
      if (STRUCTURE.test(name) && !part.includes("comments")) structure.push(`${part} ${name}`);
      ids[local]?.push(id);
      fields = fields.replace(/bs?e$/, "");
      path.push(name);
    });
    parser.on("closetag", () => path.pop());
    parser.write(xml).close();
    expect(fields).toBe("");
  }
  const comments = [...new Set(ids.comment)].sort();
  for (const list of Object.values(ids)) expect(list.sort()).toEqual(comments);
  return structure.sort();
}
