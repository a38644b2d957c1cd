// What a TMX header says of its file. It travels in the properties of a few of each client's units, so that it is
// seen, undone and erased with that client's text.
import { clientKey } from "../../model/client.ts";
import type { Property, Unit } from "../../model/unit.ts";
import { clientIn, FIELD, fields } from "../exchange/fields.ts";
import { childrenNamed, textOf, type XmlElement } from "../xml/records.ts";

const PREFIX = "tmx:header ";
const [NOTE, PROP] = [`${PREFIX}note`, `${PREFIX}prop `];
const ATTRIBUTES = ["creationdate", "creationid", "changedate", "changeid"];

/** In the header, Trados defines each field under such a name, with all the values that a unit may choose from. */
export const FIELD_DEFINITION = /^x-.*:\w+$/;

export interface Header {
  readonly attributes: Readonly<Record<string, string>>;
  readonly notes: readonly string[];
  readonly props: readonly Property[];
}

const isOfHeader = ({ name }: Property): boolean => name.startsWith(PREFIX);

/** The header as a client may see it. Trados lists all of a memory's clients there. */
export function headerProperties(header: XmlElement, props: readonly Property[], client?: string): Property[] {
  const isVisible = (prop: Property): boolean => {
    const named = clientIn([prop])?.client;
    return !named || clientKey(named) === clientKey(client);
  };
  // The header of one client's memory is not for a unit that names another.
  if (props.some((prop) => !FIELD_DEFINITION.test(prop.name) && !isVisible(prop))) return [];
  return [
    ...ATTRIBUTES.flatMap((name) => fields(PREFIX + name, header.attributes[name])),
    ...fields(NOTE, ...childrenNamed(header, "note").map(textOf)),
    ...props
      .filter((prop) => prop.name !== FIELD.targetLanguage && isVisible(prop))
      .map(({ name, value }) => ({ name: PROP + name, value })),
  ];
}

/** Gives at least those of the exported units that have a property whose name starts so. */
export type UnitsWithProperty = (name: string) => AsyncIterable<Unit> | Iterable<Unit>;

/** One header from all those that the units carry. The first of them gives the attributes. */
export async function headerOf(withProperty: UnitsWithProperty): Promise<Header> {
  const found = new Map<string, Property>();
  for await (const { properties = [] } of withProperty(PREFIX))
    for (const one of properties) if (isOfHeader(one)) found.set(`${one.name}\n${one.value}`, one);
  const all = [...found.values()];
  const attributes = ATTRIBUTES.flatMap((name) => {
    const value = all.find((one) => one.name === PREFIX + name)?.value;
    return value ? [[name, value]] : [];
  });
  return {
    attributes: Object.fromEntries(attributes),
    notes: all.filter(({ name }) => name === NOTE).map(({ value }) => value),
    props: all.flatMap(({ name, value }) => (name.startsWith(PROP) ? { name: name.slice(PROP.length), value } : [])),
  };
}
