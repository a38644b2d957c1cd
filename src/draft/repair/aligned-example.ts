// Projects a range of an example's source onto its target, through the word alignment.
import { CONTENT, FUNCTION, MARK, NEGATION, SLOT, type Symbols } from "../../align/phrases/symbols.ts";
import type { WordLink } from "../../align/words/index.ts";

/** A run of items; `end` is exclusive. */
export interface ItemRange {
  readonly start: number;
  readonly end: number;
}

/** An example's two sides with their links. */
export class AlignedExample {
  readonly source: Symbols;
  readonly target: Symbols;
  readonly #bySource: WordLink[][];
  readonly #byTarget: WordLink[][];

  constructor(source: Symbols, target: Symbols, links: readonly WordLink[]) {
    this.source = source;
    this.target = target;
    this.#bySource = Array.from(source.keys, () => []);
    this.#byTarget = Array.from(target.keys, () => []);
    for (const link of links) {
      this.#bySource[link.source]!.push(link);
      this.#byTarget[link.target]!.push(link);
    }
  }

  targetsOf(source: number): number[] {
    return (this.#bySource[source] ?? []).map(({ target }) => target);
  }

  isLinked(target: number): boolean {
    return (this.#byTarget[target]?.length ?? 0) > 0;
  }

  /** An unlinked function word or mark: it goes with whichever neighbour needs it. */
  isLoose(target: number): boolean {
    return !this.isLinked(target) && [FUNCTION, MARK].includes(this.target.kinds[target]!);
  }

  /** The weakest link of a run's content words; 0 where one of them has none. */
  strengthOf({ start, end }: ItemRange): number {
    const best = (at: number): number => Math.max(0, ...this.#bySource[at]!.map(({ probability }) => probability));
    const content = Array.from({ length: end - start }, (_, at) => start + at).filter(
      (at) => this.source.kinds[at] === CONTENT,
    );
    return Math.min(1, ...content.map(best));
  }

  /**
   * The runs of the target that translate a run of the source and nothing that stays, the weightiest first.
   * A word that also carries a function word that stays, as a case ending does, still counts as the run's own.
   */
  runsOf(was: ItemRange): ItemRange[] {
    const negation = this.#onlyNegation(was);
    if (negation) return [negation];
    const isInside = ({ source }: WordLink): boolean => source >= was.start && source < was.end;
    const hasMeaning = ({ source }: WordLink): boolean =>
      [CONTENT, SLOT, NEGATION].includes(this.source.kinds[source]!);
    const owns = (links: readonly WordLink[]): boolean =>
      links.some(isInside) &&
      links.every(
        (link) => isInside(link) || (!hasMeaning(link) && links.some((one) => isInside(one) && hasMeaning(one))),
      );
    const runs: { start: number; end: number }[] = [];
    let isOpen = false;
    this.#byTarget.forEach((links, at) => {
      if (owns(links)) {
        if (isOpen) runs.at(-1)!.end = at + 1;
        else runs.push({ start: at, end: at + 1 });
        isOpen = true;
      } else if (links.length > 0 || at - (runs.at(-1)?.end ?? at) >= 3) isOpen = false;
    });
    const weight = ({ start, end }: ItemRange): number =>
      this.target.kinds
        .subarray(start, end)
        .reduce((sum, kind) => sum + (kind === FUNCTION || kind === MARK ? 1 : 4), 0);
    const hasUnlinked = this.strengthOf(was) === 0;
    const widened =
      runs.length === 0 ? this.#between(was) : runs.map((run) => (hasUnlinked ? this.#widened(run) : run));
    return widened.sort((a, b) => weight(b) - weight(a));
  }

  /** Where something that stands at a source offset could go: beside the translations of its neighbours. */
  insertionPoints({ start, end }: ItemRange): number[] {
    let [before, after] = [start - 1, end];
    while (before >= 0 && this.targetsOf(before).length === 0) before--;
    while (after < this.source.keys.length && this.targetsOf(after).length === 0) after++;
    const [left, right] = [this.targetsOf(before), this.targetsOf(after)];
    const first = before < 0 ? 0 : Math.max(...left) + 1;
    const last = right.length === 0 ? this.target.keys.length : Math.min(...right);
    // Between neighbours that are close, and inside the next word's translation, as for "shall not be".
    const between = Array.from(
      { length: Math.abs(last - first) <= 3 ? Math.abs(last - first) : 0 },
      (_, at) => Math.min(first, last) + at,
    );
    const ordered = end >= this.source.keys.length - 1 && start > 0 ? [last, first] : [first, last];
    return [...new Set([...ordered, ...between, ...right.slice(1, 3)])];
  }

  /** A small memory may link `nie` to the `may` of `may not`. A lone negation on each side needs no link. */
  #onlyNegation({ start, end }: ItemRange): ItemRange | undefined {
    const onlyIn = ({ kinds }: Symbols): number =>
      kinds.indexOf(NEGATION) === kinds.lastIndexOf(NEGATION) ? kinds.indexOf(NEGATION) : -1;
    const twin = end === start + 1 && onlyIn(this.source) === start ? onlyIn(this.target) : -1;
    return twin < 0 ? undefined : { start: twin, end: twin + 1 };
  }

  #isSpare(target: number): boolean {
    return target >= 0 && !this.isLinked(target) && this.target.kinds[target] === CONTENT;
  }

  #widened(run: ItemRange): ItemRange {
    let { start, end } = run;
    while (run.start - start < 2 && this.#isSpare(start - 1)) start--;
    while (end - run.end < 2 && this.#isSpare(end)) end++;
    return { start, end };
  }

  /** Words with no links are still known by their place: the unlinked words beside their neighbours' translations. */
  #between(was: ItemRange): ItemRange[] {
    if (this.strengthOf(was) > 0 || was.start === was.end) return [];
    // Languages differ on which side of its neighbour a word stands.
    const beside = [...this.targetsOf(was.end), ...this.targetsOf(was.start - 1)].flatMap((at) => [at + 1, at]);
    const spare = [...this.insertionPoints(was), ...beside]
      .map((point) => (this.isLoose(point) ? point + 1 : point))
      .map((point) => this.#widened({ start: point, end: point }))
      .find(({ start, end }) => end > start);
    return spare ? [spare] : [];
  }
}
