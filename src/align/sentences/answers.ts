import { bisect, runningTotals } from "../../util/packed.ts";
import type { Expectations } from "./lexicon.ts";
import type { Passage } from "./vocabulary.ts";

/** The most pieces that one side of a pair may have. */
export const LONGEST_RUN = 4;

/** Clues of unseen text, so that a short document does not make every clue look common. */
const UNSEEN_CLUES = 200;
const NOWHERE: readonly number[] = [];

/** Where the other document answers each clue of this one, and what that says of a pair. */
export class Answers {
  readonly #own: readonly Passage[];
  readonly #reliability: Float64Array;
  readonly #places = new Map<number, number[]>();
  readonly #cluesBefore: Uint32Array;

  constructor(own: readonly Passage[], other: readonly Passage[], ours: Expectations, theirs: Expectations) {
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
