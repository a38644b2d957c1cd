import { bisect, runningTotals } from "../../util/packed.ts";
import type { Band } from "./band.ts";
import type { Expectations } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";
import type { Shape, Weights } from "./viterbi.ts";

/** The most pieces that one side of a pair may have. */
export const LONGEST_RUN = 4;

/** Clues of unseen text, so that a short document does not make every clue look common. */
const UNSEEN_CLUES = 200;
const NOWHERE: readonly number[] = [];

/** Where the other document answers each clue of this one, and what that says of a pair. */
export class Answers {
  readonly #own: readonly CluedSegment[];
  readonly #reliability: Float64Array;
  readonly #places = new Map<number, number[]>();
  readonly #cluesBefore: Uint32Array;

  constructor(own: readonly CluedSegment[], other: readonly CluedSegment[], ours: Expectations, theirs: Expectations) {
    this.#own = own;
    this.#reliability = ours.reliability;
    this.#cluesBefore = runningTotals(other.map(({ clues }) => clues.length));
    for (const { clues } of own) for (const clue of clues) if (!this.#places.has(clue)) this.#places.set(clue, []);
    other.forEach(({ clues }, at) => {
      for (const clue of clues) {
        for (const partner of theirs.partners[clue]!) {
          const places = this.#places.get(partner);
          if (places && places.at(-1) !== at) places.push(at);
        }
      }
    });
  }

  /** The other document's pieces that answer a clue, in order. */
  placesOf(clue: number): readonly number[] {
    return this.#places.get(clue) ?? NOWHERE;
  }

  /**
   * The log odds that a piece is translated within a run of the other document, against chance, for each run that
   * starts from `first` to `last`: at `(start - first) * LONGEST_RUN + length - 1`.
   */
  oddsOf(piece: number, first: number, last: number): Float32Array {
    const before = this.#cluesBefore;
    const end = before.length - 1;
    const odds = new Float32Array(Math.max(0, last - first + 1) * LONGEST_RUN);
    let ifNoneAnswered = 0;
    for (const clue of this.#own[piece]!.clues) {
      const reliability = this.#reliability[clue]!;
      if (reliability === 0) continue;
      ifNoneAnswered += Math.log(1 - reliability);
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
    for (let at = 0; at < odds.length; at++) odds[at]! += ifNoneAnswered;
    return odds;
  }
}

const SHAPES: readonly (readonly [Shape, number])[] = [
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
/** Leaving all of such a pair out is far likelier, so it is not followed. */
const HOPELESS = -18;
/** Each link is seen from both sides, and the clues of a sentence are not independent. */
const WEIGHT_OF_CLUES = 0.4;

// Spreads of the logarithm of two lengths' ratio.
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
export class StepWeights implements Weights {
  readonly shapes = SHAPES.map(([shape]) => shape);
  readonly #sides: Both<readonly CluedSegment[]>;
  readonly #lengthRatio: number;
  readonly #charactersBefore: Uint32Array[];
  /** For each piece of each side, its odds against the runs of the other side from `first` on. */
  readonly #odds: Both<{ first: number; odds: Float32Array }[]>;

  constructor(sides: Both<readonly CluedSegment[]>, answers: Both<Answers>, lengthRatio: number, { low, high }: Band) {
    this.#sides = sides;
    this.#lengthRatio = lengthRatio;
    this.#charactersBefore = sides.map((side) => runningTotals(side.map(({ text }) => text.length + 1)));
    const earliest = (piece: number): number => Math.max(0, piece - LONGEST_RUN + 1);
    this.#odds = [
      sides[0].map((_, row) => {
        const first = low[earliest(row)]!;
        return { first, odds: answers[0].oddsOf(row, first, high[row]!) };
      }),
      sides[1].map((_, column) => {
        const first = bisect(0, low.length, (row) => high[row]! < earliest(column));
        const last = bisect(0, low.length, (row) => low[row]! <= column) - 1;
        return { first, odds: answers[1].oddsOf(column, first, last) };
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
    return weight < HOPELESS ? -Infinity : weight;
  }

  gap(side: 0 | 1, piece: number, goesOn: boolean): number {
    const weights = goesOn ? LONGER_GAP : NEW_GAP;
    return this.#sides[side][piece]!.opensParagraph ? weights.paragraph : weights.sentence;
  }

  /** What the words and figures alone say of a pair, in log odds. */
  clueOdds(row: number, column: number, [height, width]: Shape): number {
    return (
      WEIGHT_OF_CLUES * (this.#answered(0, row, height, column, width) + this.#answered(1, column, width, row, height))
    );
  }

  #answered(side: 0 | 1, start: number, count: number, otherStart: number, otherCount: number): number {
    let sum = 0;
    for (let piece = start; piece < start + count; piece++) {
      const { first, odds } = this.#odds[side][piece]!;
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
    for (let piece = start + 1; piece < start + count; piece++) if (this.#sides[side][piece]!.opensParagraph) breaks++;
    return breaks;
  }
}
