import { EDGE, UNKNOWN } from "../../align/phrases/language-model.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Span } from "../../model/segment.ts";
import type { DraftEditor } from "../edit/editor.ts";
import { type DecodingTask, decode, scoreOfForms } from "../phrases/decode.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { LIMITS } from "../phrases/weights.ts";
import type { AlignedExample, ItemRange } from "./aligned-example.ts";

/** Chooses where in an example's target new words go. A site is a run of the target's items, and may be empty. */
export class SiteChooser {
  readonly #draft: DraftEditor;
  readonly #lattice: Lattice;
  readonly #target: Analysis;
  readonly #aligned: AlignedExample;

  constructor(draft: DraftEditor, lattice: Lattice, target: Analysis, aligned: AlignedExample) {
    this.#draft = draft;
    this.#lattice = lattice;
    this.#target = target;
    this.#aligned = aligned;
  }

  spanOf({ start, end }: ItemRange): Span {
    const { items, text } = this.#target;
    const at = items[start]?.start ?? text.trimEnd().length;
    return { start: at, end: end > start ? items[end - 1]!.end : at };
  }

  isFree(site: ItemRange): boolean {
    return this.#draft.isFree(this.spanOf(site));
  }

  /** A run of the input, to be translated between the words that stand around a site. */
  task(now: ItemRange, site: ItemRange): DecodingTask {
    const after = [this.#formAt(site.end), this.#formAt(site.end + 1)].slice(
      0,
      site.end >= this.#target.items.length ? 1 : 2,
    );
    return {
      ...now,
      kinds: this.#lattice.symbols.kinds,
      before: [this.#formAt(site.start - 2), this.#formAt(site.start - 1)],
      after: after.includes(UNKNOWN) ? [] : after,
    };
  }

  /** The place of old words, with as many of the loose articles and commas around it as the new ones make needless. */
  over(now: ItemRange, words: ItemRange): ItemRange {
    const old = this.#withElision(words);
    const starts = [old.start];
    while (starts.length < 3 && this.#aligned.isLoose(starts.at(-1)! - 1)) starts.push(starts.at(-1)! - 1);
    const mayEndLater = this.#aligned.isLoose(old.end) && old.end < this.#target.items.length - 1;
    const ends = mayEndLater ? [old.end, old.end + 1] : [old.end];
    return (
      this.#best(
        now,
        starts.flatMap((start) => ends.map((end) => ({ start, end }))),
      ) ?? old
    );
  }

  /** Where new words go that replace nothing in the target. */
  beside(now: ItemRange, was: ItemRange): ItemRange | undefined {
    return this.#best(
      now,
      this.#aligned.insertionPoints(was).map((at) => ({ start: at, end: at })),
    );
  }

  /** The `L` of `L'acheteur` goes with its apostrophe, and with its noun where that translates nothing else. */
  #withElision({ start, end }: ItemRange): ItemRange {
    const { items, text } = this.#target;
    const isElided =
      end > start && /^['’]\p{L}{2}/u.test(text.slice(items[end - 1]!.end)) && items[end]!.text.length === 1;
    return { start, end: isElided ? end + (this.#aligned.isLinked(end + 1) ? 1 : 2) : end };
  }

  #formAt(at: number): number {
    const item = this.#target.items[at];
    if (!item) return EDGE;
    // A repaired entity keeps its form; a replaced word does not.
    return item.kind === "entity" || this.#draft.isFree(item) ? this.#aligned.target.forms[at]! : UNKNOWN;
  }

  /** Where the new words read best, against how the old ones did. */
  #best(now: ItemRange, all: readonly ItemRange[]): ItemRange | undefined {
    const sites = all.filter((site) => this.isFree(site));
    if (sites.length < 2) return sites[0];
    const { fluency } = this.#lattice.context.lexicon.phrases;
    const scores = sites.map((site, rank) => {
      const task = this.task(now, site);
      const derivation = decode((start) => this.#lattice.optionsAt(start), task, fluency);
      const old = this.#aligned.target.forms.subarray(site.start, site.end);
      const absorbed = old.length - (sites[0]!.end - sites[0]!.start);
      // Nothing says what stands well beside a gap, so the words around it stay.
      if (absorbed > 0 && [derivation.options[0], derivation.options.at(-1)].some((option) => option?.origin === "gap"))
        return -Infinity;
      const penalty = LIMITS.site * rank + (now.end > now.start ? absorbed * LIMITS.absorbed : 0);
      return derivation.score - scoreOfForms(old, task, fluency) - penalty;
    });
    return sites[scores.indexOf(Math.max(...scores))];
  }
}
