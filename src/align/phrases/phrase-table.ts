// The memory's phrases. The phrase table is not stored: phrases are looked up in a suffix array over the word-aligned
// units, and extracted from a sample of their occurrences. The constants in this folder were chosen, not fitted.
//
// symbols.ts turns a text into numbers, and aligned-shard.ts stores aligned units: their texts (aligned-side.ts,
// vocabulary.ts, suffix-array.ts) and their links (reach.ts). occurrences.ts finds a phrase, extract.ts its translation
// at one place, and sample.ts counts those of many places. language-model.ts scores target text, target-text.ts
// continues it, and noun-phrases.ts pairs the noun phrases of one unit.

import type { Side } from "../../model/unit.ts";
import { addTo } from "../../util/lists.ts";
import type { AlignedShard } from "./aligned-shard.ts";
import { LanguageModel } from "./language-model.ts";
import { MAX_SCANNED, NgramSearch } from "./occurrences.ts";
import type { Support, Translation } from "./sample.ts";
import type { Symbols } from "./symbols.ts";
import { TargetText } from "./target-text.ts";

/** A run of an input's items with one of its translations in the memory. */
export interface Phrase extends Support {
  /** Places in the input's items; `end` is exclusive. */
  readonly start: number;
  readonly end: number;
  /** The translation's forms. None where the run is a function word that goes untranslated. */
  readonly forms: Uint32Array;
  /** The best occurrence that has it. */
  evidence(): Evidence;
}

export interface Evidence {
  readonly unit: number;
  readonly source: string;
  readonly target: string;
  /** Whether the target opened its sentence, so that its capital may mean nothing. */
  opensSentence(): boolean;
}

/** A unit whose source is largely contained in the input. */
export interface ContainedUnit {
  readonly unit: number;
  /** The input's items from its first shared run to its last. */
  readonly start: number;
  readonly end: number;
  readonly shared: number;
}

/** A unit is found within an input by n-grams of this length. */
const SEED_LENGTH = 3;
/** Working space, all zeros between uses. */
let runsOfUnit = new Uint32Array(0);

/** The memory's phrases in one direction. None is stored: each is extracted from the aligned units when it is asked for. */
export class PhraseTable {
  readonly targetText: TargetText;
  /** How many units it may extract phrases from. */
  readonly units: number;
  readonly #search: NgramSearch;
  readonly #withdrawn: ReadonlySet<number>;
  #fluency: LanguageModel | undefined;

  /** `withdrawn` has the revisions that may not be used. */
  constructor(shards: readonly AlignedShard[], from: Side, withdrawn: ReadonlySet<number> = new Set()) {
    const to = from === "source" ? "target" : "source";
    const sides = shards.map((shard) => ({ shard, source: shard[from], target: shard[to] }));
    this.#search = new NgramSearch(sides, withdrawn);
    this.#withdrawn = withdrawn;
    this.targetText = new TargetText(this.#search, withdrawn);
    this.units = shards.reduce((sum, { size }) => sum + size, 0) - withdrawn.size;
  }

  get fluency(): LanguageModel {
    this.#fluency ??= new LanguageModel(this.#search.shards.map(({ target }) => target.ngrams));
    return this.#fluency;
  }

  /** The translations of every run of the input that starts at an item. */
  phrasesAt(input: Symbols, start: number): Phrase[] {
    const phrases: Phrase[] = [];
    for (let ngram = this.#search.empty, end = start + 1; end <= input.keys.length; end++) {
      ngram = this.#search.extended(ngram, input.keys[end - 1]!);
      if (ngram.total === 0) break;
      for (const translation of this.#search.sampleOf(ngram).translations(input, start)) {
        const { directed, from, to, support, seen, share, otherForms, strength, isWholeUnit } = translation;
        const forms = directed.target.data.forms.subarray(from, to);
        const evidence = (): Evidence => evidenceOf(translation, end - start);
        phrases.push({ start, end, forms, support, seen, share, otherForms, strength, isWholeUnit, evidence });
      }
    }
    return phrases;
  }

  /** The units of which the input holds at least half, in runs of a few words. The longest come first. */
  unitsWithin(input: Symbols): ContainedUnit[] {
    const contained: ContainedUnit[] = [];
    const ngrams = Array.from({ length: input.keys.length - SEED_LENGTH + 1 }, (_, start) => {
      let ngram = this.#search.empty;
      for (let depth = 0; depth < SEED_LENGTH; depth++)
        ngram = this.#search.extended(ngram, input.keys[start + depth]!);
      return ngram;
    });
    for (const [number, { shard, source }] of this.#search.shards.entries()) {
      const { starts } = source.data;
      // Each shared run: its unit, and where it starts in the input and in the shard.
      const runs: number[] = [];
      for (let start = 0; start < ngrams.length; start++) {
        const { low, high } = ngrams[start]!.ranges[number]!;
        for (let rank = low; rank < high && high - low <= MAX_SCANNED; rank++) {
          const position = source.positionAt(rank);
          runs.push(source.unitAt(position), start, position);
        }
      }
      // Most units share too few runs to be half covered, so the runs are counted before they are grouped.
      if (runsOfUnit.length < shard.size) runsOfUnit = new Uint32Array(shard.size);
      for (let at = 0; at < runs.length; at += 3) runsOfUnit[runs[at]!]!++;
      const lengthOf = (place: number): number => starts[place + 1]! - starts[place]! - 1;
      const shared = new Map<number, number[]>();
      for (let at = 0; at < runs.length; at += 3) {
        const place = runs[at]!;
        if (2 * SEED_LENGTH * runsOfUnit[place]! < lengthOf(place)) continue;
        addTo(shared, place, runs[at + 1]!);
        addTo(shared, place, runs[at + 2]!);
      }
      for (let at = 0; at < runs.length; at += 3) runsOfUnit[runs[at]!] = 0;
      shared.forEach((found, place) => {
        if (this.#withdrawn.has(shard.revisions[place]!)) return;
        const [covered, start] = [new Set<number>(), found[0]!];
        let end = start;
        for (let at = 0; at < found.length; at += 2) {
          if (!covered.has(found[at + 1]! + SEED_LENGTH - 1)) end = found[at]! + SEED_LENGTH;
          for (let depth = 0; depth < SEED_LENGTH; depth++) covered.add(found[at + 1]! + depth);
        }
        if (2 * covered.size >= Math.max(lengthOf(place), end - start))
          contained.push({ unit: shard.ids[place]!, start, end, shared: covered.size });
      });
    }
    return contained.sort((a, b) => b.shared - a.shared || b.unit - a.unit);
  }
}

function evidenceOf({ directed, position, from: start, to: end }: Translation, length: number): Evidence {
  const place = directed.source.unitAt(position);
  return {
    unit: directed.shard.ids[place]!,
    source: directed.source.wordsBetween(position, position + length),
    target: directed.target.wordsBetween(start, end),
    opensSentence: () => start === end || !/\p{L}{2}[^.:]*$/u.test(directed.target.textBefore(start).slice(-60)),
  };
}
