import type { LanguagePair } from "../../model/language-tag.ts";
import type { Property, Unit } from "../../model/unit.ts";
import { commonFields, FIELD, fields } from "../exchange/fields.ts";
import { block, element, escapeXml, XML_DECLARATION } from "../xml/write.ts";
import { unpack } from "./extra-properties.ts";
import { type Header, headerOf, type UnitsWithProperty } from "./header.ts";
import { writeSegment } from "./segments.ts";

function startXml({ from, to }: LanguagePair, { attributes, notes, props }: Header): string {
  const own = {
    creationtool: "Precedent",
    creationtoolversion: "1",
    segtype: "sentence",
    "o-tmf": "Precedent",
    adminlang: "en",
    srclang: from,
    datatype: "plaintext",
  };
  const content = [...notes.map(noteXml), ...[{ name: FIELD.targetLanguage, value: to }, ...props].map(propXml)];
  return `${XML_DECLARATION}<tmx version="1.4">\n  ${element("header", { ...own, ...attributes }, content.join(""))}\n  <body>\n`;
}

const sourceTagOf = ({ properties = [] }: Unit): string | undefined =>
  properties.find(({ name, side }) => name === FIELD.language && side === "source")?.value;

export async function* tmxText(
  languages: LanguagePair,
  units: AsyncIterable<Unit>,
  withProperty: UnitsWithProperty = () => [],
): AsyncGenerator<string> {
  const header = await headerOf(withProperty);
  // Tools look for the header's source language among the variants, so it is that of the first unit.
  let stated: string | undefined;
  for await (const unit of units) {
    const source = sourceTagOf(unit) ?? languages.from;
    if (!stated) yield startXml({ ...languages, from: source }, header);
    stated ??= source;
    yield `    ${tuXml(unit, languages, source === stated ? undefined : source)}\n`;
  }
  yield `${stated ? "" : startXml(languages, header)}  </body>\n</tmx>\n`;
}

const noteXml = (note: string): string => element("note", {}, escapeXml(note));

function tuXml(unit: Unit, { from, to }: LanguagePair, srclang?: string): string {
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
    srclang,
    ...carried.attributes,
  };
  const notes = (unit.notes ?? []).map(noteXml);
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
