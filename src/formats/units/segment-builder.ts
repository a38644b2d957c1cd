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
