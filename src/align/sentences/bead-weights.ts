// The log weight of a bead: a prior for its shape, a length model after Gale and Church, paragraph breaks, and its
// clues.
import { bisect, runningTotals } from "../../util/packed.ts";
import type { Band } from "./band.ts";
import type { LexiconSide } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";
import type { BeadShape, StepModel } from "./viterbi.ts";

/** The most segments that one side of a pair may have. */
export const LONGEST_RUN = 4;

/** Clues of unseen text, so that a short document does not make every clue look common. */
const UNSEEN_CLUES = 200;
const NOWHERE: readonly number[] = [];

/** Where the other document matches each clue of this one, and what that says of a pair. */
export class ClueMatches {
  readonly #own: readonly CluedSegment[];
  readonly #reliability: Float64Array;
  readonly #places = new Map<number, number[]>();
  readonly #cluesBefore: Uint32Array;

  constructor(
    own: readonly CluedSegment[],
    other: readonly CluedSegment[],
    ownLexicon: LexiconSide,
    otherLexicon: LexiconSide,
  ) {
    this.#own = own;
    this.#reliability = ownLexicon.reliability;
    this.#cluesBefore = runningTotals(other.map(({ clues }) => clues.length));
    for (const { clues } of own) for (const clue of clues) if (!this.#places.has(clue)) this.#places.set(clue, []);
    other.forEach(({ clues }, at) => {
      for (const clue of clues) {
        for (const partner of otherLexicon.partners[clue]!) {
          const places = this.#places.get(partner);
          if (places && places.at(-1) !== at) places.push(at);
        }
      }
    });
  }

  /** The other document's segments that match a clue, in order. */
  placesOf(clue: number): readonly number[] {
    return this.#places.get(clue) ?? NOWHERE;
  }

  /**
   * The log odds that a segment is translated within a run of the other document, against chance, for each run that
   * starts from `first` to `last`: at `(start - first) * LONGEST_RUN + length - 1`.
   */
  oddsOf(segment: number, first: number, last: number): Float32Array {
    const before = this.#cluesBefore;
    const end = before.length - 1;
    const odds = new Float32Array(Math.max(0, last - first + 1) * LONGEST_RUN);
    let ifNoneMatched = 0;
    for (const clue of this.#own[segment]!.clues) {
      const reliability = this.#reliability[clue]!;
      if (reliability === 0) continue;
      ifNoneMatched += Math.log(1 - reliability);
      const places = this.placesOf(clue);
      const rate = places.length / (before[end]! + UNSEEN_CLUES);
      const trust = reliability / (1 - reliability);
      let unserved = first;
      for (
        let at = bisect(0, places.length, (one) => places[one]! < first);
        at < places.length && unserved <= last;
        at++
      ) {
        const place = places[at]!;
        for (let start = Math.max(unserved, place - LONGEST_RUN + 1); start <= Math.min(place, last); start++) {
          for (let stop = place + 1; stop <= Math.min(end, start + LONGEST_RUN); stop++) {
            const expected = rate * (before[stop]! - before[start]!);
            const chance = expected / (1 + expected);
            odds[(start - first) * LONGEST_RUN + stop - start - 1]! += Math.log(1 + trust / chance);
          }
        }
        unserved = place + 1;
      }
    }
    for (let at = 0; at < odds.length; at++) odds[at]! += ifNoneMatched;
    return odds;
  }
}

/** Each shape of bead with its prior probability. */
const SHAPES: readonly (readonly [BeadShape, number])[] = [
  [[1, 1], 0.9],
  [[1, 2], 0.04],
  [[2, 1], 0.04],
  [[2, 2], 0.002],
  [[1, 3], 0.008],
  [[3, 1], 0.008],
  [[1, 4], 0.002],
  [[4, 1], 0.002],
];
const SHAPE_WEIGHTS = SHAPES.map(([, share]) => Math.log(share));
const ACROSS_PARAGRAPHS = Math.log(0.03);
const ONE_SIDE_OPENS_PARAGRAPH = Math.log(0.15);
const NEW_GAP = { paragraph: Math.log(0.04), sentence: Math.log(0.01) };
const LONGER_GAP = { paragraph: Math.log(0.35), sentence: Math.log(0.8) };
/** A bead that weighs less is pruned, since leaving its segments out is far likelier. */
const MIN_BEAD_WEIGHT = -18;
/** Each link is seen from both sides, and the clues of a sentence are not independent. */
const WEIGHT_OF_CLUES = 0.4;

// The logarithm of two lengths' ratio is a mixture of two normal distributions: of close and of free translations.
const CLOSE_VARIANCE = { always: 0.012, perCharacter: 2.2 };
const FREE_TRANSLATION = { share: 0.04, variance: 0.35 };
const UNRELATED_SPREAD = 1.1;
const SHORT = 8;
/** No pair has one side this many times as long as the other. */
const WIDEST_RATIO = Math.log(4);

const density = (deviation: number, variance: number): number =>
  Math.exp(-(deviation ** 2) / (2 * variance)) / Math.sqrt(variance);

/** The log odds that two lengths, in comparable characters, are those of a translation. */
function lengthOdds(source: number, target: number): number {
  const deviation = Math.log((target + SHORT) / (source + SHORT));
  if (Math.abs(deviation) > WIDEST_RATIO) return -Infinity;
  const close = density(
    deviation,
    CLOSE_VARIANCE.always + CLOSE_VARIANCE.perCharacter / ((source + target) / 2 + SHORT),
  );
  const { share, variance } = FREE_TRANSLATION;
  return Math.log(UNRELATED_SPREAD * ((1 - share) * close + share * density(deviation, variance)));
}

/** Weighs the steps inside a band by their shapes, paragraphs, lengths and clues. */
export class StepWeights implements StepModel {
  readonly shapes = SHAPES.map(([shape]) => shape);
  readonly #sides: Both<readonly CluedSegment[]>;
  readonly #lengthRatio: number;
  readonly #charactersBefore: Uint32Array[];
  /** For each segment of each side, its odds against the runs of the other side from `first` on. */
  readonly #odds: Both<{ first: number; odds: Float32Array }[]>;

  constructor(
    sides: Both<readonly CluedSegment[]>,
    matches: Both<ClueMatches>,
    lengthRatio: number,
    { low, high }: Band,
  ) {
    this.#sides = sides;
    this.#lengthRatio = lengthRatio;
    this.#charactersBefore = sides.map((side) => runningTotals(side.map(({ text }) => text.length + 1)));
    const earliest = (segment: number): number => Math.max(0, segment - LONGEST_RUN + 1);
    this.#odds = [
      sides[0].map((_, row) => {
        const first = low[earliest(row)]!;
        return { first, odds: matches[0].oddsOf(row, first, high[row]!) };
      }),
      sides[1].map((_, column) => {
        const first = bisect(0, low.length, (row) => high[row]! < earliest(column));
        const last = bisect(0, low.length, (row) => low[row]! <= column) - 1;
        return { first, odds: matches[1].oddsOf(column, first, last) };
      }),
    ];
  }

  pair(row: number, column: number, shape: number): number {
    const [height, width] = this.shapes[shape]!;
    const lengths = lengthOdds(this.#length(0, row, height) * this.#lengthRatio, this.#length(1, column, width));
    if (lengths === -Infinity) return lengths;
    const [source, target] = this.#sides;
    const opening = source[row]!.opensParagraph === target[column]!.opensParagraph ? 0 : ONE_SIDE_OPENS_PARAGRAPH;
    const breaks = this.#breaks(0, row, height) + this.#breaks(1, column, width);
    const clues = this.clueOdds(row, column, this.shapes[shape]!);
    const weight = SHAPE_WEIGHTS[shape]! + opening + breaks * ACROSS_PARAGRAPHS + lengths + clues;
    return weight < MIN_BEAD_WEIGHT ? -Infinity : weight;
  }

  gap(side: 0 | 1, segment: number, goesOn: boolean): number {
    const weights = goesOn ? LONGER_GAP : NEW_GAP;
    return this.#sides[side][segment]!.opensParagraph ? weights.paragraph : weights.sentence;
  }

  /** What the words and figures alone say of a pair, in log odds. */
  clueOdds(row: number, column: number, [height, width]: BeadShape): number {
    return (
      WEIGHT_OF_CLUES * (this.#matched(0, row, height, column, width) + this.#matched(1, column, width, row, height))
    );
  }

  #matched(side: 0 | 1, start: number, count: number, otherStart: number, otherCount: number): number {
    let sum = 0;
    for (let segment = start; segment < start + count; segment++) {
      const { first, odds } = this.#odds[side][segment]!;
      sum += odds[(otherStart - first) * LONGEST_RUN + otherCount - 1]!;
    }
    return sum;
  }

  #length(side: 0 | 1, start: number, count: number): number {
    const before = this.#charactersBefore[side]!;
    return before[start + count]! - before[start]!;
  }

  #breaks(side: 0 | 1, start: number, count: number): number {
    let breaks = 0;
    for (let segment = start + 1; segment < start + count; segment++)
      if (this.#sides[side][segment]!.opensParagraph) breaks++;
    return breaks;
  }
}
