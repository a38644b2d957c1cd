const MAGIC = [0x5c, 0x66, 0x73, 0x61, 0xc6];
const HAS_NUMBERS = 0x01;

const TARGET_FOLLOWS = 0x80;
const LAST_ARC = 0x40;
const FINAL_ARC = 0x20;
const LABEL_INDEX = 0x1f;

/**
 * A set of byte strings in Morfologik's CFSA2 format. A node is a run of arcs. An arc is a byte of flags, its label
 * unless the flags index a table of common ones, and its target as a variable-length number unless that node follows.
 */
export class Automaton {
  readonly #labels: Uint8Array;
  readonly #arcs: Uint8Array;

  constructor(file: Uint8Array) {
    if (MAGIC.some((byte, index) => file[index] !== byte) || file[5]! & HAS_NUMBERS) {
      throw new Error("not a plain CFSA2 automaton");
    }
    const arcsStart = 8 + file[7]!;
    this.#labels = file.subarray(8, arcsStart);
    this.#arcs = file.subarray(arcsStart);
  }

  /** The rest of every string that starts with the prefix. */
  completions(prefix: Uint8Array): Uint8Array[] {
    const found: Uint8Array[] = [];
    this.#collect(this.#follow(this.#target(0), prefix), [], found);
    return found;
  }

  /** The indexes of the continuations that some string has right after the prefix. */
  continuing(prefix: Uint8Array, continuations: readonly Uint8Array[]): number[] {
    const node = this.#follow(this.#target(0), prefix);
    return node === 0
      ? []
      : [...continuations.keys()].filter((index) => this.#follow(node, continuations[index]!) !== 0);
  }

  /** The node that the bytes lead to, or 0. */
  #follow(start: number, bytes: Uint8Array): number {
    let node = start;
    for (const byte of bytes) {
      let arc = node;
      while (arc !== 0 && this.#label(arc) !== byte) arc = this.#sibling(arc);
      if (arc === 0) return 0;
      node = this.#target(arc);
    }
    return node;
  }

  #collect(node: number, path: number[], found: Uint8Array[]): void {
    for (let arc = node; arc !== 0; arc = this.#sibling(arc)) {
      path.push(this.#label(arc));
      if (this.#arcs[arc]! & FINAL_ARC) found.push(Uint8Array.from(path));
      this.#collect(this.#target(arc), path, found);
      path.pop();
    }
  }

  #label(arc: number): number {
    const index = this.#arcs[arc]! & LABEL_INDEX;
    return index ? this.#labels[index]! : this.#arcs[arc + 1]!;
  }

  #afterLabel(arc: number): number {
    return arc + (this.#arcs[arc]! & LABEL_INDEX ? 1 : 2);
  }

  #after(arc: number): number {
    let at = this.#afterLabel(arc);
    if (this.#arcs[arc]! & TARGET_FOLLOWS) return at;
    while (this.#arcs[at]! & 0x80) at++;
    return at + 1;
  }

  /** The node's next arc, or 0. */
  #sibling(arc: number): number {
    return this.#arcs[arc]! & LAST_ARC ? 0 : this.#after(arc);
  }

  /** The node that an arc leads to, or 0. */
  #target(arc: number): number {
    if (this.#arcs[arc]! & TARGET_FOLLOWS) {
      let last = arc;
      while (!(this.#arcs[last]! & LAST_ARC)) last = this.#after(last);
      return this.#after(last);
    }
    let node = 0;
    for (let at = this.#afterLabel(arc), shift = 0; ; at++, shift += 7) {
      node |= (this.#arcs[at]! & 0x7f) << shift;
      if (!(this.#arcs[at]! & 0x80)) return node;
    }
  }
}
