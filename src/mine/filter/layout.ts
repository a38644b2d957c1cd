import { addTo } from "../../util/lists.ts";
import { MIN_WORDS } from "../collection/fingerprint.ts";
import type { Corpus } from "../indexing/corpus.ts";
import type { Surroundings } from "./well-formed.ts";

const MIN_PROSE_WORDS = 8;
const MIN_PAGES = 4;
const MIN_PAGE_WORDS = 120;
const LIST_MARK = /[:;,](?: \p{Ll}{1,4}(?:\/\p{Ll}{1,4})?)?$/u;
const HEADING_CHARACTERS = 70;
const SMALL_END = /\p{Ll}/u;
const SMALL_START = /^\p{Ll}/u;

/** What the places of a text in its documents tell about it. */
export class Layout {
  readonly #corpus: Corpus;
  readonly #inList: Int32Array;
  /** For an item of a list, the wording that leads into it; else -1. */
  readonly #leadIns: Int32Array;
  readonly #runsOn: Int32Array;
  readonly #leadsProse: Int32Array;
  readonly #nearsProse: Int32Array;
  readonly #afterBreak: Int32Array;
  /** For each sentence, the documents that have it on every page, less those that have it otherwise. */
  readonly #pageVotes: Int32Array;

  constructor(corpus: Corpus) {
    const { texts, documents } = corpus;
    this.#corpus = corpus;
    this.#inList = new Int32Array(texts.length);
    this.#leadIns = new Int32Array(texts.length).fill(-1);
    this.#leadsProse = new Int32Array(texts.length);
    this.#nearsProse = new Int32Array(texts.length);
    this.#runsOn = new Int32Array(texts.length);
    this.#afterBreak = new Int32Array(texts.length);
    this.#pageVotes = new Int32Array(corpus.sentences.count);
    for (let document = 0; document < documents.count; document++) {
      const all = documents.at(document);
      const lengthAt = (at: number): number => corpus.sentences.lengthOf(corpus.sentenceOfWording[all[at]!]!);
      for (let at = 1; at < all.length; at++) {
        if (lengthAt(at - 1) < MIN_WORDS && SMALL_START.test(texts[all[at]!]!)) this.#runsOn[all[at - 1]!]!++;
        const isProse = lengthAt(at) >= MIN_PROSE_WORDS;
        if (isProse) this.#leadsProse[all[at - 1]!]!++;
        else if (lengthAt(at) >= MIN_WORDS && at + 1 < all.length && lengthAt(at + 1) >= MIN_PROSE_WORDS)
          this.#nearsProse[all[at - 1]!]!++;
      }
      const wordings = all.filter((_, at) => lengthAt(at) >= MIN_WORDS);
      let leadIn = -1;
      for (let at = 1; at < wordings.length; at++) {
        const before = texts[wordings[at - 1]!]!;
        const inList = LIST_MARK.test(before.slice(-12));
        if (before.endsWith(":")) leadIn = wordings[at - 1]!;
        else if (!inList) leadIn = -1;
        if (this.#leadIns[wordings[at]!]! < 0) this.#leadIns[wordings[at]!] = leadIn;
        if (inList) this.#inList[wordings[at]!]!++;
        else if (before.length > HEADING_CHARACTERS && SMALL_END.test(before.slice(-1)))
          this.#afterBreak[wordings[at]!]!++;
        if (SMALL_START.test(texts[wordings[at]!]!)) this.#runsOn[wordings[at - 1]!]!++;
      }
      this.#voteOnPages(wordings);
    }
  }

  surroundingsOf(wording: number): Surroundings {
    const half = this.#corpus.documentsOfWording.lengthOf(wording) / 2;
    const families = this.#corpus.familiesOfSentence.lengthOf(this.#corpus.sentenceOfWording[wording]!);
    return {
      inList: this.#inList[wording]! >= half,
      hasLeadIn: this.#leadIns[wording]! >= 0,
      leadsProse: this.#leadsProse[wording]! > half,
      nearsProse: this.#leadsProse[wording]! + this.#nearsProse[wording]! >= half,
      runsOn: this.#runsOn[wording]! > half,
      afterBreak: this.#afterBreak[wording]! > half,
      families,
    };
  }

  leadInOf(wording: number): string | undefined {
    return this.#corpus.texts[this.#leadIns[wording]!];
  }

  /** A running header or footer: it comes back at even steps through most of the documents that have it. */
  isRunningLine(sentence: number): boolean {
    return this.#pageVotes[sentence]! >= 0;
  }

  #voteOnPages(wordings: Int32Array): void {
    const places = new Map<number, number[]>();
    let length = 0;
    for (const wording of wordings) {
      const sentence = this.#corpus.sentenceOfWording[wording]!;
      addTo(places, sentence, length);
      length += this.#corpus.sentences.lengthOf(sentence);
    }
    for (const [sentence, offsets] of places) this.#pageVotes[sentence]! += recursByPage(offsets, length) ? 1 : -1;
  }
}

function recursByPage(offsets: readonly number[], documentLength: number): boolean {
  if (offsets.length < MIN_PAGES || offsets.at(-1)! - offsets[0]! < 0.6 * documentLength) return false;
  const gaps = offsets
    .slice(1)
    .map((offset, at) => offset - offsets[at]!)
    .sort((a, b) => a - b);
  const typical = gaps[gaps.length >> 1]!;
  return (
    typical >= MIN_PAGE_WORDS &&
    gaps.filter((gap) => gap > typical / 2 && gap < 2 * typical).length >= 0.7 * gaps.length
  );
}
