// Word-aligned units as they are stored: the texts and the links of each side, in one buffer.
import type { Analysis } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Side } from "../../model/unit.ts";
import { numbers, pack, runningTotals, type Sections, unpack } from "../../util/packed.ts";
import type { WordLink } from "../words/index.ts";
import { LONGEST_SIDE } from "../words/pair.ts";
import { AlignedSide, type AlignedText, packTexts } from "./aligned-side.ts";
import { addLinks, packReaches } from "./reach.ts";
import { symbolsOf } from "./symbols.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The most items, and characters, on a side of a unit that phrases are taken from. */
export const MAX_ITEMS = LONGEST_SIDE;
export const MAX_CHARACTERS = 0xffff;

export interface AlignedUnit extends Record<Side, AlignedText> {
  readonly id: number;
  readonly revision: number;
}

export function alignedText(
  { text, items }: Analysis,
  language: Language,
  links: readonly WordLink[],
  side: Side,
): AlignedText {
  const reach = numbers(items.length);
  addLinks(reach, 0, links, side);
  return {
    text,
    ...symbolsOf(items, language),
    from: items.map(({ start }) => start),
    to: items.map(({ end }) => end),
    reach,
  };
}

function packSide(texts: readonly AlignedText[]): [texts: Uint8Array, reaches: Uint8Array] {
  const vocabulary = new Vocabulary();
  const starts = runningTotals(texts.map(({ keys }) => keys.length + 1));
  const [items, reaches] = [new Uint32Array(starts.at(-1)!), new Uint32Array(starts.at(-1)!)];
  for (const [place, { text, keys, forms, kinds, from, to, reach }] of texts.entries()) {
    let [position, offset] = [starts[place]!, 0];
    reaches.set(reach, position);
    for (let at = 0; at < keys.length; offset = to[at++]!)
      items[position++] = vocabulary.itemOf(text, offset, from[at]!, to[at]!, keys[at]!, forms[at]!, kinds[at]!);
    items[position] = vocabulary.endOf(text, offset);
  }
  return [packTexts({ entries: vocabulary.entries, items, starts }), packReaches(reaches)];
}

const SECTIONS = {
  ids: Uint32Array,
  revisions: Uint32Array,
  source: Uint8Array,
  target: Uint8Array,
  sourceReaches: Uint8Array,
  targetReaches: Uint8Array,
};

export const packShard = (sections: Sections<typeof SECTIONS>): Uint8Array => pack(SECTIONS, sections);

/** Some thousands of aligned units. Phrases are extracted from it when they are asked for. */
export class AlignedShard {
  readonly bytes: Uint8Array;
  readonly ids: Uint32Array;
  readonly revisions: Uint32Array;
  readonly source: AlignedSide;
  readonly target: AlignedSide;

  constructor(bytes: Uint8Array) {
    const { ids, revisions, source, target, sourceReaches, targetReaches } = unpack(SECTIONS, bytes);
    this.bytes = bytes;
    this.ids = ids;
    this.revisions = revisions;
    this.source = new AlignedSide(source, sourceReaches);
    this.target = new AlignedSide(target, targetReaches);
  }

  static of(units: readonly AlignedUnit[]): AlignedShard {
    const [source, sourceReaches] = packSide(units.map((unit) => unit.source));
    const [target, targetReaches] = packSide(units.map((unit) => unit.target));
    const ids = Uint32Array.from(units, ({ id }) => id);
    const revisions = Uint32Array.from(units, ({ revision }) => revision);
    return new AlignedShard(packShard({ ids, revisions, source, target, sourceReaches, targetReaches }));
  }

  get size(): number {
    return this.ids.length;
  }

  entry(place: number): AlignedUnit {
    const [id, revision] = [this.ids[place]!, this.revisions[place]!];
    return { id, revision, source: this.source.entry(place), target: this.target.entry(place) };
  }
}
