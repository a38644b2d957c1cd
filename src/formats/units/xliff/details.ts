import type { NewUnit, Property } from "../../../model/unit.ts";
import { isoTime } from "../entry.ts";
import { FIELD, readCommonFields, stringList, valuesOf } from "../own-fields.ts";
import { childNamed, childrenNamed, textOf, type XmlElement } from "../xml-records.ts";
import { MEMORY_ORIGINAL } from "./write.ts";

const OWN_NAMES = new Set<string>(Object.values(FIELD));

/** All that a unit of XLIFF says beside its text and its state. */
export function detailsOf(unit: XmlElement, original: string | undefined): Partial<NewUnit> {
  const contexts = childrenNamed(unit, "context-group")
    .flatMap((group) => childrenNamed(group, "context"))
    .map((context) => ({ name: context.attributes["context-type"] ?? "", value: textOf(context) }));
  const own = (name: string): string | undefined => valuesOf(contexts, name)[0];
  const common = readCommonFields(contexts);
  const notes = childrenNamed(childNamed(unit, "notes") ?? unit, "note").map(textOf);
  const comments = childrenNamed(childNamed(unit, "mq:comments"), "mq:comment").filter(
    ({ attributes }) => attributes.deleted !== "true",
  );
  return {
    ...common,
    document: common.document ?? (original === MEMORY_ORIGINAL ? undefined : original?.split(/[\\/]/).at(-1)),
    author:
      own(FIELD.author) ??
      (unit.attributes["mq:lastchanginguser"] || unit.attributes["mq:translatorcommitusername"] || undefined),
    createdAt: isoTime(own(FIELD.createdAt)),
    changedAt: isoTime(own(FIELD.changedAt) ?? unit.attributes["mq:lastchangedtimestamp"]),
    notes: [...notes, ...new Set(comments.map(textOf).filter((comment) => !notes.includes(comment)))],
    properties: [
      ...valuesOf(contexts, FIELD.property).flatMap(propertyOf),
      ...contexts.filter(({ name }) => !OWN_NAMES.has(name)),
    ],
  };
}

function propertyOf(json: string): Property[] {
  const [name, value, side] = stringList(json);
  if (name === undefined || value === undefined) return [];
  return [side === "source" || side === "target" ? { name, value, side } : { name, value }];
}
