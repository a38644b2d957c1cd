// Word substitution. For each difference it tries, in turn: a whole noun phrase, a phrase that takes in a neighbouring
// word, another inflection, and the decoder on the differing words alone.

import { FUNCTION, MARK } from "../../align/phrases/symbols.ts";
import type { Comparison } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { type Message, message } from "../../messages/index.ts";
import { type Span, spanOf, textAt } from "../../model/segment.ts";
import { adjustWordBefore } from "../edit/agreement.ts";
import type { DraftEditor } from "../edit/editor.ts";
import type { Fitted } from "../edit/inflection.ts";
import { ATTACHES_LEFT, ATTACHES_RIGHT, assemble, type Tile, tilesOver, withGaps } from "../phrases/assemble.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { chanceOf, type TranslationOption } from "../phrases/option.ts";
import { LIMITS } from "../phrases/weights.ts";
import type { AlignedExample, ItemRange } from "./aligned-example.ts";
import { type Difference, differenceAt, trimmed, warningOf, wordingOf } from "./differences.ts";
import { SiteChooser } from "./sites.ts";
import type { NounSlots } from "./slots.ts";

export interface RepairState {
  readonly draft: DraftEditor;
  readonly lattice: Lattice;
  readonly comparison: Comparison;
  readonly target: Analysis;
  readonly aligned: AlignedExample;
  readonly nounSlots: NounSlots;
}

/** In words to type: what it costs to check a changed place, whatever stands in it. No difference costs less. */
export const EFFORT_OF_A_PLACE = 0.5;

/** Replaces, inserts and deletes words of an example's target, for the differences that are not mere entities. */
export class WordRepairer {
  readonly #state: RepairState;
  readonly #sites: SiteChooser;
  /** How many words a translator is expected to have to type. */
  effort = 0;

  constructor(state: RepairState) {
    this.#state = state;
    this.#sites = new SiteChooser(state.draft, state.lattice, state.target, state.aligned);
  }

  repair(whole: Difference): void {
    const { nounSlots, comparison } = this.#state;
    const slot = whole.isInflection
      ? undefined
      : nounSlots.slotAround(whole, (now) => this.#optionsOver(now).length > 0);
    if (slot && this.#fillSlot(slot)) return;
    const wider = whole.isInflection ? undefined : this.#withNeighbour(whole);
    if (wider) {
      this.#put(wider.difference, wider.run, [wider.tile]);
      return;
    }
    const core = trimmed(whole, comparison);
    const isOneOption = core.length > 1 && this.#optionsOver(whole.now).length > 0;
    for (const difference of isOneOption || whole.isInflection ? [whole] : core) {
      if (difference.isInflection) this.#reinflect(difference);
      else this.#rewrite(difference);
    }
  }

  #optionsOver({ start, end }: ItemRange): TranslationOption[] {
    return start === end
      ? []
      : this.#state.lattice.optionsAt(start).filter((option) => option.end === end && option.origin !== "gap");
  }

  /** The same words in other forms. Only a change of number can be carried over; the rest is shown. */
  #reinflect(difference: Difference): void {
    const { draft, lattice, comparison, aligned, nounSlots } = this.#state;
    const [run] = aligned.runsOf(difference.was);
    const place = run && this.#sites.spanOf(run);
    const change = place && nounSlots.renumbered(difference, place);
    if (change && draft.change({ ...change, source: difference.place, evidence: message("evidence.number") })) {
      adjustWordBefore(draft, lattice.context.target, change.start, change.text);
    }
    const outcome = change && { was: textAt(draft.original, change), now: change.text };
    draft.warn(warningOf(difference, comparison, lattice.context.source.language, place, outcome));
    this.effort += EFFORT_OF_A_PLACE;
  }

  /** A whole noun phrase for a whole noun phrase, where one option translates it. */
  #fillSlot(difference: Difference): boolean {
    const { lattice, aligned } = this.#state;
    const [run, ...others] = aligned.runsOf(difference.was);
    const whole = new Set(this.#optionsOver(difference.now));
    if (whole.size === 0 || !run || others.length > 0 || !this.#sites.isFree(run)) return false;
    const tiles = tilesOver(lattice, this.#sites.task(difference.now, run), {
      only: (option) => whole.has(option) || option.origin === "gap",
    });
    if (tiles.length !== 1 || tiles[0]!.trust < LIMITS.repair) return false;
    this.#put(difference, run, tiles);
    return true;
  }

  /** A phrase that has the new words with a word beside them knows how the two go together. */
  #withNeighbour({ now, was }: Difference): { difference: Difference; run: ItemRange; tile: Tile } | undefined {
    const { comparison, aligned } = this.#state;
    if (now.start === now.end) return undefined;
    const isKept = (a: number, b: number): boolean =>
      comparison.steps.some((step) => step.a === a && step.b === b && step.likeness === "identical");
    const choices = [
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
      const options = this.#optionsOver(difference.now);
      if (!options.some(({ odds }) => chanceOf(odds) >= LIMITS.neighbour)) return [];
      const [run, ...others] = aligned.runsOf(difference.was);
      const kept = neighbours.flatMap((at) => aligned.targetsOf(at));
      if (!run || others.length > 0 || kept.length === 0 || !this.#sites.isFree(run)) return [];
      const [first, last] = [run.start, run.end - 1].map((at) => aligned.target.forms[at]);
      const fits = ({ forms }: TranslationOption): boolean =>
        kept.every((at) => at >= run.start && at < run.end && forms.includes(aligned.target.forms[at]!)) &&
        (forms[0] === first || forms[0] !== aligned.target.forms[run.start - 1]) &&
        (forms[forms.length - 1] === last || forms[forms.length - 1] !== aligned.target.forms[run.end]);
      const option = options.filter(fits).sort((a, b) => b.odds - a.odds || a.forms.length - b.forms.length)[0];
      const trust = option ? chanceOf(option.odds) : 0;
      return option && trust >= LIMITS.neighbour && option.wording()
        ? [{ difference, run, tile: { option, trust } }]
        : [];
    });
    return choices.sort((a, b) => b.tile.trust - a.tile.trust)[0];
  }

  #rewrite(difference: Difference): void {
    const { draft, lattice, aligned, comparison } = this.#state;
    const { now, was } = difference;
    const [main, ...others] = aligned.runsOf(was).filter((run) => this.#sites.isFree(run));
    const site = main ? this.#sites.over(now, main) : this.#sites.beside(now, was);
    const hasNoTranslation =
      !main && aligned.source.kinds.subarray(was.start, was.end).some((kind) => kind !== FUNCTION && kind !== MARK);
    if (hasNoTranslation || !site) {
      draft.warn(warningOf(difference, comparison, lattice.context.source.language));
      this.effort += Math.max(was.end - was.start, site ? 0 : now.end - now.start);
    }
    if (!site || (hasNoTranslation && now.start === now.end)) return;
    for (const run of others) {
      const rest = this.#sites.spanOf(this.#sites.over({ start: now.end, end: now.end }, run));
      this.#write(
        rest,
        "",
        difference.place,
        message("evidence.words-not-in-source", { text: wordingOf(comparison.b, was) }),
      );
    }
    const extra = main && this.#isCopiedName(difference, main) ? [lattice.copyOf(now.start, now.end)] : [];
    const tiles = tilesOver(lattice, this.#sites.task(now, site), { extra });
    this.#put(
      difference,
      site,
      withGaps(lattice, tiles, ({ trust }) => trust < LIMITS.repair),
    );
    this.effort += others.length * EFFORT_OF_A_PLACE;
  }

  /** A name stands where the example's translator kept one as it is. */
  #isCopiedName({ now, was }: Difference, run: ItemRange): boolean {
    const { comparison, target } = this.#state;
    const isName = (words: string): boolean => /^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(words);
    const old = wordingOf(comparison.b, was);
    const isUnknown = now.end > now.start && this.#optionsOver(now).every(({ origin }) => origin === "copy");
    return isUnknown && isName(old) && isName(wordingOf(comparison.a, now)) && wordingOf(target, run).includes(old);
  }

  /** No changed word is ever sure: even a glossary's may need another case, or a verb that agrees with it. */
  #put(difference: Difference, site: ItemRange, tiles: readonly Tile[]): void {
    const { draft, lattice, comparison, nounSlots } = this.#state;
    const assembly = assemble(lattice, tiles);
    const reasons = assembly.parts.flatMap((part) => part.evidence ?? []);
    const fitted = this.#withoutRepeatedWord(nounSlots.fitted(this.#sites.spanOf(site), assembly, difference));
    const evidence =
      reasons.length > 1
        ? message("draft.several", { reasons })
        : (reasons[0] ?? message(assembly.text ? "evidence.other-words" : "evidence.not-in-source"));
    const written = this.#write(fitted, fitted.text, difference.place, evidence);
    this.effort += assembly.effort + EFFORT_OF_A_PLACE;

    const outcome = { was: textAt(draft.original, fitted), now: fitted.text };
    const change = warningOf(difference, comparison, lattice.context.source.language, written, outcome);
    const isAllGap = tiles.length === 1 && tiles[0]!.option.origin === "gap";
    draft.warn(isAllGap && change.kind === "repair" ? { ...change, kind: "gap" } : change);
    for (const own of isAllGap ? [] : assembly.warnings) {
      const within = own.kind === "gap" ? textAt(assembly.text, own.target!) : undefined;
      draft.warn({ ...own, target: written, within });
    }
  }

  /** A phrase may bring along the article or preposition that already stands before its place. */
  #withoutRepeatedWord(fitted: Fitted): Fitted {
    const { draft, lattice, target } = this.#state;
    const before = target.items.findLast((item) => item.end <= fitted.start && !draft.isDeleted(item));
    const [lead, word = ""] = /^(\p{L}+) (?=\S)/u.exec(fitted.text) ?? [];
    const isRepeated =
      before?.text.toLowerCase() === word.toLowerCase() &&
      lattice.context.target.language.isStopWord(word) &&
      draft.isFree(before);
    return lead && isRepeated ? { ...fitted, text: fitted.text.slice(lead.length) } : fitted;
  }

  /** Writes words at a place, with the spaces that they need, and gives the place. */
  #write(span: Span, words: string, source: Span, evidence: Message): Span {
    const { draft, lattice } = this.#state;
    const attaches =
      span.start === span.end && /^["'”’]$/.test(words) && /\S/.test(lattice.input.text[source.start - 1] ?? " ");
    const after = draft.original.slice(0, span.start).trimEnd().length;
    const change = attaches ? { start: after, end: after, text: words } : spaced(draft.original, span, words);
    if (words === "" && span.start === span.end) return span;
    // A neighbouring change may already have taken the space beside it.
    const fitting = [
      change,
      { ...span, text: words },
      spaced(draft.original, { start: span.end, end: span.end }, words),
    ];
    const made = fitting.find(({ start, end, text }) => draft.change({ start, end, text, source, evidence })) ?? change;
    if (!words.startsWith("⟦"))
      adjustWordBefore(draft, lattice.context.target, span.start, words || draft.original.slice(span.end).trimStart());
    return spanOf(made);
  }
}

/** Words for a place, with the spaces that it needs; where there are none, the place takes one space with it. */
export function spaced(text: string, { start, end }: Span, words: string): Span & { text: string } {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const from = before.trimEnd().length;
  if (!words) {
    if (from === start)
      return {
        start,
        end: before && !ATTACHES_RIGHT.test(before) ? end : text.length - after.trimStart().length,
        text: "",
      };
    return { start: /^[\p{L}\p{N}([]/u.test(after) ? start : from, end, text: "" };
  }
  const isWordBefore = /[\p{L}\p{N},.;:)\]]$/u.test(before);
  const lead =
    isWordBefore &&
    !ATTACHES_LEFT.test(words) &&
    (start === end || ATTACHES_LEFT.test(text.slice(start)) || /[\p{L}\p{N}]$/u.test(before))
      ? " "
      : "";
  const needsSpace =
    start === end ? after !== "" && !/^\s/.test(after) && !ATTACHES_LEFT.test(after) : /^[\p{L}\p{N}]/u.test(after);
  const trail = needsSpace && !ATTACHES_RIGHT.test(words) ? " " : "";
  return { start: ATTACHES_LEFT.test(words) ? from : start, end, text: lead + words + trail };
}
