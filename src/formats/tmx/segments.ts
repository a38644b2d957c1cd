import type { InlineCode, Segment } from "../../model/segment.ts";
import { SegmentBuilder } from "../exchange/inline-codes.ts";
import { textOf, type XmlElement } from "../xml/records.ts";
import { characterOfType, element, escapeXml, segmentXml } from "../xml/write.ts";

const CODES = ["bpt", "ept", "it", "ph", "ut", "hi"];

/** Reads the `seg` elements of one unit together, so that a code has the same id in each. */
export function readSegments(segs: readonly (XmlElement | undefined)[], ownIds: readonly string[]): Segment[] {
  const taken = new Set(segs.flatMap((seg) => (seg ? statedIds(seg) : [])));
  const given = new Map<string, string>();
  let next = 1;
  const idFor = (key: string, preferred?: string): string => {
    let id = given.get(key);
    if (id) return id;
    id = preferred;
    while (!id || taken.has(id)) id = String(next++);
    taken.add(id);
    given.set(key, id);
    return id;
  };

  return segs.map((seg) => {
    const builder = new SegmentBuilder();
    const seen = new Map<string, number>();
    // TMX links codes across languages by `x`. Without it, `i` does, or else the markup and its turn.
    const idOf = (code: XmlElement): string => {
      const { x, i, type } = code.attributes;
      if (x) return ownIds[Number(x) - 1] ?? x;
      if (i) return idFor(`pair ${i}`, i);
      const look = `${code.name} ${type} ${code.name === "hi" ? "" : textOf(code)}`;
      seen.set(look, (seen.get(look) ?? 0) + 1);
      return idFor(`${seen.get(look)} ${look}`);
    };
    const read = (node: XmlElement | string): void => {
      if (typeof node === "string") builder.addText(node);
      else if (!CODES.includes(node.name)) node.children.forEach(read);
      else {
        const character = characterOfType(node.attributes.type);
        if (character) builder.addText(character);
        else readCode(node);
      }
    };
    const readCode = (node: XmlElement): void => {
      const { i, type, pos } = node.attributes;
      const code = { id: idOf(node), type, markup: textOf(node) };
      if (node.name === "bpt") builder.add({ ...code, kind: "open" }, `pair ${i}`);
      else if (node.name === "ept") builder.close(`pair ${i}`, code);
      else if (node.name === "it") builder.add({ ...code, kind: pos === "end" ? "close" : "open" });
      else if (node.name === "hi") {
        builder.add({ id: code.id, type, kind: "open" });
        node.children.forEach(read);
        builder.add({ id: code.id, type, kind: "close" });
      } else builder.add({ ...code, kind: "standalone" });
    };
    seg?.children.forEach(read);
    return builder.build();
  });
}

function statedIds(node: XmlElement | string): string[] {
  if (typeof node === "string") return [];
  const inside = node.children.flatMap(statedIds);
  return node.attributes.x ? [node.attributes.x, ...inside] : inside;
}

/** `numberOf` gives the number that stands for a code's id, since TMX allows nothing else. */
export function writeSegment(segment: Segment, numberOf: (id: string) => string): string {
  const pairs = numberPairs(segment.codes);
  const writeCode = (code: InlineCode): string => {
    const [x, i, type] = [numberOf(code.id), pairs.get(code), code.type];
    const markup = code.markup && escapeXml(code.markup);
    if (code.kind === "standalone") return element("ph", { x, type }, markup);
    if (!i) return element("it", { pos: code.kind === "open" ? "begin" : "end", x, type }, markup);
    return code.kind === "open" ? element("bpt", { i, x, type }, markup) : element("ept", { i }, markup);
  };
  return element(
    "seg",
    {},
    segmentXml(segment, writeCode, (type) => element("ph", { type }, " ")),
  );
}

function numberPairs(codes: readonly InlineCode[]): Map<InlineCode, number> {
  const waiting = new Map<string, InlineCode>();
  const numbers = new Map<InlineCode, number>();
  for (const code of codes) {
    const opening = waiting.get(code.id);
    if (code.kind === "open") waiting.set(code.id, code);
    else if (code.kind === "close" && opening) {
      const number = numbers.size / 2 + 1;
      numbers.set(opening, number).set(code, number);
      waiting.delete(code.id);
    }
  }
  return numbers;
}
