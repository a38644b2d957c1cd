import type { LanguagePair } from "../../model/language-tag.ts";
import type { Property, Unit } from "../../model/unit.ts";
import { commonFields, FIELD, fields } from "../exchange/fields.ts";
import { block, element, escapeXml, XML_DECLARATION } from "../xml/write.ts";
import { unpack } from "./extra-properties.ts";
import { writeSegment } from "./segments.ts";

export async function* tmxText(languages: LanguagePair, units: AsyncIterable<Unit>): AsyncGenerator<string> {
  const header = element(
    "header",
    {
      creationtool: "Precedent",
      creationtoolversion: "1",
      segtype: "sentence",
      "o-tmf": "Precedent",
      adminlang: "en",
      srclang: languages.from,
      datatype: "plaintext",
    },
    propXml({ name: FIELD.targetLanguage, value: languages.to }),
  );
  yield `${XML_DECLARATION}<tmx version="1.4">\n  ${header}\n  <body>\n`;
  for await (const unit of units) yield `    ${tuXml(unit, languages)}\n`;
  yield "  </body>\n</tmx>\n";
}

function tuXml(unit: Unit, { from, to }: LanguagePair): string {
  const ids = [...new Set([...unit.source.codes, ...unit.target.codes].map((code) => code.id))];
  const numbers = new Map(ids.every((id) => /^\d+$/.test(id)) ? [] : ids.map((id, index) => [id, String(index + 1)]));
  const [created, changed] = [unit.createdAt, unit.changedAt].map((time) => new Date(time).toISOString());
  const milliseconds = [created, changed].map((time) => time?.slice(-4, -1)).join(" ");
  const carried = unpack(unit.properties ?? []);
  const general = [
    ...commonFields(unit),
    ...fields(FIELD.status, unit.status === "review" ? "review" : undefined),
    ...fields(FIELD.codeIds, numbers.size > 0 ? JSON.stringify(ids) : undefined),
    ...fields(FIELD.milliseconds, milliseconds === "000 000" ? undefined : milliseconds),
    ...carried.props,
  ];
  const tuvXml = (side: "source" | "target", language: string): string => {
    const seg = writeSegment(unit[side], (id) => numbers.get(id) ?? id);
    const { attributes, props } = unpack(unit.properties ?? [], side);
    return element("tuv", { "xml:lang": language, ...attributes }, props.map(propXml).join("") + seg);
  };
  const attributes = {
    creationdate: created?.replace(/[-:]|\.\d+/g, ""),
    creationid: unit.author,
    changedate: changed?.replace(/[-:]|\.\d+/g, ""),
    changeid: unit.author,
    ...carried.attributes,
  };
  const notes = (unit.notes ?? []).map((note) => element("note", {}, escapeXml(note)));
  return block(
    "tu",
    attributes,
    [...notes, ...general.map(propXml), tuvXml("source", from), tuvXml("target", to), ...carried.variants],
    2,
  );
}

function propXml({ name, value }: Property): string {
  return element("prop", { type: name }, escapeXml(value));
}
