import { PairTable } from "../structures/interning.ts";
import { IntBuffer, Lists } from "../structures/lists.ts";
import type { Corpus, SentenceSpan } from "./corpus.ts";
import type { Lemmas } from "./lemmas.ts";

const LONGEST_PHRASE = 3;
const NONE = -1;
/** In the place of a gram's one family. */
const MANY = -1;

/**
 * Numbers the sequences of one to three lemmas that have a content word: what drafts are tiled from. Most stand in one
 * family only, which says nothing of unseen documents, and are left out.
 */
export class PhraseIndex {
  readonly count: number;
  /** For each length from 1, the phrase that starts at each position, or -1. */
  readonly phraseAt: readonly Int32Array[];
  /** For each length from 1, the number after its last phrase: shorter phrases have lower numbers. */
  readonly endOfLength: readonly number[];
  readonly #sentences: Lists;
  /** What `distinctIn` gives for each whole sentence. Choosing a list reads these many times over. */
  readonly #ofSentence: Lists;
  readonly #ofPart = new IntBuffer();
  /** The call of `#addDistinct` that last met each phrase. */
  readonly #lastMet: Int32Array;
  #calls = 0;
  readonly #lemmas: Lemmas;
  /** A *gram* is any sequence of lemmas: the gram that is one shorter, and one more lemma. */
  readonly #grams = new PairTable();
  readonly #phraseOfGram: Int32Array;

  constructor({ sentences, familiesOfSentence }: Corpus, lemmas: Lemmas) {
    this.#lemmas = lemmas;
    this.#sentences = sentences;
    const { starts, values: words } = sentences;
    const lemmaOfWord = lemmas.ofWord;
    const [owners, hasContent] = [new IntBuffer(), new IntBuffer()];
    const gramAt: Int32Array[] = [];
    const gramOfWord = new Int32Array(lemmaOfWord.length).fill(NONE);
    const gramCounts: number[] = [];
    for (let length = 1; length <= LONGEST_PHRASE; length++) {
      const shorter = gramAt.at(-1);
      const grams = new Int32Array(words.length).fill(NONE);
      const isShared = (at: number): boolean => shorter![at] !== NONE && owners.values[shorter![at]!] === MANY;
      for (let sentence = 0; sentence < sentences.count; sentence++) {
        const owner =
          familiesOfSentence.lengthOf(sentence) > 1
            ? MANY
            : familiesOfSentence.values[familiesOfSentence.starts[sentence]!]!;
        for (let at = starts[sentence]!; at + length <= starts[sentence + 1]!; at++) {
          // Two families share a gram only if they share its parts.
          if (shorter && !(isShared(at) && isShared(at + 1))) continue;
          const stem = shorter ? shorter[at]! : NONE;
          const lemma = lemmaOfWord[words[at + length - 1]!]!;
          if (!shorter && gramOfWord[words[at]!] === NONE) gramOfWord[words[at]!] = this.#grams.add(stem, lemma);
          const gram = shorter ? this.#grams.add(stem, lemma) : gramOfWord[words[at]!]!;
          grams[at] = gram;
          if (gram === owners.length) {
            owners.push(owner);
            hasContent.push((lemma & 1) | (shorter ? hasContent.values[stem]! : 0));
          } else if (owners.values[gram] !== owner) owners.values[gram] = MANY;
        }
      }
      gramAt.push(grams);
      gramCounts.push(owners.length);
    }
    this.#phraseOfGram = new Int32Array(owners.length).fill(NONE);
    let count = 0;
    this.endOfLength = gramCounts.map((end, at) => {
      for (let gram = gramCounts[at - 1] ?? 0; gram < end; gram++)
        if (owners.values[gram] === MANY && hasContent.values[gram]) this.#phraseOfGram[gram] = count++;
      return count;
    });
    this.count = count;
    for (const grams of gramAt) {
      for (let at = 0; at < grams.length; at++) if (grams[at] !== NONE) grams[at] = this.#phraseOfGram[grams[at]!]!;
    }
    this.phraseAt = gramAt;
    this.#lastMet = new Int32Array(count);
    const distinct = new IntBuffer();
    const ends = starts.map((end, at) => (at > 0 ? this.#addDistinct(starts[at - 1]!, end, distinct) : 0));
    this.#ofSentence = new Lists(ends, distinct.toArray());
  }

  /** Each phrase of a span once, the shorter ones first, in a view that is valid until the next call. */
  distinctIn({ sentence, from, to }: SentenceSpan): Int32Array {
    if (to - from === this.#sentences.lengthOf(sentence)) return this.#ofSentence.at(sentence);
    const start = this.#sentences.starts[sentence]!;
    this.#ofPart.length = 0;
    this.#addDistinct(start + from, start + to, this.#ofPart);
    return this.#ofPart.values.subarray(0, this.#ofPart.length);
  }

  /** Gives the new length of `found`. */
  #addDistinct(start: number, end: number, found: IntBuffer): number {
    const lastMet = this.#lastMet;
    const now = ++this.#calls;
    for (let length = 1; length <= LONGEST_PHRASE; length++) {
      const phraseAt = this.phraseAt[length - 1]!;
      for (let at = start; at + length <= end; at++) {
        const phrase = phraseAt[at]!;
        if (phrase === NONE || lastMet[phrase] === now) continue;
        lastMet[phrase] = now;
        found.push(phrase);
      }
    }
    return found.length;
  }

  /** The phrases of any text that the corpus has too. */
  eachIn(text: string, visit: (phrase: number, length: number) => void): void {
    const lemmas = this.#lemmas.ofText(text);
    for (let at = 0; at < lemmas.length; at++) {
      let gram = NONE;
      for (let length = 1; length <= Math.min(LONGEST_PHRASE, lemmas.length - at); length++) {
        gram = this.#grams.find(gram, lemmas[at + length - 1]!);
        if (gram === NONE) break;
        if (this.#phraseOfGram[gram] !== NONE) visit(this.#phraseOfGram[gram]!, length);
      }
    }
  }
}
