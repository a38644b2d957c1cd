// TMX 1.1 to 1.4. This file reads units and `write.ts` writes them. `languages.ts` chooses the pair, `segments.ts`
// converts inline codes, `doubts.ts` reads other tools' statuses, and `header.ts` and `extra-properties.ts` keep the rest.
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import type { Property } from "../../model/unit.ts";
import { type Entry, entryOf, isoTime, type ReadUnit, skipped, type UnitFile } from "../exchange/entry.ts";
import { clientIn, FIELD, readCommonFields, stringList, valuesOf } from "../exchange/fields.ts";
import type { FileOptions } from "../exchange/languages.ts";
import { readOmegatTags } from "../exchange/tool-tags.ts";
import { childNamed, childrenNamed, textOf, type XmlElement, xmlRecords } from "../xml/records.ts";
import { doubtOf } from "./doubts.ts";
import { attributeProperties, isCarried, variantProperty } from "./extra-properties.ts";
import { FIELD_DEFINITION, headerProperties } from "./header.ts";
import { closestVariant, surveyLanguages, variantsOf } from "./languages.ts";
import { readSegments } from "./segments.ts";

const OWN_NAMES = new Set<string>(Object.values(FIELD));

export async function openTmx(file: string, wanted: FileOptions): Promise<UnitFile> {
  const survey = await surveyLanguages(file, wanted);
  return { ...survey, entries: entries(file, survey.languages, wanted) };
}

async function* entries(file: string, { from, to }: LanguagePair, options: FileOptions): AsyncGenerator<Entry> {
  let count = 0;
  let header: XmlElement | undefined;
  // The header of an export joins those of several clients. Its units still carry their own.
  const headerFor = (client?: string): Property[] =>
    header && header.attributes.creationtool !== "Precedent"
      ? headerProperties(header, propertiesOf(header), client)
      : [];
  for await (const { element, line } of xmlRecords(file, "tmx", ["header", "tu"], options)) {
    if (element.name === "header") {
      header = element;
      continue;
    }
    const place = message("place.unit-line", { number: ++count, line });
    const variants = variantsOf(element);
    const source = closestVariant(variants, from, to);
    const target = closestVariant(variants, to, from);
    if (source && target) {
      const entry = entryOf(place, unitOf(element, source.tuv, target.tuv, header));
      yield { tags: [source.language, target.language], header: headerFor, ...entry };
    } else yield skipped(place, message("entry.no-text-in", { language: source ? to : from }));
  }
}

function unitOf(tu: XmlElement, sourceTuv: XmlElement, targetTuv: XmlElement, header?: XmlElement): ReadUnit {
  const general = propertiesOf(tu);
  const own = (name: string): string | undefined => valuesOf(general, name)[0];
  const attribute = (name: string): string | undefined =>
    tu.attributes[name] || targetTuv.attributes[name] || sourceTuv.attributes[name];
  const segs = [childNamed(sourceTuv, "seg"), childNamed(targetTuv, "seg")];
  const { creationtool = "", "o-tmf": format = "" } = header?.attributes ?? {};
  const sides = readSegments(segs, stringList(own(FIELD.codeIds)));
  const [source, target] = /omegat/i.test(creationtool + format) ? readOmegatTags(sides) : sides;
  const [created, changed] = own(FIELD.milliseconds)?.split(" ") ?? [];
  const common = readCommonFields(general);
  const author = attribute("changeid") ?? attribute("creationid");
  const others = childrenNamed(tu, "tuv").filter((tuv) => tuv !== sourceTuv && tuv !== targetTuv);
  const all = [...general, ...propertiesOf(targetTuv), ...propertiesOf(sourceTuv)];
  // An export gives its own status, and may still carry the marks of a unit that has since been approved.
  const isExport = creationtool === "Precedent";
  const doubt = isExport ? undefined : doubtOf(all, author);
  // An export names each unit's client, and its header may be that of one client's file among others.
  const ofFile = isExport ? [] : propertiesOf(header).filter(({ name }) => !FIELD_DEFINITION.test(name));
  return {
    source: source!,
    target: target!,
    ...common,
    ...(clientIn(all) ?? clientIn(ofFile)),
    ...(doubt && { doubts: [doubt] }),
    status: doubt || own(FIELD.status) === "review" ? "review" : undefined,
    author,
    createdAt: timeOf(attribute("creationdate"), created),
    changedAt: timeOf(attribute("changedate"), changed),
    notes: [tu, sourceTuv, targetTuv].flatMap((one) => childrenNamed(one, "note").map(textOf)),
    properties: [
      ...general.filter((one) => !OWN_NAMES.has(one.name) && !isCarried(one)),
      ...attributeProperties(tu).filter(({ name, value }) => !name.endsWith("creationid") || value !== author),
      ...general.filter(isCarried),
      ...others.map(variantProperty),
      ...propertiesOf(sourceTuv, "source"),
      ...attributeProperties(sourceTuv, "source"),
      ...propertiesOf(targetTuv, "target"),
      ...attributeProperties(targetTuv, "target"),
    ],
  };
}

function propertiesOf(parent: XmlElement | undefined, side?: Property["side"]): Property[] {
  return childrenNamed(parent, "prop").map((prop) => ({
    name: prop.attributes.type ?? "",
    value: textOf(prop),
    ...(side && { side }),
  }));
}

function timeOf(text: string | undefined, milliseconds = "000"): string | undefined {
  const parts = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z?$/.exec(text?.trim() ?? "");
  if (!parts) return isoTime(text);
  return isoTime(`${parts.slice(1, 4).join("-")}T${parts.slice(4).join(":")}.${milliseconds}Z`);
}
