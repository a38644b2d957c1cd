import { FUNCTION, MARK } from "../../align/phrases/symbols.ts";
import type { Comparison } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Span, spanOf, textAt } from "../../model/segment.ts";
import type { Draft } from "../draft.ts";
import { assemble, type Tile, tilesOver, withGaps } from "../tile/assemble.ts";
import type { Lattice } from "../tile/lattice.ts";
import { chanceOf, type Piece } from "../tile/piece.ts";
import { LIMITS } from "../tile/weights.ts";
import { mendWordBefore } from "./agreement.ts";
import { type Difference, differenceAt, trimmed, warningOf, wordingOf } from "./differences.ts";
import type { Fitted } from "./fitting.ts";
import type { Places, Run } from "./places.ts";
import { Sites } from "./sites.ts";
import type { Skeleton } from "./skeleton.ts";
import { spaced } from "./spacing.ts";

export interface Workpiece {
  readonly draft: Draft;
  readonly lattice: Lattice;
  readonly comparison: Comparison;
  readonly target: Analysis;
  readonly places: Places;
  readonly skeleton: Skeleton;
}

/** In words to type: what it costs to check a changed place, whatever stands in it. */
const EFFORT_OF_A_PLACE = 0.5;

/** Replaces, inserts and deletes words of an example's target, for the differences that are not mere entities. */
export class WordRepairer {
  readonly #work: Workpiece;
  readonly #sites: Sites;
  /** How many words a translator is expected to have to type. */
  effort = 0;

  constructor(work: Workpiece) {
    this.#work = work;
    this.#sites = new Sites(work.draft, work.lattice, work.target, work.places);
  }

  repair(whole: Difference): void {
    const { skeleton, comparison } = this.#work;
    const slot = whole.isInflection ? undefined : skeleton.slotAround(whole);
    if (slot && this.#fillSlot(slot)) return;
    const wider = whole.isInflection ? undefined : this.#withNeighbour(whole);
    if (wider) {
      this.#put(wider.difference, wider.run, [wider.tile]);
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

  /** The same words in other forms. Only a change of number can be carried over; the rest is shown. */
  #reinflect(difference: Difference): void {
    const { draft, lattice, comparison, places, skeleton } = this.#work;
    const [run] = places.runsOf(difference.was);
    const place = run && this.#sites.spanOf(run);
    const change = place && skeleton.renumbered(difference, place);
    if (change && draft.change({ ...change, source: difference.place, evidence: "its number follows the source" })) {
      mendWordBefore(draft, lattice.workshop.target, change.start, change.text);
    }
    const outcome = change && { was: textAt(draft.original, change), now: change.text };
    draft.warn(warningOf(difference, comparison, lattice.workshop.source.language, place, outcome));
    this.effort += EFFORT_OF_A_PLACE;
  }

  /** A whole noun phrase for a whole noun phrase, where one piece translates it. */
  #fillSlot(difference: Difference): boolean {
    const { lattice, places } = this.#work;
    const [run, ...others] = places.runsOf(difference.was);
    const whole = new Set(this.#piecesOver(difference.now));
    if (whole.size === 0 || !run || others.length > 0 || !this.#sites.isFree(run)) return false;
    const tiles = tilesOver(lattice, this.#sites.stretch(difference.now, run), {
      only: (piece) => whole.has(piece) || piece.origin === "gap",
    });
    if (tiles.length !== 1 || tiles[0]!.trust < LIMITS.repair) return false;
    this.#put(difference, run, tiles);
    return true;
  }

  /** A phrase that has the new words with a word beside them knows how the two go together. */
  #withNeighbour({ now, was }: Difference): { difference: Difference; run: Run; tile: Tile } | undefined {
    const { comparison, places } = this.#work;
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
      if (!run || others.length > 0 || kept.length === 0 || !this.#sites.isFree(run)) return [];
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
    const [main, ...others] = places.runsOf(was).filter((run) => this.#sites.isFree(run));
    const site = main ? this.#sites.over(now, main) : this.#sites.beside(now, was);
    const isStranded =
      !main && places.source.kinds.subarray(was.start, was.end).some((kind) => kind !== FUNCTION && kind !== MARK);
    if (isStranded || !site) {
      draft.warn(warningOf(difference, comparison, lattice.workshop.source.language));
      this.effort += Math.max(was.end - was.start, site ? 0 : now.end - now.start);
    }
    if (!site || (isStranded && now.start === now.end)) return;
    for (const run of others) {
      const rest = this.#sites.spanOf(this.#sites.over({ start: now.end, end: now.end }, run));
      this.#write(rest, "", difference.place, `the source does not have "${wordingOf(comparison.b, was)}"`);
    }
    const extra = main && this.#isCopiedName(difference, main) ? [lattice.copyOf(now.start, now.end)] : [];
    const tiles = tilesOver(lattice, this.#sites.stretch(now, site), { extra });
    this.#put(
      difference,
      site,
      withGaps(lattice, tiles, ({ trust }) => trust < LIMITS.repair),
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

  /** No changed word is ever sure: even a glossary's may need another case, or a verb that agrees with it. */
  #put(difference: Difference, site: Run, tiles: readonly Tile[]): void {
    const { draft, lattice, comparison, skeleton } = this.#work;
    const assembly = assemble(lattice, tiles);
    const said = assembly.parts.filter(({ piece }) => piece.origin !== "gap");
    const fitted = this.#withoutEcho(skeleton.fitted(this.#sites.spanOf(site), assembly, difference));
    const evidence =
      said.map((part) => part.evidence).join("; ") ||
      `the source ${assembly.text ? "has other words" : "does not have it"}`;
    const written = this.#write(fitted, fitted.text, difference.place, evidence);
    this.effort += assembly.effort + EFFORT_OF_A_PLACE;

    const outcome = { was: textAt(draft.original, fitted), now: fitted.text };
    const change = warningOf(difference, comparison, lattice.workshop.source.language, written, outcome);
    const isAllGap = tiles.length === 1 && tiles[0]!.piece.origin === "gap";
    draft.warn(isAllGap && change.kind === "repair" ? { ...change, kind: "gap" } : change);
    for (const warning of isAllGap ? [] : assembly.warnings) {
      const within = warning.kind === "gap" ? textAt(assembly.text, warning.target!) : undefined;
      draft.warn({ ...warning, target: written, within });
    }
  }

  /** A phrase may bring along the article or preposition that already stands before its place. */
  #withoutEcho(fitted: Fitted): Fitted {
    const { draft, lattice, target } = this.#work;
    const before = target.items.findLast((item) => item.end <= fitted.start && !draft.isDeleted(item));
    const [lead, word = ""] = /^(\p{L}+) (?=\S)/u.exec(fitted.text) ?? [];
    const isEcho =
      before?.text.toLowerCase() === word.toLowerCase() &&
      lattice.workshop.target.language.isStopWord(word) &&
      draft.isFree(before);
    return lead && isEcho ? { ...fitted, text: fitted.text.slice(lead.length) } : fitted;
  }

  /** Writes words at a place, with the spaces that they need, and gives the place. */
  #write(span: Span, words: string, source: Span, evidence: string): Span {
    const { draft, lattice } = this.#work;
    const clings =
      span.start === span.end && /^["'”’]$/.test(words) && /\S/.test(lattice.input.text[source.start - 1] ?? " ");
    const after = draft.original.slice(0, span.start).trimEnd().length;
    const change = clings ? { start: after, end: after, text: words } : spaced(draft.original, span, words);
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
