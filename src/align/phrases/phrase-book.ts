import type { Side } from "../../model/unit.ts";
import type { AlignedShard } from "./aligned-shard.ts";
import type { AlignedSide, Range } from "./aligned-side.ts";
import { type Cut, cutOut } from "./cut.ts";
import { Fluency } from "./fluency.ts";
import type { Symbols } from "./symbols.ts";

/** A run of an input's items with one of its translations in the memory. */
export interface Phrase {
  /** Places in the input's items; `end` is exclusive. */
  readonly start: number;
  readonly end: number;
  /** The translation's forms. None where the run is a function word that goes untranslated. */
  readonly forms: Uint32Array;
  /** Of the places that were looked at, how many have this translation, and how many have any. */
  readonly support: number;
  readonly seen: number;
  /** The share that this translation has, where places with the input's very forms and neighbours count for more. */
  readonly share: number;
  /** How many forms differ from the input's, at the best place. */
  readonly otherForms: number;
  readonly strength: number;
  readonly isWholeUnit: boolean;
  /** The best place that has it. */
  evidence(): Evidence;
}

export interface Evidence {
  readonly unit: number;
  readonly source: string;
  readonly target: string;
  /** Whether the target opened its sentence, so that its capital may mean nothing. */
  readonly opensSentence: boolean;
}

/** A unit of which the input holds much. */
export interface Echo {
  readonly unit: number;
  /** The input's items from its first shared run to its last. */
  readonly start: number;
  readonly end: number;
  readonly shared: number;
}

interface Volume {
  readonly shard: AlignedShard;
  readonly source: AlignedSide;
  readonly target: AlignedSide;
}

interface Place {
  readonly volume: Volume;
  readonly position: number;
  readonly otherForms: number;
  readonly weight: number;
}

interface Tally {
  support: number;
  weight: number;
  strength: number;
  best: Place;
  place: number;
  cut: Cut;
  start: number;
  end: number;
}

const PLACES_SCANNED = 160;
const PLACES_CUT = 24;
const TRANSLATIONS_KEPT = 6;
const ECHO_RUN = 3;

/** Equal places are taken from all over their range, since neighbours in it are often copies of one sentence. */
function isBefore(weight: number, position: number, other: Place): boolean {
  if (weight !== other.weight) return weight > other.weight;
  return Math.imul(position, 0x9e3779b1) >>> 0 < Math.imul(other.position, 0x9e3779b1) >>> 0;
}

/** Moves a place back among the sorted ones before it. */
function sink(places: Place[], from: number): void {
  const place = places[from]!;
  let at = from;
  for (; at > 0 && isBefore(place.weight, place.position, places[at - 1]!); at--) places[at] = places[at - 1]!;
  places[at] = place;
}

/** The memory's phrases in one direction. None is stored: each is cut from the aligned units when it is asked for. */
export class PhraseBook {
  readonly fluency: Fluency;
  readonly #volumes: readonly Volume[];
  readonly #withdrawn: ReadonlySet<number>;

  /** `withdrawn` has the revisions that may not be used. */
  constructor(shards: readonly AlignedShard[], from: Side, withdrawn: ReadonlySet<number> = new Set()) {
    const to = from === "source" ? "target" : "source";
    this.#volumes = shards.map((shard) => ({ shard, source: shard[from], target: shard[to] }));
    this.#withdrawn = withdrawn;
    this.fluency = new Fluency(this.#volumes.map(({ target }) => target));
  }

  /** The translations of every run of the input that starts at an item. */
  phrasesAt(input: Symbols, start: number): Phrase[] {
    const phrases: Phrase[] = [];
    let ranges = this.#volumes.map(({ source }) => source.everything);
    for (let end = start + 1; end <= input.keys.length; end++) {
      ranges = ranges.map((range, at) =>
        this.#volumes[at]!.source.narrow(range, end - start - 1, input.keys[end - 1]!),
      );
      if (ranges.every(({ low, high }) => low === high)) break;
      phrases.push(...this.#translations(this.#bestPlaces(ranges, input, start, end), start, end));
    }
    return phrases;
  }

  /** The units of which the input holds at least half, in runs of a few words. The longest come first. */
  echoes(input: Symbols): Echo[] {
    const echoes: Echo[] = [];
    for (const { shard, source } of this.#volumes) {
      const shared = new Map<number, { covered: Set<number>; start: number; end: number }>();
      for (let start = 0; start + ECHO_RUN <= input.keys.length; start++) {
        let range = source.everything;
        for (let depth = 0; depth < ECHO_RUN; depth++) range = source.narrow(range, depth, input.keys[start + depth]!);
        for (const position of range.high - range.low > PLACES_SCANNED
          ? []
          : source.data.order.subarray(range.low, range.high)) {
          const place = source.unitAt(position);
          const found = shared.get(place) ?? { covered: new Set(), start, end: start };
          shared.set(place, found);
          if (!found.covered.has(position + ECHO_RUN - 1)) found.end = start + ECHO_RUN;
          for (let depth = 0; depth < ECHO_RUN; depth++) found.covered.add(position + depth);
        }
      }
      for (const [place, { covered, start, end }] of shared) {
        const length = source.data.starts[place + 1]! - source.data.starts[place]! - 1;
        const isEcho =
          2 * covered.size >= Math.max(length, end - start) && !this.#withdrawn.has(shard.revisions[place]!);
        if (isEcho) echoes.push({ unit: shard.ids[place]!, start, end, shared: covered.size });
      }
    }
    return echoes.sort((a, b) => b.shared - a.shared || b.unit - a.unit);
  }

  /** Another client's units must not crowd this one's out of the sample. */
  #firstLive({ shard, source }: Volume, low: number, high: number): number {
    const withdrawn = this.#withdrawn;
    for (let rank = low; rank < high; rank++) {
      const position = source.data.order[rank]!;
      if (withdrawn.size === 0 || !withdrawn.has(shard.revisions[source.unitAt(position)]!)) return position;
    }
    return -1;
  }

  #bestPlaces(ranges: readonly Range[], { keys, forms }: Symbols, start: number, end: number): Place[] {
    const total = ranges.reduce((sum, { low, high }) => sum + high - low, 0);
    const stride = Math.ceil(total / PLACES_SCANNED);
    const before = start > 0 ? keys[start - 1] : 0;
    const after = end < keys.length ? keys[end] : 0;
    const places: Place[] = [];
    let isSorted = false;
    ranges.forEach(({ low, high }, at) => {
      const volume = this.#volumes[at]!;
      const { data } = volume.source;
      for (let rank = low; rank < high; rank += stride) {
        const position = this.#firstLive(volume, rank, Math.min(high, rank + stride));
        if (position < 0) continue;
        let otherForms = 0;
        for (let item = start; item < end; item++)
          if (data.forms[position + item - start] !== forms[item]) otherForms++;
        const sameBefore = (position > 0 ? data.keys[position - 1] : 0) === before ? 1 : 0;
        const sameAfter = data.keys[position + end - start] === after ? 1 : 0;
        const weight = (otherForms === 0 ? 1 : 0.3 / otherForms) * (1 + sameBefore + sameAfter);
        if (places.length === PLACES_CUT && !isSorted) {
          for (let sorted = 1; sorted < PLACES_CUT; sorted++) sink(places, sorted);
          isSorted = true;
        }
        if (isSorted && !isBefore(weight, position, places[PLACES_CUT - 1]!)) continue;
        places[isSorted ? PLACES_CUT - 1 : places.length] = { volume, position, otherForms, weight };
        if (isSorted) sink(places, PLACES_CUT - 1);
      }
    });
    return places;
  }

  #translations(places: readonly Place[], start: number, end: number): Phrase[] {
    const tallies = new Map<number, Tally>();
    let seen = 0;
    let total = 0;
    for (const one of places) {
      const { source, target } = one.volume;
      const place = source.unitAt(one.position);
      const cut = cutOut(source, target, place, one.position, end - start);
      // A place that cannot be cut says a little against every translation.
      total += cut ? one.weight : one.weight / 2;
      if (!cut) continue;
      seen++;
      for (let from = cut.start - cut.looseBefore; from <= cut.start; from++) {
        for (let to = cut.end; to <= cut.end + cut.looseAfter; to++) {
          let hash = 0;
          for (let at = from; at < to; at++) hash = (Math.imul(hash, 31) + target.data.forms[at]!) | 0;
          const tally = tallies.get(hash) ?? {
            support: 0,
            weight: 0,
            strength: 0,
            best: one,
            place,
            cut,
            start: from,
            end: to,
          };
          tallies.set(hash, tally);
          tally.support++;
          tally.weight += one.weight;
          tally.strength += cut.strength;
          const isBetter =
            one.otherForms < tally.best.otherForms ||
            (one.otherForms === tally.best.otherForms && cut.strength > tally.cut.strength);
          if (!isBetter) continue;
          tally.best = one;
          tally.place = place;
          tally.cut = cut;
          tally.start = from;
          tally.end = to;
        }
      }
    }
    return [...tallies.values()]
      .sort((a, b) => b.weight - a.weight)
      .slice(0, TRANSLATIONS_KEPT)
      .map((tally) => ({
        start,
        end,
        forms: tally.best.volume.target.data.forms.subarray(tally.start, tally.end),
        support: tally.support,
        seen,
        share: tally.weight / total,
        otherForms: tally.best.otherForms,
        strength: tally.strength / tally.support,
        isWholeUnit: tally.cut.isWholeUnit,
        evidence: () => evidenceOf(tally, end - start),
      }));
  }
}

function evidenceOf({ best: { volume, position }, place, start, end }: Tally, length: number): Evidence {
  const words = (side: AlignedSide, first: number, last: number): string =>
    last < first ? "" : side.textOf(place).slice(side.data.from[first], side.data.to[last]);
  const before = volume.target.textOf(place).slice(0, volume.target.data.from[start]);
  return {
    unit: volume.shard.ids[place]!,
    source: words(volume.source, position, position + length - 1),
    target: words(volume.target, start, end - 1),
    opensSentence: !/\p{L}{2}[^.:]*$/u.test(before.slice(-60)),
  };
}
