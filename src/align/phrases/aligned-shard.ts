import type { Analysis } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import type { Side } from "../../model/unit.ts";
import { numbers, pack, unpack } from "../../util/packed.ts";
import type { WordLink } from "../words/index.ts";
import { AlignedSide, type AlignedText, firstOf, lastOf, reachOf, strengthOf } from "./aligned-side.ts";
import { symbolsOf } from "./symbols.ts";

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
  for (const link of links) {
    const own = link[side];
    const other = side === "source" ? link.target : link.source;
    const known = reach[own] || reachOf(other, other, 0);
    const strength = Math.max(strengthOf(known), link.probability);
    reach[own] = reachOf(Math.min(firstOf(known), other), Math.max(lastOf(known), other), strength);
  }
  return {
    text,
    ...symbolsOf(items, language),
    from: items.map(({ start }) => start),
    to: items.map(({ end }) => end),
    reach,
  };
}

const SECTIONS = { ids: Uint32Array, revisions: Uint32Array, source: Uint8Array, target: Uint8Array };

/** Some thousands of aligned units in one buffer. Phrases are cut from it when they are asked for. */
export class AlignedShard {
  readonly bytes: Uint8Array;
  readonly ids: Uint32Array;
  readonly revisions: Uint32Array;
  readonly source: AlignedSide;
  readonly target: AlignedSide;

  constructor(bytes: Uint8Array) {
    const { ids, revisions, source, target } = unpack(SECTIONS, bytes);
    this.bytes = bytes;
    this.ids = ids;
    this.revisions = revisions;
    this.source = new AlignedSide(source);
    this.target = new AlignedSide(target);
  }

  static of(units: readonly AlignedUnit[]): AlignedShard {
    return new AlignedShard(
      pack(SECTIONS, {
        ids: Uint32Array.from(units, ({ id }) => id),
        revisions: Uint32Array.from(units, ({ revision }) => revision),
        source: AlignedSide.pack(units.map(({ source }) => source)),
        target: AlignedSide.pack(units.map(({ target }) => target)),
      }),
    );
  }

  get size(): number {
    return this.ids.length;
  }

  entry(place: number): AlignedUnit {
    const [id, revision] = [this.ids[place]!, this.revisions[place]!];
    return { id, revision, source: this.source.entry(place), target: this.target.entry(place) };
  }
}
