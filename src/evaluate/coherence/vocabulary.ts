import { LONGEST_ENDING, SHORTEST_STEM } from "./settings.ts";

/** Two words differ only in their endings exactly if they have one of these in common. Figures have no endings. */
function stemsOf(word: string): string[] {
  const letters = [...word];
  if (letters.length < SHORTEST_STEM || /\p{N}/u.test(word)) return [word];
  const cuts = Math.min(LONGEST_ENDING, letters.length - SHORTEST_STEM);
  return Array.from({ length: cuts + 1 }, (_, cut) => letters.slice(0, letters.length - cut).join(""));
}

/** Words as numbers. All words are added before `alike` is first called. */
export class Vocabulary {
  readonly #ids = new Map<string, number>();
  readonly #alike = new Map<string, number[]>();
  #byStem: Map<string, number[]> | undefined;

  add(word: string): number {
    let id = this.#ids.get(word);
    if (id === undefined) {
      id = this.#ids.size;
      this.#ids.set(word, id);
    }
    return id;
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
    for (const [word, id] of this.#ids) {
      for (const stem of stemsOf(word)) {
        if (!groups.has(stem)) groups.set(stem, []);
        groups.get(stem)!.push(id);
      }
    }
    return groups;
  }
}
