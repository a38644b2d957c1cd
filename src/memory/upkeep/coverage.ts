// Lexical coverage: how many of a side's content words have a translation on the other side, against how many usually
// do. Each unit is judged with its own counts left out.

import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import { FUNCTION_TAGS, lexemeOf, tagOf } from "../../align/words/pair.ts";
import { spellingSimilarity } from "../../align/words/spelling.ts";
import type { Item } from "../../entities/analyzer.ts";
import type { Side } from "../../model/unit.ts";
import { hashInteger } from "../../util/hash.ts";

/** How well the other side answers the content words of one side. */
export interface Coverage {
  /** How many would be answered in a usual unit, going by each word's record. */
  readonly expected: number;
  readonly answered: number;
  /** How unlikely the unanswered words are, as a sum of negative logarithms. */
  readonly surprise: number;
}

/** The content words of one side, each with the key of a link to the other side. */
interface LinkedWords {
  readonly stems: Int32Array;
  /** Three places a word; `NO_LINK` where it has fewer links. */
  readonly links: Int32Array;
}

export type LinkedUnit = Readonly<Record<Side, LinkedWords>>;

const SIDES = ["source", "target"] as const;
const LINKS_A_WORD = 3;
const [NO_LINK, COGNATE] = [0, 1];
const LIKE_SPELLING = 0.6;
/** A link must account for this share of a word's other units, or it is chance. */
const LEAST_SHARE = 0.01;
/** A word's record starts with this many misses, so that a rare word proves little. */
const PRIOR_MISSES = 1;
const MOST_LIKELY = 0.97;

const isContent = (item: Item): boolean => item.kind === "word" && !FUNCTION_TAGS.has(tagOf(item));

function linkKey(source: Item, target: Item): number {
  const [ours, theirs] = [lexemeOf(source), lexemeOf(target)];
  return spellingSimilarity(ours, theirs) >= LIKE_SPELLING ? COGNATE : hashInteger(ours.stem) ^ theirs.stem;
}

function add(counts: Map<number, number>, keys: Iterable<number>): void {
  for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
}

/**
 * The word links of a whole memory. The aligner was trained on the faulty units too, and links their words by force,
 * so a link counts only where another unit has it as well.
 */
export class LinkStatistics {
  readonly #links = new Map<number, number>();
  readonly #seen = { source: new Map<number, number>(), target: new Map<number, number>() };
  readonly #answered = { source: new Map<number, number>(), target: new Map<number, number>() };

  /** First, every unit is read. */
  read(pair: AnalysedPair, links: readonly WordLink[]): LinkedUnit {
    const wordsOf = (side: Side): LinkedWords => {
      const { items } = pair[side];
      const keys = items.map((): number[] => []);
      for (const link of links)
        keys[link[side]]!.push(linkKey(pair.source.items[link.source]!, pair.target.items[link.target]!));
      const places = [...items.keys()].filter((at) => isContent(items[at]!));
      const words = {
        stems: Int32Array.from(places, (at) => lexemeOf(items[at]!).stem),
        links: new Int32Array(places.length * LINKS_A_WORD),
      };
      for (const [word, at] of places.entries()) words.links.set(keys[at]!.slice(0, LINKS_A_WORD), word * LINKS_A_WORD);
      add(this.#seen[side], words.stems);
      return words;
    };
    const unit = { source: wordsOf("source"), target: wordsOf("target") };
    add(this.#links, [...unit.source.links, ...unit.target.links]);
    return unit;
  }

  /** Then every unit adds to the records of its words. */
  learn(unit: LinkedUnit): void {
    for (const side of SIDES) add(this.#answered[side], this.#answeredStems(unit, side));
  }

  /** By the records of the other units alone. */
  coverage(unit: LinkedUnit, side: Side): Coverage {
    const answeredStems = this.#answeredStems(unit, side);
    let [expected, answered, surprise] = [0, 0, 0];
    for (const [word, stem] of unit[side].stems.entries()) {
      const hits = (this.#answered[side].get(stem) ?? 0) - Number(answeredStems.has(stem));
      const chance = Math.min(MOST_LIKELY, hits / (this.#seen[side].get(stem)! - 1 + PRIOR_MISSES));
      expected += chance;
      if (this.#isAnswered(unit, side, word)) answered += chance;
      else surprise -= Math.log(1 - chance);
    }
    return { expected, answered, surprise };
  }

  #answeredStems(unit: LinkedUnit, side: Side): Set<number> {
    return new Set(unit[side].stems.filter((_, word) => this.#isAnswered(unit, side, word)));
  }

  #isAnswered(unit: LinkedUnit, side: Side, word: number): boolean {
    const { stems, links } = unit[side];
    const least = Math.max(1, (this.#seen[side].get(stems[word]!)! - 1) * LEAST_SHARE);
    return links
      .subarray(word * LINKS_A_WORD, (word + 1) * LINKS_A_WORD)
      .some((key) => key === COGNATE || (key !== NO_LINK && this.#links.get(key)! - 1 >= least));
  }
}
