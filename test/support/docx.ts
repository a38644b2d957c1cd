import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

const WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const NAMESPACES = `xmlns:w="${WORD}" xmlns:r="${RELATIONSHIP}" xmlns:v="urn:schemas-microsoft-com:vml"
  xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"`;
const ROOTS = { header: "hdr", footer: "ftr" };

/** A run of text, with optional properties such as `<w:b/>`. Tabs and line feeds become Word's own. */
export function run(text, properties = "") {
  const open = '<w:t xml:space="preserve">';
  const content = text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll("\t", `</w:t><w:tab/>${open}`)
    .replaceAll("\n", `</w:t><w:br/>${open}`);
  return `<w:r>${properties && `<w:rPr>${properties}</w:rPr>`}${open}${content}</w:t></w:r>`;
}

export function paragraph(...content) {
  return `<w:p>${content.join("")}</w:p>`;
}

/**
 * The bytes of a small Word document. Each paragraph is plain text, or markup where it starts with `<w:`.
 * `parts` gives the inner markup of `styles`, `footnotes`, `endnotes`, `comments`, `header` or `footer`.
 */
export function makeDocx(paragraphs, parts = {}) {
  const kinds = Object.keys(parts);
  const body = paragraphs.map((one) => (one.startsWith("<w:") ? one : paragraph(run(one)))).join("");
  const margins = kinds
    .filter((kind) => ROOTS[kind])
    .map((kind) => `<w:${kind}Reference w:type="default" r:id="${kind}"/>`);
  const part = (root, content) => `<w:${root} ${NAMESPACES}>${content}</w:${root}>`;
  const links = (list) => `<Relationships xmlns="${PACKAGE}/relationships">${list.join("")}</Relationships>`;
  const link = (kind, target) => `<Relationship Id="${kind}" Type="${RELATIONSHIP}/${kind}" Target="${target}"/>`;
  const override = (name, type = name) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${type}+xml"/>`;
  const files = {
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${override("document", "document.main")}${kinds.map((kind) => override(kind)).join("")}</Types>`,
    "_rels/.rels": links([link("officeDocument", "word/document.xml")]),
    "word/_rels/document.xml.rels": links(kinds.map((kind) => link(kind, `${kind}.xml`))),
    "word/document.xml": part("document", `<w:body>${body}<w:sectPr>${margins.join("")}</w:sectPr></w:body>`),
    ...Object.fromEntries(kinds.map((kind) => [`word/${kind}.xml`, part(ROOTS[kind] ?? kind, parts[kind])])),
  };
  return zipParts(files);
}

export function zipParts(parts) {
  const entries = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
}

/** Every part of a Word document as text, by name. */
export function partsOf(bytes) {
  return Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, strFromU8(part)]));
}
