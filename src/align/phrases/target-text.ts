// The memory's translations as running text: what follows some words, which words start with some letters, and which
// units are about the same things as an input. Unlike language-model.ts, it reads only the units that its reader may
// see, so what it gives may be shown.
import { addTo } from "../../util/lists.ts";
import type { AlignedSide, AlignedText } from "./aligned-side.ts";
import { MAX_SCANNED, type Ngram, NgramSearch } from "./occurrences.ts";
import { firstOf } from "./reach.ts";
import type { DirectedShard } from "./sample.ts";
import { MARK, SLOT, type Symbols } from "./symbols.ts";

/** A place in a translation. */
export interface Continuation {
  /** The text from the end of the item before. It is empty at the unit's end. */
  readonly text: string;
  readonly isEntity: boolean;
  /** The key of the source item that the next item translates, or zero. */
  readonly sourceKey: number;
}

export interface RelatedUnit {
  readonly source: AlignedText;
  readonly target: AlignedText;
}

interface VocabularyEntry {
  readonly word: string;
  readonly position: number;
  count: number;
}

const COUNTED = 12;
const CONTINUATION_LENGTH = 64;
const LONGEST_SHARED_RUN = 4;
/** Words are filed under their first letters, up to this many. */
const FILED_LETTERS = 2;

const vocabularies = new WeakMap<AlignedSide, Map<string, VocabularyEntry[]>>();

/** A shard's words by their first letters, the commonest first. It has every client's, and outlives a write. */
function vocabularyOf(side: AlignedSide): Map<string, VocabularyEntry[]> {
  const known = vocabularies.get(side);
  if (known) return known;
  const { forms, kinds } = side.data;
  const entries = new Map<number, VocabularyEntry>();
  for (let position = 0; position < forms.length; position++) {
    if (forms[position] === 0 || kinds[position] === MARK || kinds[position] === SLOT) continue;
    const entry = entries.get(forms[position]! | 0);
    if (entry) entry.count++;
    else {
      const word = side.wordsBetween(position, position + 1).toLowerCase();
      entries.set(forms[position]! | 0, { word, position, count: 1 });
    }
  }
  const filed = new Map<string, VocabularyEntry[]>();
  for (const entry of [...entries.values()].sort((a, b) => b.count - a.count))
    for (let length = 1; length <= Math.min(FILED_LETTERS, entry.word.length); length++)
      addTo(filed, entry.word.slice(0, length), entry);
  vocabularies.set(side, filed);
  return filed;
}

export class TargetText {
  readonly #sources: NgramSearch;
  readonly #targets: NgramSearch;
  readonly #withdrawn: ReadonlySet<number>;

  constructor(sources: NgramSearch, withdrawn: ReadonlySet<number>) {
    const turned = sources.shards.map(({ shard, source, target }) => ({ shard, source: target, target: source }));
    this.#sources = sources;
    this.#targets = new NgramSearch(turned, withdrawn);
    this.#withdrawn = withdrawn;
  }

  /** The occurrences of some keys, after those of `before`. */
  find(keys: ArrayLike<number>, before: Ngram = this.#targets.empty): Ngram {
    let ngram = before;
    for (let at = 0; at < keys.length; at++) ngram = this.#targets.extended(ngram, keys[at]!);
    return ngram;
  }

  /** About how many occurrences end in these very forms. */
  count(ngram: Ngram, forms: ArrayLike<number> = []): number {
    let count = 0;
    this.#sample(this.#targets, ngram, COUNTED, ({ source: side }, position, weight) => {
      const first = position + ngram.length - forms.length;
      for (let at = 0; at < forms.length; at++) if (side.data.forms[first + at] !== forms[at]) return;
      count += weight;
    });
    return count;
  }

  /** What follows an even sample of the occurrences. */
  continuations(ngram: Ngram, most: number): Continuation[] {
    const found: Continuation[] = [];
    this.#sample(this.#targets, ngram, most, (directed, position) => {
      found.push(continuationAt(directed, position + ngram.length));
    });
    return found;
  }

  /** The commonest words that start with some lower-case letters, each as a visible unit writes it. */
  wordsStarting(letters: string, most: number): Continuation[] {
    const found: Continuation[] = [];
    for (const directed of this.#targets.shards) {
      const side = directed.source;
      const { keys, forms } = side.data;
      let wanted = most;
      for (const { word, position } of vocabularyOf(side).get(letters.slice(0, FILED_LETTERS)) ?? []) {
        if (!word.startsWith(letters)) continue;
        const { low, high } = side.narrow(side.everything, 0, keys[position]!);
        const isUsable = (at: number): boolean => forms[at] === forms[position] && this.#isVisible(directed, at);
        let visible = position;
        for (let rank = low; rank < high && !isUsable(visible); rank++) visible = side.positionAt(rank);
        if (!isUsable(visible)) continue;
        found.push(continuationAt(directed, visible));
        if (--wanted === 0) break;
      }
    }
    return found;
  }

  /** The units whose sources share most rare words and runs with the input. Of equals, the newest come first. */
  relatedUnits({ keys }: Symbols, most: number): RelatedUnit[] {
    const search = this.#sources;
    const scores = new Map(search.shards.map((directed) => [directed, new Map<number, number>()]));
    for (let start = 0; start < keys.length; start++) {
      let ngram = search.empty;
      for (const key of keys.subarray(start, start + LONGEST_SHARED_RUN)) {
        ngram = search.extended(ngram, key);
        if (ngram.total > MAX_SCANNED && ngram.length < LONGEST_SHARED_RUN) continue;
        const rarity = Math.log(1 + (4 * MAX_SCANNED) / ngram.total);
        this.#sample(search, ngram, MAX_SCANNED, (directed, position) => {
          const [ofShard, place] = [scores.get(directed)!, directed.source.unitAt(position)];
          ofShard.set(place, (ofShard.get(place) ?? 0) + rarity);
        });
      }
    }
    const units = [...scores].flatMap(([directed, ofShard]) =>
      [...ofShard].map(([place, score]) => {
        const { starts } = directed.source.data;
        const length = starts[place + 1]! - starts[place]!;
        return { directed, place, score: score / Math.sqrt(length + keys.length) };
      }),
    );
    const revisionOf = ({ directed, place }: (typeof units)[number]): number => directed.shard.revisions[place]!;
    return units
      .sort((a, b) => b.score - a.score || revisionOf(b) - revisionOf(a))
      .slice(0, most)
      .map(({ directed: { source, target }, place }) => ({ source: source.entry(place), target: target.entry(place) }));
  }

  /** Visits up to about `most` visible occurrences, each with the number that it stands for. */
  #sample(
    { shards }: NgramSearch,
    { ranges, total }: Ngram,
    most: number,
    visit: (directed: DirectedShard, position: number, weight: number) => void,
  ): void {
    const stride = Math.ceil(total / most);
    ranges.forEach(({ low, high }, shard) => {
      const directed = shards[shard]!;
      const side = directed.source;
      for (let from = low; from < high; from += stride) {
        const to = Math.min(high, from + stride);
        let rank = from;
        while (rank < to && !this.#isVisible(directed, side.positionAt(rank))) rank++;
        if (rank < to) visit(directed, side.positionAt(rank), (to - from) / (rank - from + 1));
      }
    });
  }

  #isVisible({ shard, source }: DirectedShard, position: number): boolean {
    return this.#withdrawn.size === 0 || !this.#withdrawn.has(shard.revisions[source.unitAt(position)]!);
  }
}

function continuationAt({ source: side, target: other }: DirectedShard, position: number): Continuation {
  const { keys, kinds, reach, starts } = side.data;
  if (keys[position] === 0) return { text: "", isEntity: false, sourceKey: 0 };
  const unit = side.unitAt(position);
  let text = "";
  for (let at = position; at < starts[unit + 1]! && text.length < CONTINUATION_LENGTH; at++)
    text += side.textBetween(at, at + 1);
  return {
    text: text.slice(0, CONTINUATION_LENGTH),
    isEntity: kinds[position] === SLOT,
    sourceKey: reach[position] ? other.data.keys[other.data.starts[unit]! + firstOf(reach[position]!)]! : 0,
  };
}
