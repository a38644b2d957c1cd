import type { Side } from "../../model/unit.ts";
import { extendHash } from "../../util/hash.ts";
import type { AlignedShard, AlignedSide } from "./aligned-shard.ts";
import { LanguageModel } from "./language-model.ts";
import { PLACES_SCANNED, type Place, Runs } from "./occurrences.ts";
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
export interface ContainedUnit {
  readonly unit: number;
  /** The input's items from its first shared run to its last. */
  readonly start: number;
  readonly end: number;
  readonly shared: number;
}

interface Tally {
  /** Of the translation's forms. */
  readonly hash: number;
  support: number;
  weight: number;
  strength: number;
  best: Place;
  start: number;
  end: number;
}

const TRANSLATIONS_KEPT = 6;
const ECHO_RUN = 3;

/** The memory's phrases in one direction. None is stored: each is cut from the aligned units when it is asked for. */
export class PhraseTable {
  readonly fluency: LanguageModel;
  /** How many units it may cut phrases from. */
  readonly units: number;
  readonly #runs: Runs;
  readonly #withdrawn: ReadonlySet<number>;

  /** `withdrawn` has the revisions that may not be used. */
  constructor(shards: readonly AlignedShard[], from: Side, withdrawn: ReadonlySet<number> = new Set()) {
    const to = from === "source" ? "target" : "source";
    const volumes = shards.map((shard) => ({ shard, source: shard[from], target: shard[to] }));
    this.#runs = new Runs(volumes, withdrawn);
    this.#withdrawn = withdrawn;
    this.units = shards.reduce((sum, { size }) => sum + size, 0) - withdrawn.size;
    this.fluency = new LanguageModel(volumes.map(({ target }) => target.data));
  }

  /** The translations of every run of the input that starts at an item. */
  phrasesAt(input: Symbols, start: number): Phrase[] {
    const phrases: Phrase[] = [];
    for (let run = this.#runs.empty, end = start + 1; end <= input.keys.length; end++) {
      run = this.#runs.extended(run, input.keys[end - 1]!);
      if (run.total === 0) break;
      phrases.push(...this.#translations(this.#runs.bestPlaces(run, input, start), start, end));
    }
    return phrases;
  }

  /** The units of which the input holds at least half, in runs of a few words. The longest come first. */
  unitsWithin(input: Symbols): ContainedUnit[] {
    const echoes: ContainedUnit[] = [];
    const runs = Array.from({ length: input.keys.length - ECHO_RUN + 1 }, (_, start) => {
      let run = this.#runs.empty;
      for (let depth = 0; depth < ECHO_RUN; depth++) run = this.#runs.extended(run, input.keys[start + depth]!);
      return run;
    });
    for (const [volume, { shard, source }] of this.#runs.volumes.entries()) {
      const { starts, order } = source.data;
      // For each unit, where each shared run starts in the input and then in the shard.
      const shared = new Map<number, number[]>();
      runs.forEach(({ ranges }, start) => {
        const { low, high } = ranges[volume]!;
        for (let rank = low; rank < high && high - low <= PLACES_SCANNED; rank++) {
          const place = source.unitAt(order[rank]!);
          if (!shared.get(place)?.push(start, order[rank]!)) shared.set(place, [start, order[rank]!]);
        }
      });
      shared.forEach((found, place) => {
        const length = starts[place + 1]! - starts[place]! - 1;
        if (ECHO_RUN * found.length < length || this.#withdrawn.has(shard.revisions[place]!)) return;
        const [covered, start] = [new Set<number>(), found[0]!];
        let end = start;
        for (let at = 0; at < found.length; at += 2) {
          if (!covered.has(found[at + 1]! + ECHO_RUN - 1)) end = found[at]! + ECHO_RUN;
          for (let depth = 0; depth < ECHO_RUN; depth++) covered.add(found[at + 1]! + depth);
        }
        if (2 * covered.size >= Math.max(length, end - start))
          echoes.push({ unit: shard.ids[place]!, start, end, shared: covered.size });
      });
    }
    return echoes.sort((a, b) => b.shared - a.shared || b.unit - a.unit);
  }

  #translations(places: readonly Place[], start: number, end: number): Phrase[] {
    const tallies: Tally[] = [];
    let seen = 0;
    let total = 0;
    for (const one of places) {
      const { cut } = one.site;
      const { forms } = one.site.volume.target.data;
      // A place that cannot be cut says a little against every translation.
      total += cut ? one.weight : one.weight / 2;
      if (!cut) continue;
      seen++;
      for (let from = cut.start - cut.looseBefore; from <= cut.start; from++) {
        for (let to = cut.end; to <= cut.end + cut.looseAfter; to++) {
          let hash = 0;
          for (let at = from; at < to; at++) hash = extendHash(hash, forms[at]!);
          let known = 0;
          while (known < tallies.length && tallies[known]!.hash !== hash) known++;
          if (known === tallies.length)
            tallies.push({ hash, support: 0, weight: 0, strength: 0, best: one, start: from, end: to });
          const tally = tallies[known]!;
          tally.support++;
          tally.weight += one.weight;
          tally.strength += cut.strength;
          const isBetter =
            one.otherForms < tally.best.otherForms ||
            (one.otherForms === tally.best.otherForms && cut.strength > tally.best.site.cut!.strength);
          if (!isBetter) continue;
          tally.best = one;
          tally.start = from;
          tally.end = to;
        }
      }
    }
    return tallies
      .sort((a, b) => b.weight - a.weight)
      .slice(0, TRANSLATIONS_KEPT)
      .map((tally) => ({
        start,
        end,
        forms: tally.best.site.volume.target.data.forms.subarray(tally.start, tally.end),
        support: tally.support,
        seen,
        share: tally.weight / total,
        otherForms: tally.best.otherForms,
        strength: tally.strength / tally.support,
        isWholeUnit: tally.best.site.cut!.isWholeUnit,
        evidence: () => evidenceOf(tally, end - start),
      }));
  }
}

function evidenceOf({ best, start, end }: Tally, length: number): Evidence {
  const { volume, position, unit: place } = best.site;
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
