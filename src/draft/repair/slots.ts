import { type Chunk, chunksOf, type PhrasePair, pairChunks } from "../../align/phrases/noun-phrases.ts";
import type { WordLink } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import type { Comparison } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Form } from "../../language/syntax.ts";
import { capitalised } from "../../model/letter-case.ts";
import { contains, overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { lazy } from "../../util/cache.ts";
import type { DraftEditor } from "../edit/editor.ts";
import { type Fitted, holdsHead, inNumberOf, inPlaceOf } from "../edit/inflection.ts";
import type { Assembly } from "../phrases/assemble.ts";
import type { ItemRange } from "./aligned-example.ts";
import { type Difference, differenceAt } from "./differences.ts";

const covers = ({ first, after }: Chunk, { start, end }: ItemRange): boolean => first <= start && end <= after;

/** An example seen as fixed words with noun phrases for slots, each of which knows the case that it asks for. */
export class NounSlots {
  readonly #comparison: Comparison;
  readonly #target: Analysis;
  readonly #direction: Direction;
  readonly #draft: DraftEditor;
  readonly slots: () => PhrasePair[];

  constructor(
    draft: DraftEditor,
    comparison: Comparison,
    target: Analysis,
    links: () => readonly WordLink[],
    direction: Direction,
  ) {
    this.#comparison = comparison;
    this.#target = target;
    this.#direction = direction;
    this.#draft = draft;
    this.slots = lazy(() =>
      pairChunks(chunksOf(comparison.b, direction.source.language), this.#targetChunks(), links()),
    );
  }

  /** The whole noun phrases that a difference lies in, where the example has a slot there and it can be filled. */
  slotAround({ now, was }: Difference, canFill: (phrase: ItemRange) => boolean): Difference | undefined {
    const { a, steps } = this.#comparison;
    const ours = chunksOf(a, this.#direction.source.language).find((chunk) => covers(chunk, now));
    if (!ours) return undefined;
    // What the phrases add to the difference must be the same on both sides, or another difference would be swallowed.
    const [before, after] = [now.start - ours.first, ours.after - now.end];
    const isSame = steps.every(
      ({ a: at = -1, likeness }) =>
        likeness === "identical" || at < ours.first || at >= ours.after || (at >= now.start && at < now.end),
    );
    const slot =
      isSame &&
      canFill({ start: ours.first, end: ours.after }) &&
      this.slots().find(({ source }) => covers(source, was));
    if (!slot || before !== was.start - slot.source.first || after !== slot.source.after - was.end) return undefined;
    return differenceAt(
      this.#comparison,
      { start: ours.first, end: ours.after },
      { start: slot.source.first, end: slot.source.after },
    );
  }

  /** Whether all the words that differ stand in noun phrases, the example's in slots. */
  isInSlots({ now, was }: Difference): boolean {
    const { a, b } = this.#comparison;
    const { language } = this.#direction.source;
    const isAllIn = ({ items }: Analysis, { start, end }: ItemRange, chunks: readonly Span[]): boolean =>
      items
        .slice(start, end)
        .every(
          (item) =>
            item.kind === "entity" || language.isStopWord(item.text) || chunks.some((chunk) => contains(chunk, item)),
        );
    // Pairing the slots is the slow part, since the target must be parsed too.
    if (was.end <= was.start || !isAllIn(a, now, chunksOf(a, language))) return false;
    const slots = this.slots().map(({ source }) => source);
    return isAllIn(b, was, slots);
  }

  /** New words in the input's number and the slot's case. Several options stay as the memory has them. */
  fitted(place: Span, { text, parts }: Assembly, { place: source }: Difference): Fitted {
    const [only] = parts;
    const asFound = { ...place, text };
    if (parts.length !== 1 || only!.option.origin === "gap" || only!.option.origin === "rule") return asFound;
    const words = inNumberOf(
      this.#comparison.a,
      source,
      { text, translates: only!.option.wording()?.translates },
      this.#direction,
    );
    // A capital that opens the source may also mark a defined term, as the example's target shows.
    const [ours, old] = [textAt(this.#comparison.a.text, source), textAt(this.#target.text, place)];
    const isTitled = /^\p{Lu}/u.test(ours) && /^\p{Lu}/u.test(old);
    const fitted = inPlaceOf(this.#target, place, isTitled ? capitalised(words) : words, this.#direction.target);
    return this.#draft.isFree(fitted) ? fitted : asFound;
  }

  /** The noun phrase at a place in the number that the input has, where that is not the example's. */
  renumbered({ now, was }: Difference, place: Span): (Span & { text: string }) | undefined {
    const { a, b } = this.#comparison;
    const numberOf = ({ text, items }: Analysis, { start, end }: ItemRange): Form["number"] =>
      items.slice(start, end).some((item) => item.kind === "word" && item.wordClass === "NOUN")
        ? this.#direction.source.language.syntax.formOf(text, {
            start: items[start]!.start,
            end: items[end - 1]!.end,
          })?.number
        : undefined;
    const [number, old] = [numberOf(a, now), numberOf(b, was)];
    const chunk =
      number &&
      old &&
      number !== old &&
      holdsHead(this.#target, place, this.#direction.target) &&
      this.#targetChunks().find((one) => overlaps(one, place));
    if (!chunk || chunk.form.number !== old) return undefined;
    const text = this.#direction.target.language.syntax.inflect(textAt(this.#target.text, chunk), {
      ...chunk.form,
      number,
    });
    return text === undefined ? undefined : { ...spanOf(chunk), text };
  }

  #targetChunks(): Chunk[] {
    return chunksOf(this.#target, this.#direction.target.language);
  }
}
