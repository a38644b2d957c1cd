import type { InlineCode, Segment } from "../../model/segment.ts";

type Code = Omit<InlineCode, "at">;

/** Gathers text and codes in the order of a file. */
export class SegmentBuilder {
  #text = "";
  readonly #codes: InlineCode[] = [];
  readonly #opened = new Map<string, Code>();

  addText(text: string): void {
    this.#text += text;
  }

  /** `pairing` is the name by which the file's closing code refers to this one. */
  add({ id, kind, type, markup }: Code, pairing = id): void {
    const code = { id, kind, at: this.#text.length, ...(type && { type }), ...(markup && { markup }) };
    this.#codes.push(code);
    if (kind === "open") this.#opened.set(pairing, code);
  }

  /** A closing code takes the id and the type of its opening one, where the segment has that. */
  close(pairing: string, { id, type, markup }: Omit<Code, "kind">): void {
    const opening = this.#opened.get(pairing);
    this.add({ id: opening?.id ?? id, kind: "close", type: opening?.type ?? type, markup });
  }

  build(): Segment {
    return { text: this.#text, codes: this.#codes };
  }
}

// Inline codes as tags that a person can see and type: `<1>bold</1>` and `<2/>`.

const TAG = /<\s*(\/?)\s*(\d+)\s*(\/?)\s*>/g;
// An invisible word joiner keeps text that only looks like a tag from being read as one.
const JOINER = "\u2060";

/** The number of each of a source's code ids, in the order of the text. */
export function tagNumbers({ codes }: Segment): Map<string, string> {
  return new Map([...new Set(codes.map(({ id }) => id))].map((id, index) => [id, String(index + 1)]));
}

export function numbered({ text, codes }: Segment, numbers: ReadonlyMap<string, string>): Segment {
  return { text, codes: codes.map(({ id, kind, at, type }) => ({ id: numbers.get(id) ?? id, kind, at, type })) };
}

function tagOf({ id, kind }: InlineCode): string {
  return { open: `<${id}>`, close: `</${id}>`, standalone: `<${id}/>` }[kind];
}

export function withTags({ text, codes }: Segment): string {
  const stretch = (start = 0, end?: number): string =>
    text.slice(start, end).replace(TAG, (tag) => `<${JOINER}${tag.slice(1)}`);
  const tagged = codes.map((code, index) => stretch(codes[index - 1]?.at, code.at) + tagOf(code));
  return tagged.join("") + stretch(codes.at(-1)?.at);
}

/** With a `source`, a tag that its text has and its codes have not is text: it was typed, without the joiner. */
export function readTags(cell: string, source?: Segment): Segment {
  const builder = new SegmentBuilder();
  const addText = (text: string): void => builder.addText(text.replaceAll(`<${JOINER}`, "<"));
  let done = 0;
  for (const { 0: tag, 1: closes, 2: id = "", 3: alone, index } of cell.matchAll(TAG)) {
    if (source?.text.includes(tag) && !source.codes.some((code) => code.id === id)) continue;
    addText(cell.slice(done, index));
    builder.add({ id, kind: closes ? "close" : alone ? "standalone" : "open" });
    done = index + tag.length;
  }
  addText(cell.slice(done));
  return builder.build();
}
