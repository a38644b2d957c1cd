import { EDGE, UNKNOWN } from "../../align/phrases/fluency.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Span } from "../../model/segment.ts";
import type { Draft } from "../draft.ts";
import { bestRow, type Stretch, scoreOfForms } from "../tile/decode.ts";
import type { Lattice } from "../tile/lattice.ts";
import { LIMITS } from "../tile/weights.ts";
import type { Places, Run } from "./places.ts";

/** Chooses where in an example's target new words go. A site is a run of the target's items, and may be empty. */
export class Sites {
  readonly #draft: Draft;
  readonly #lattice: Lattice;
  readonly #target: Analysis;
  readonly #places: Places;

  constructor(draft: Draft, lattice: Lattice, target: Analysis, places: Places) {
    this.#draft = draft;
    this.#lattice = lattice;
    this.#target = target;
    this.#places = places;
  }

  spanOf({ start, end }: Run): Span {
    const { items, text } = this.#target;
    const at = items[start]?.start ?? text.trimEnd().length;
    return { start: at, end: end > start ? items[end - 1]!.end : at };
  }

  isFree(site: Run): boolean {
    return this.#draft.isFree(this.spanOf(site));
  }

  /** A run of the input, to be translated between the words that stand around a site. */
  stretch(now: Run, site: Run): Stretch {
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
  over(now: Run, old: Run): Run {
    const starts = [old.start];
    while (starts.length < 3 && this.#places.isLoose(starts.at(-1)! - 1)) starts.push(starts.at(-1)! - 1);
    const mayEndLater = this.#places.isLoose(old.end) && old.end < this.#target.items.length - 1;
    const ends = mayEndLater ? [old.end, old.end + 1] : [old.end];
    return (
      this.#best(
        now,
        starts.flatMap((start) => ends.map((end) => ({ start, end }))),
      ) ?? old
    );
  }

  /** Where new words go that replace nothing in the target. */
  beside(now: Run, was: Run): Run | undefined {
    return this.#best(
      now,
      this.#places.seamsAt(was).map((at) => ({ start: at, end: at })),
    );
  }

  #formAt(at: number): number {
    const item = this.#target.items[at];
    if (!item) return EDGE;
    // A repaired entity keeps its form; a replaced word does not.
    return item.kind === "entity" || this.#draft.isFree(item) ? this.#places.target.forms[at]! : UNKNOWN;
  }

  /** Where the new words read best, against how the old ones did. */
  #best(now: Run, all: readonly Run[]): Run | undefined {
    const sites = all.filter((site) => this.isFree(site));
    if (sites.length < 2) return sites[0];
    const { fluency } = this.#lattice.workshop.lexicon.phrases;
    const scores = sites.map((site, rank) => {
      const stretch = this.stretch(now, site);
      const row = bestRow((start) => this.#lattice.piecesAt(start), stretch, fluency);
      const old = [...this.#places.target.forms.subarray(site.start, site.end)];
      const absorbed = old.length - (sites[0]!.end - sites[0]!.start);
      // Nothing says what stands well beside a gap, so the words around it stay.
      if (absorbed > 0 && [row.pieces[0], row.pieces.at(-1)].some((piece) => piece?.origin === "gap")) return -Infinity;
      const handicap = LIMITS.site * rank + (now.end > now.start ? absorbed * LIMITS.absorbed : 0);
      return row.score - scoreOfForms(old, stretch, fluency) - handicap;
    });
    return sites[scores.indexOf(Math.max(...scores))];
  }
}
