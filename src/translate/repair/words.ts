import { EDGE, UNKNOWN } from "../../align/phrases/fluency.ts";
import { CONTENT, FUNCTION, MARK, NEGATION } from "../../align/phrases/symbols.ts";
import type { Comparison } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Span, spanOf, textAt } from "../../model/segment.ts";
import type { Draft } from "../draft.ts";
import { assemble, type Tile, tilesOver, withGaps } from "../tiling/assemble.ts";
import { bestRow, type Stretch, scoreOfForms } from "../tiling/decode.ts";
import type { Lattice } from "../tiling/lattice.ts";
import { chanceOf, type Piece } from "../tiling/piece.ts";
import { LIMITS } from "../tiling/weights.ts";
import { mendWordBefore } from "./agreement.ts";
import { type Difference, differenceAt, trimmed, warningOf, wordingOf } from "./differences.ts";
import type { Places, Run } from "./places.ts";
import type { Skeleton } from "./skeleton.ts";
import { spaced } from "./spacing.ts";

export interface Workpiece {
  readonly draft: Draft;
  readonly lattice: Lattice;
  readonly comparison: Comparison;
  readonly target: Analysis;
  readonly places: Places;
  readonly skeleton: Skeleton;
  /** Two changes may be one swap, of the parties for instance, so only a lone one can be sure. */
  readonly isOnlyDifference: boolean;
}

const SURE_LINK = 0.8;
/** In words to type: what it costs to check a changed place, whatever stands in it. */
const EFFORT_OF_A_PLACE = 0.5;

/** Replaces, inserts and deletes words of an example's target, for the differences that are not mere entities. */
export class WordRepairer {
  readonly #work: Workpiece;
  /** How many words a translator is expected to have to type. */
  effort = 0;

  constructor(work: Workpiece) {
    this.#work = work;
  }

  repair(whole: Difference): void {
    const { skeleton, comparison } = this.#work;
    const slot = whole.isInflection ? undefined : skeleton.slotAround(whole);
    if (slot && this.#fillSlot(slot)) return;
    const wider = whole.isInflection ? undefined : this.#withNeighbour(whole);
    if (wider) {
      this.#put(wider.difference, wider.run, [wider.tile], true);
      return;
    }
    const core = trimmed(whole, comparison);
    const isOnePiece = core.length > 1 && this.#piecesOver(whole.now).length > 0;
    for (const difference of isOnePiece || whole.isInflection ? [whole] : core) {
      if (difference.isInflection) this.#reinflect(difference);
      else this.#rewrite(difference);
    }
  }

  #piecesOver({ start, end }: Run): Piece[] {
    return start === end
      ? []
      : this.#work.lattice.piecesAt(start).filter((piece) => piece.end === end && piece.origin !== "gap");
  }

  #spanOf({ start, end }: Run): Span {
    const { items, text } = this.#work.target;
    const at = items[start]?.start ?? text.trimEnd().length;
    return { start: at, end: end > start ? items[end - 1]!.end : at };
  }

  #stretch(now: Run, place: Run): Stretch {
    const { forms } = this.#work.places.target;
    const formAt = (at: number): number =>
      at < 0 || at >= forms.length
        ? EDGE
        : this.#work.draft.isFree(this.#work.target.items[at]!) || this.#work.target.items[at]!.kind === "entity"
          ? forms[at]!
          : UNKNOWN;
    const after = [formAt(place.end), formAt(place.end + 1)].slice(0, place.end >= forms.length ? 1 : 2);
    return {
      ...now,
      kinds: this.#work.lattice.symbols.kinds,
      before: [formAt(place.start - 2), formAt(place.start - 1)],
      after: after.includes(UNKNOWN) ? [] : after,
    };
  }

  /** The same words in other forms. Only a change of number can be carried over; the rest is shown. */
  #reinflect(difference: Difference): void {
    const { draft, lattice, comparison, places, skeleton } = this.#work;
    const [run] = places.runsOf(difference.was);
    const place = run && this.#spanOf(run);
    const change = place && skeleton.renumbered(difference, place);
    if (change && draft.change({ ...change, source: difference.place, evidence: "its number follows the source" })) {
      mendWordBefore(draft, lattice.workshop.target, change.start, change.text);
    }
    draft.warn(warningOf(difference, comparison, lattice.workshop.source.analyzer.language, place));
    this.effort += EFFORT_OF_A_PLACE;
  }

  /** A whole noun phrase for a whole noun phrase, where one piece translates it. */
  #fillSlot(difference: Difference): boolean {
    const { lattice, places } = this.#work;
    const [run, ...others] = places.runsOf(difference.was);
    const whole = new Set(this.#piecesOver(difference.now));
    if (whole.size === 0 || !run || others.length > 0 || !this.#work.draft.isFree(this.#spanOf(run))) return false;
    const tiles = tilesOver(lattice, this.#stretch(difference.now, run), {
      only: (piece) => whole.has(piece) || piece.origin === "gap",
    });
    if (tiles.length !== 1 || tiles[0]!.trust < LIMITS.repair) return false;
    this.#put(difference, run, tiles, true);
    return true;
  }

  /** A phrase that has the new words with a word beside them knows how the two go together. */
  #withNeighbour({ now, was }: Difference): { difference: Difference; run: Run; tile: Tile } | undefined {
    const { comparison, places, draft } = this.#work;
    if (now.start === now.end) return undefined;
    const isKept = (a: number, b: number): boolean =>
      comparison.steps.some((step) => step.a === a && step.b === b && step.likeness === "identical");
    const options = [
      [1, 0],
      [0, 1],
      [1, 1],
    ].flatMap(([left = 0, right = 0]) => {
      const neighbours = [...(left ? [was.start - 1] : []), ...(right ? [was.end] : [])];
      if ((left && !isKept(now.start - 1, was.start - 1)) || (right && !isKept(now.end, was.end))) return [];
      const difference = differenceAt(
        comparison,
        { start: now.start - left, end: now.end + right },
        { start: was.start - left, end: was.end + right },
      );
      const [run, ...others] = places.runsOf(difference.was);
      const kept = neighbours.flatMap((at) => places.targetsOf(at));
      if (!run || others.length > 0 || kept.length === 0 || !draft.isFree(this.#spanOf(run))) return [];
      const [first, last] = [run.start, run.end - 1].map((at) => places.target.forms[at]);
      const fits = ({ forms }: Piece): boolean =>
        kept.every((at) => at >= run.start && at < run.end && Array.from(forms).includes(places.target.forms[at]!)) &&
        (forms[0] === first || forms[0] !== places.target.forms[run.start - 1]) &&
        (forms[forms.length - 1] === last || forms[forms.length - 1] !== places.target.forms[run.end]);
      const piece = this.#piecesOver(difference.now)
        .filter(fits)
        .sort((a, b) => b.odds - a.odds || a.forms.length - b.forms.length)[0];
      const trust = piece ? chanceOf(piece.odds) : 0;
      return piece && trust >= LIMITS.neighbour && piece.wording() ? [{ difference, run, tile: { piece, trust } }] : [];
    });
    return options.sort((a, b) => b.tile.trust - a.tile.trust)[0];
  }

  #rewrite(difference: Difference): void {
    const { draft, lattice, places, comparison } = this.#work;
    const { now, was } = difference;
    const runs = places.runsOf(was).filter((run) => draft.isFree(this.#spanOf(run)));
    const [main, ...others] = runs;
    const sites = main ? this.#withLooseEnds(main) : places.seamsAt(was).map((at) => ({ start: at, end: at }));
    const site = this.#bestSite(
      now,
      sites.filter((one) => draft.isFree(this.#spanOf(one))),
    );
    const isStranded =
      !main && places.source.kinds.subarray(was.start, was.end).some((kind) => kind !== FUNCTION && kind !== MARK);
    if (isStranded || !site) {
      draft.warn(warningOf(difference, comparison, lattice.workshop.source.analyzer.language));
      this.effort += Math.max(was.end - was.start, site ? 0 : now.end - now.start);
    }
    if (!site || (isStranded && now.start === now.end)) return;
    for (const run of others) {
      const rest = this.#bestSite({ start: now.end, end: now.end }, this.#withLooseEnds(run)) ?? run;
      this.#write(
        this.#spanOf(rest),
        "",
        difference.place,
        `the source does not have "${wordingOf(comparison.b, was)}"`,
      );
    }
    const isName = main && this.#isCopiedName(difference, main);
    const all = tilesOver(lattice, this.#stretch(now, site), {
      extra: isName ? [lattice.copyOf(now.start, now.end)] : [],
    });
    this.#put(
      difference,
      site,
      withGaps(lattice, all, ({ trust }) => trust < LIMITS.repair),
      runs.length === 1,
    );
    this.effort += others.length * EFFORT_OF_A_PLACE;
  }

  /** A name stands where the example's translator kept one as it is. */
  #isCopiedName({ now, was }: Difference, run: Run): boolean {
    const { comparison, target } = this.#work;
    const isName = (words: string): boolean => /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(words);
    const old = wordingOf(comparison.b, was);
    const isUnknown = now.end > now.start && this.#piecesOver(now).every(({ origin }) => origin === "copy");
    return isUnknown && isName(old) && isName(wordingOf(comparison.a, now)) && wordingOf(target, run).includes(old);
  }

  /** A run, with and without the articles and commas around it that belong to nothing. */
  #withLooseEnds(run: Run): Run[] {
    const { places } = this.#work;
    const starts = [run.start];
    while (starts.length < 3 && places.isLoose(starts.at(-1)! - 1)) starts.push(starts.at(-1)! - 1);
    const ends =
      places.isLoose(run.end) && run.end < places.target.keys.length - 1 ? [run.end, run.end + 1] : [run.end];
    return starts.flatMap((start) => ends.map((end) => ({ start, end })));
  }

  /** Where the new words read best. Each site is judged over the same stretch of the target. */
  #bestSite(now: Run, sites: readonly Run[]): Run | undefined {
    if (sites.length < 2) return sites[0];
    const { lattice, places } = this.#work;
    const { fluency } = lattice.workshop.lexicon.phrases;
    const scores = sites.map((site, rank) => {
      const stretch = this.#stretch(now, site);
      const row = bestRow((start) => lattice.piecesAt(start), stretch, fluency);
      const old = [...places.target.forms.subarray(site.start, site.end)];
      // Nothing says what stands well beside a gap, so the words around it stay.
      const hasGapAtEdge = [row.pieces[0], row.pieces.at(-1)].some((piece) => piece?.origin === "gap");
      const absorbed = old.length - (sites[0]!.end - sites[0]!.start);
      const handicap = LIMITS.site * rank + absorbed * (hasGapAtEdge ? 100 : now.end > now.start ? LIMITS.absorbed : 0);
      return row.score - scoreOfForms(old, stretch, fluency) - handicap;
    });
    return sites[scores.indexOf(Math.max(...scores))];
  }

  #put(difference: Difference, site: Run, tiles: readonly Tile[], isOnePlace: boolean): void {
    const { draft, lattice, comparison, skeleton, places } = this.#work;
    const assembly = assemble(lattice, tiles);
    const said = assembly.parts.filter(({ piece }) => piece.origin !== "gap");
    const old = this.#spanOf(site);
    const fitted = skeleton.fitted(old, assembly, difference);
    const evidence =
      said.map((part) => part.evidence).join("; ") ||
      `the source ${assembly.text ? "has other words" : "does not have it"}`;
    const written = this.#write(fitted, fitted.text, difference.place, evidence);
    this.effort += assembly.effort + EFFORT_OF_A_PLACE;
    for (const warning of assembly.warnings)
      draft.warn({
        ...warning,
        target: written,
        within: warning.kind === "gap" ? textAt(assembly.text, warning.target!) : undefined,
      });

    const kinds = [
      ...lattice.symbols.kinds.subarray(difference.now.start, difference.now.end),
      ...places.source.kinds.subarray(difference.was.start, difference.was.end),
    ];
    const [only] = said;
    const isTerm = tiles.length === 1 && only?.piece.origin === "term" && kinds.every((kind) => kind === CONTENT);
    if (
      isTerm &&
      this.#work.isOnlyDifference &&
      isOnePlace &&
      fitted.isFormKnown &&
      site.end > site.start &&
      places.strengthOf(difference.was) >= SURE_LINK
    )
      return;
    const [now, was] = [wordingOf(comparison.a, difference.now), wordingOf(comparison.b, difference.was)];
    const [text, before] = [fitted.text, textAt(draft.original, fitted)];
    const outcome =
      text === before
        ? "the draft is unchanged"
        : !text
          ? `"${before}" was taken out`
          : before
            ? `"${before}" became "${text}"`
            : `"${text}" was put in`;
    const cause = !was
      ? `"${now}" is not in the example`
      : now
        ? `the source has "${now}" for the example's "${was}"`
        : `the source does not have the example's "${was}"`;
    draft.warn({
      kind: kinds.includes(NEGATION) ? "negation" : "repair",
      message: `${cause}: ${outcome}`,
      source: difference.place,
      target: written,
    });
  }

  /** Writes words at a place, with the spaces that they need, and gives the place. */
  #write(span: Span, words: string, source: Span, evidence: string): Span {
    const { draft, lattice } = this.#work;
    const clings =
      span.start === span.end && /^["'”’]$/.test(words) && /\S/.test(lattice.input.text[source.start - 1] ?? " ");
    const change = clings ? { ...span, text: words } : spaced(draft.original, span, words);
    if (words === "" && span.start === span.end) return span;
    // A neighbouring change may already have taken the space beside it.
    const fitting = [
      change,
      { ...span, text: words },
      spaced(draft.original, { start: span.end, end: span.end }, words),
    ];
    const made = fitting.find(({ start, end, text }) => draft.change({ start, end, text, source, evidence })) ?? change;
    if (!words.startsWith("⟦"))
      mendWordBefore(draft, lattice.workshop.target, span.start, words || draft.original.slice(span.end).trimStart());
    return spanOf(made);
  }
}
