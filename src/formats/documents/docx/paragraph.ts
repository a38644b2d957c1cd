import type { Element } from "@xmldom/xmldom";
import type { NativeCode } from "../code-order.ts";
import type { Content, RunText } from "./read-content.ts";
import { formatKey, formatType, showsOnSpaces } from "./run-properties.ts";
import type { Markup } from "./xml.ts";

/** Runs that are formatted alike. */
export interface Format {
  /** Those of the longest run, for new text to take. */
  properties: Element | undefined;
  longest: number;
  total: number;
}

/** Stands either for markup, or for a format other than the paragraph's usual one. */
export interface WordCode extends NativeCode {
  readonly native: Markup | Format;
}

export interface Paragraph {
  readonly element: Element;
  readonly text: string;
  readonly pieces: readonly RunText[];
  readonly codes: readonly WordCode[];
  /** The format of most of the text, which needs no code. */
  readonly usual: Format;
}

/** Turns a paragraph's content into text and inline codes. Nothing where it has no text. */
export function toParagraph(element: Element, content: readonly Content[]): Paragraph | undefined {
  const pieces = content.filter((item) => item.kind === "text");
  const text = pieces.map((piece) => piece.text).join("");
  if (text.trim() === "") return undefined;
  const { formats, usual } = formatsOf(pieces);
  const opened = new Set(content.flatMap((item) => (item.kind === "open" ? item.owner : [])));
  const closed = new Set(content.flatMap((item) => (item.kind === "close" ? item.owner : [])));

  const codes: WordCode[] = [];
  const ids = new Map<object, string>();
  const idOf = (owner: object): string => ids.get(owner) ?? ids.set(owner, String(ids.size + 1)).get(owner)!;
  let at = 0;
  let current: WordCode | undefined;
  const closeFormat = (): void => {
    if (current) codes.push({ ...current, kind: "close", at });
    current = undefined;
  };
  for (const item of content) {
    if (item.kind === "text") {
      const format = formats.get(item) ?? current?.native ?? usual;
      if (format !== (current?.native ?? usual)) {
        closeFormat();
        if (format !== usual) {
          const type = formatType(item.properties, usual.properties);
          current = { id: idOf(item), kind: "open", at, type, mobility: "free", native: format };
          codes.push(current);
        }
      }
      at += item.text.length;
    } else {
      // A field that goes on in another paragraph has no partner here.
      const kind = opened.has(item.owner) && closed.has(item.owner) ? item.kind : "standalone";
      if (kind !== "standalone") closeFormat();
      codes.push({ id: idOf(item.owner), kind, at, type: item.type, mobility: item.mobility, native: item.markup });
    }
  }
  closeFormat();
  return { element, text, pieces, codes, usual };
}

function formatsOf(pieces: readonly RunText[]): { formats: Map<RunText, Format>; usual: Format } {
  const byKey = new Map<string, Format>();
  const formats = new Map<RunText, Format>();
  let usual: Format = { properties: pieces[0]?.properties, longest: 0, total: 0 };
  for (const piece of pieces.filter(hasOwnFormat)) {
    const { properties, text } = piece;
    const key = formatKey(properties);
    const format = byKey.get(key) ?? { properties, longest: 0, total: 0 };
    format.total += text.length;
    if (text.length > format.longest) Object.assign(format, { properties, longest: text.length });
    byKey.set(key, format);
    formats.set(piece, format);
  }
  // On a tie, the plainer format is the usual one.
  for (const [, format] of [...byKey].sort(([a], [b]) => a.length - b.length)) {
    if (format.total > usual.total) usual = format;
  }
  return { formats, usual };
}

/** A bold space shows nothing, and a raised number says all in its characters: both go with the text before them. */
function hasOwnFormat({ text, raised, properties }: RunText): boolean {
  if (text.trim() === "") return text !== "" && showsOnSpaces(properties);
  return !(raised && /^[\s\p{No}]+$/u.test(text));
}
