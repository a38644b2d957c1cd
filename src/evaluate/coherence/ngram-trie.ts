import { PairTable } from "../../mine/structures/interning.ts";
import { addTo } from "../../util/lists.ts";

export const LONGEST_NGRAM = 6;
/** With endings by characters, two words match if they start with this many same letters… */
export const SHORTEST_STEM = 4;
/** …and neither has more than this many after the letters that they share. */
export const LONGEST_ENDING = 3;

/** Two words differ only in their endings exactly if they have one of these in common. Figures have no endings. */
function stemsOf(word: string): string[] {
  const letters = [...word];
  if (letters.length < SHORTEST_STEM || /\p{N}/u.test(word)) return [word];
  const cuts = Math.min(LONGEST_ENDING, letters.length - SHORTEST_STEM);
  return Array.from({ length: cuts + 1 }, (_, cut) => letters.slice(0, letters.length - cut).join(""));
}

/** Words as numbers. All words are added before `alike` is first called. */
class StemmedVocabulary {
  readonly #ids = new Map<string, number>();
  readonly #alike = new Map<string, number[]>();
  #byStem: Map<string, number[]> | undefined;

  add(word: string): number {
    if (!this.#ids.has(word)) this.#ids.set(word, this.#ids.size);
    return this.#ids.get(word)!;
  }

  same(word: string): readonly number[] {
    const id = this.#ids.get(word);
    return id === undefined ? [] : [id];
  }

  /** The words that differ from this one at most in their endings. */
  alike(word: string): readonly number[] {
    let ids = this.#alike.get(word);
    if (!ids) {
      this.#byStem ??= this.#groupedByStem();
      ids = [...new Set(stemsOf(word).flatMap((stem) => this.#byStem!.get(stem) ?? []))];
      this.#alike.set(word, ids);
    }
    return ids;
  }

  #groupedByStem(): Map<string, number[]> {
    const groups = new Map<string, number[]>();
    for (const [word, id] of this.#ids) for (const stem of stemsOf(word)) addTo(groups, stem, id);
    return groups;
  }
}

/** Is told of one n-gram of a segment: its node, where it starts and its length. */
type Visitor = (node: number, start: number, n: number) => void;

const ROOT = 0;

/** A set of n-grams, each with a number from 1 up. */
export class NgramTrie {
  readonly #vocabulary = new StemmedVocabulary();
  /** A node is the number of the pair of its parent and its last word, plus one. */
  readonly #edges = new PairTable();

  /** Adds every n-gram of a segment. */
  add(words: readonly string[], visit?: Visitor): void {
    const ids = words.map((word) => this.#vocabulary.add(word));
    for (let start = 0; start < ids.length; start++) {
      let node = ROOT;
      for (let n = 1; n <= LONGEST_NGRAM && start + n <= ids.length; n++) {
        node = this.#edges.add(node, ids[start + n - 1]!) + 1;
        visit?.(node, start, n);
      }
    }
  }

  /** Visits the n-grams that a segment has too; if `isTolerant`, whatever the endings of their words. */
  find(words: readonly string[], isTolerant: boolean, visit: Visitor): void {
    const choices = words.map((word) => (isTolerant ? this.#vocabulary.alike(word) : this.#vocabulary.same(word)));
    const descend = (parent: number, start: number, n: number): void => {
      for (const id of choices[start + n - 1]!) {
        const node = this.#edges.find(parent, id) + 1;
        if (node === ROOT) continue;
        visit(node, start, n);
        if (n < LONGEST_NGRAM && start + n < words.length) descend(node, start, n + 1);
      }
    };
    for (let start = 0; start < words.length; start++) descend(ROOT, start, 1);
  }
}
