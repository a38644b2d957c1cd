import { isSure } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Entry } from "./types.ts";

const STEM_LETTERS = 5;
/** A segment that shares this much with a new unit will most likely have it as its example. */
const VERY_CLOSE = 0.75;
const MOST_VERY_CLOSE = 300;
/** One that shares this much may have it as an example or a frame. Others can only gain a phrase. */
const CLOSE = 0.35;
/** Of each of those two kinds. The rest are drafted when a person reaches them. */
const MOST_OTHERS = 8;
const REMEMBERED_CHARACTERS = 4_000_000;

/** Rough, so that a whole document can be weighed in a few milliseconds. */
const stemsIn = (text: string): string[] =>
  plainWords(text).map((word) => (/\d/.test(word) ? "0" : word.slice(0, STEM_LETTERS)));

/** Finds the segments of a document that a new unit or term is likely to change. */
export class Likely {
  readonly #stemsOf = cachedByWord(stemsIn, REMEMBERED_CHARACTERS, (text) => text.length + 20);

  /** Those of `candidates` that a translation of this source may improve, the likeliest first. */
  toGainFrom(source: string, candidates: readonly Entry[]): Record<"sure" | "possible", Entry[]> {
    const stems = this.#stemsOf(source);
    const known = new Set(stems);
    const pairs = new Set(stems.map((stem, at) => `${stems[at - 1]} ${stem}`).slice(1));
    const weighed = candidates.map((entry) => {
      const own = this.#stemsOf(entry.source.text);
      const shared = own.filter((stem) => known.has(stem)).length;
      const share = entry.source.text === source ? 2 : shared / Math.max(own.length, stems.length, 1);
      return { entry, own, shared, share };
    });
    const close = weighed.filter(({ share }) => share >= CLOSE).sort((a, b) => b.share - a.share);
    const repetitions = close.filter(({ share }) => share > 1).length;
    const veryClose = close.filter(({ share }) => share >= VERY_CLOSE).length;
    const taken = Math.min(veryClose, repetitions + MOST_VERY_CLOSE);
    const withPhrase: Entry[] = [];
    for (const { entry, own, shared, share } of weighed) {
      const isSureDraft = entry.state === "draft" && isSure(entry);
      if (withPhrase.length === MOST_OTHERS) break;
      if (share >= CLOSE || shared < 2 || isSureDraft) continue;
      if (own.some((stem, at) => pairs.has(`${own[at - 1]} ${stem}`))) withPhrase.push(entry);
    }
    const ranked = close.map(({ entry }) => entry);
    return { sure: ranked.slice(0, taken), possible: [...ranked.slice(taken, taken + MOST_OTHERS), ...withPhrase] };
  }

  /** Whether a text seems to have all these words, in any inflection. */
  has(text: string, words: string): boolean {
    const own = this.#stemsOf(text);
    const roots = stemsIn(words).map((stem) => stem.slice(0, Math.max(3, stem.length - 1)));
    return roots.length > 0 && roots.every((root) => own.some((stem) => stem.startsWith(root)));
  }
}
