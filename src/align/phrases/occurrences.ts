import { hashInteger } from "../../util/hash.ts";
import type { AlignedShard, AlignedSide, Range } from "./aligned-shard.ts";
import { type Cut, extractPhrase } from "./extract.ts";
import type { Symbols } from "./symbols.ts";

/** A shard, read in one direction. */
export interface Volume {
  readonly shard: AlignedShard;
  readonly source: AlignedSide;
  readonly target: AlignedSide;
}

/** Where the memory has a run, and what translates it there. */
export interface Site {
  readonly volume: Volume;
  readonly position: number;
  /** The place of its unit in the shard. */
  readonly unit: number;
  readonly cut: Cut | undefined;
}

/** A site, as it suits an input. */
export interface Place {
  readonly site: Site;
  readonly otherForms: number;
  readonly weight: number;
}

/** An even sample of a run's sites. For each: its volume, its position, the keys before and after it, and its forms. */
interface Sample {
  readonly numbers: number[];
  readonly sites: (Site | undefined)[];
}

export const PLACES_SCANNED = 160;
const PLACES_CUT = 24;
const HEAD = 4;
/** Rarer runs are found again sooner than they are kept. */
const LEAST_SITES_KEPT = 4;
const MOST_NUMBERS_KEPT = 2_000_000;
/** What a run costs to keep, in numbers. */
const UPKEEP = 40;

/** A row of keys, with its places in each volume. */
export interface Run {
  readonly length: number;
  readonly ranges: readonly Range[];
  readonly total: number;
  longer?: Map<number, Run>;
  sample?: Sample;
}

// Working space: the ranks of the best sites of a sample, and by rank how each suits the input.
const best = new Int32Array(PLACES_CUT);
let weights = new Float64Array(0);
let formsChanged = new Int32Array(0);

const scatter = (position: number): number => hashInteger(position) >>> 0;

/** Finds runs in the suffix arrays, and keeps the common ones, which most inputs ask for again. */
export class Runs {
  readonly volumes: readonly Volume[];
  readonly #withdrawn: ReadonlySet<number>;
  readonly #empty: Run;
  #kept = 0;

  constructor(volumes: readonly Volume[], withdrawn: ReadonlySet<number>) {
    this.volumes = volumes;
    this.#withdrawn = withdrawn;
    this.#empty = { length: 0, ranges: volumes.map(({ source }) => source.everything), total: 0 };
  }

  get empty(): Run {
    if (this.#kept > MOST_NUMBERS_KEPT) [this.#empty.longer, this.#kept] = [undefined, 0];
    return this.#empty;
  }

  extended(run: Run, key: number): Run {
    const known = run.longer?.get(key | 0);
    if (known) return known;
    const ranges = run.ranges.map((range, at) => this.volumes[at]!.source.narrow(range, run.length, key));
    const total = ranges.reduce((sum, { low, high }) => sum + high - low, 0);
    const longer: Run = { length: run.length + 1, ranges, total, longer: undefined, sample: undefined };
    if (total < LEAST_SITES_KEPT) return longer;
    run.longer ??= new Map();
    run.longer.set(key | 0, longer);
    this.#kept += UPKEEP * ranges.length;
    return longer;
  }

  /** The sites whose forms and neighbours are most like those of the run at `start` in the input. */
  bestPlaces(run: Run, { keys, forms }: Symbols, start: number): Place[] {
    run.sample ??= this.#sampleOf(run);
    const { length, sample } = run;
    const { numbers } = sample;
    if (weights.length < sample.sites.length)
      [weights, formsChanged] = [new Float64Array(sample.sites.length), new Int32Array(sample.sites.length)];
    const before = start > 0 ? keys[start - 1]! | 0 : 0;
    const after = start + length < keys.length ? keys[start + length]! | 0 : 0;
    const ranks = sample.sites.length > PLACES_CUT;
    let kept = 0;
    for (let rank = 0, at = 0; at < numbers.length; rank++, at += HEAD + length) {
      let otherForms = 0;
      for (let item = 0; item < length; item++)
        if (numbers[at + HEAD + item] !== (forms[start + item]! | 0)) otherForms++;
      const likeness = 1 + (numbers[at + 2] === before ? 1 : 0) + (numbers[at + 3] === after ? 1 : 0);
      const weight = (otherForms === 0 ? 1 : 0.3 / otherForms) * likeness;
      if (kept === PLACES_CUT && weights[best[kept - 1]!]! >= weight) continue;
      let to = kept === PLACES_CUT ? kept - 1 : kept++;
      for (; ranks && to > 0 && weights[best[to - 1]!]! < weight; to--) best[to] = best[to - 1]!;
      best[to] = rank;
      weights[rank] = weight;
      formsChanged[rank] = otherForms;
    }
    const places: Place[] = [];
    for (let at = 0; at < kept; at++) {
      const rank = best[at]!;
      places.push({
        site: this.#siteOf(sample, rank, length),
        otherForms: formsChanged[rank]!,
        weight: weights[rank]!,
      });
    }
    return places;
  }

  #siteOf({ numbers, sites }: Sample, rank: number, length: number): Site {
    if (sites[rank]) return sites[rank];
    const volume = this.volumes[numbers[rank * (HEAD + length)]!]!;
    const position = numbers[rank * (HEAD + length) + 1]!;
    const unit = volume.source.unitAt(position);
    sites[rank] = { volume, position, unit, cut: extractPhrase(volume.source, volume.target, unit, position, length) };
    return sites[rank];
  }

  #sampleOf({ length, ranges, total }: Run): Sample {
    const stride = Math.ceil(total / PLACES_SCANNED);
    const taken: { volume: number; position: number }[] = [];
    ranges.forEach(({ low, high }, volume) => {
      for (let rank = low; rank < high; rank += stride) {
        const position = this.#firstLive(this.volumes[volume]!, rank, Math.min(high, rank + stride));
        if (position >= 0) taken.push({ volume, position });
      }
    });
    // Equal places are then taken from all over the range, since neighbours in it are often copies of one sentence.
    if (taken.length > PLACES_CUT) taken.sort((a, b) => (scatter(a.position) < scatter(b.position) ? -1 : 1));
    const numbers: number[] = [];
    for (const { volume, position } of taken) {
      const { keys, forms } = this.volumes[volume]!.source.data;
      numbers.push(volume, position, position > 0 ? keys[position - 1]! | 0 : 0, keys[position + length]! | 0);
      for (let item = 0; item < length; item++) numbers.push(forms[position + item]! | 0);
    }
    if (total >= LEAST_SITES_KEPT) this.#kept += numbers.length;
    return { numbers, sites: taken.map(() => undefined) };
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
}
