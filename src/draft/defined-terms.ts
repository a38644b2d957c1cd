// Keeps a document's defined terms consistent: each has one translation in all the document's drafts.

import type { Analysis, Analyzer } from "../entities/analyzer.ts";
import { message } from "../messages/index.ts";
import { cleanText } from "../model/clean-text.ts";
import { capitalised, inCaseOf } from "../model/letter-case.ts";
import { enclosingSpan, overlaps, type Span, textAt } from "../model/segment.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import { locatorFor } from "./codes.ts";
import { adjustWordBefore } from "./edit/agreement.ts";
import { DraftEditor } from "./edit/editor.ts";
import { inNumberOf, inPlaceOf } from "./edit/inflection.ts";
import { type DateOrder, dateOrderOf } from "./entities/date-order.ts";
import { amended, type CheckedCandidate } from "./method/method.ts";
import type { DraftContext, Lattice } from "./phrases/lattice.ts";

/** In every language a contract gives its terms a capital, and quotation marks where it defines them. */
const QUOTED = /["„“«'‘](\p{Lu}[\p{L}-]+(?: [\p{L}-]+){0,4})["”“»'’]/gu;
const ANY_QUOTED = /["„“«][^"„“”«»]+["”“»]|(?<!\p{L})['‘][^'‘’]+['’](?!\p{L})/gu;

export interface DefinedTerm {
  readonly source: string;
  readonly lemmas: readonly string[];
  /** As it stands between the quotation marks. */
  readonly written: string;
  /** The first sentence that has it in quotation marks. */
  readonly definition: string;
  /** Settled by the glossary, or else by the first example that has the term, or else by an engine. */
  target?: string;
  isFromGlossary?: boolean;
}

const quotedIn = (text: string): Span[] =>
  [...text.matchAll(QUOTED)].map(({ 0: quoted, index }) => ({ start: index + 1, end: index + quoted.length - 1 }));

const lemmasOf = ({ items }: Analysis, span?: Span): string[] =>
  items
    .filter((item) => !span || overlaps(item, span))
    .map((item) => (item.kind === "entity" ? item.text : item.lemma));

/** A figure that the term lacks shows that its translation has run on into other text. */
const mayTranslate = (words: string, { source }: DefinedTerm): boolean => /\d/.test(source) || !/\d/.test(words);

/** What a document's source alone tells. The longest terms come first. */
export interface Definitions {
  readonly terms: readonly DefinedTerm[];
  readonly dateOrder: DateOrder | undefined;
}

export function definitionsIn(sentences: readonly string[], analyzer: Analyzer): Definitions {
  const definitions = new Map<string, string>();
  for (const sentence of sentences.map((text) => cleanText(text)))
    for (const [, words] of sentence.matchAll(QUOTED)) if (!definitions.has(words!)) definitions.set(words!, sentence);
  const terms = [...definitions.keys()]
    .filter((words) => analyzer.analyze(words).entities.length === 0)
    .map(
      (words): DefinedTerm => ({
        source: analyzer.language.syntax.citationForm(words),
        lemmas: lemmasOf(analyzer.analyze(words)),
        written: words,
        definition: definitions.get(words)!,
      }),
    );
  const distinct = [...new Map(terms.map((term) => [term.lemmas.join(" "), term])).values()];
  return {
    terms: distinct.sort((a, b) => b.lemmas.length - a.lemmas.length),
    dateOrder: dateOrderOf(sentences.flatMap((text) => (/\d\/\d/.test(text) ? analyzer.entities(text) : []))),
  };
}

export type Translations = readonly (string | undefined)[];

/** The terms that one document defines, each with the one translation that its draft uses. */
export class DefinedTerms {
  readonly #context: DraftContext;
  readonly #terms: DefinedTerm[];
  /** A document has one way to write dates too. */
  readonly dateOrder: DateOrder | undefined;

  static of(sentences: readonly string[], context: DraftContext, settled?: ReadonlyMap<string, string>): DefinedTerms {
    return new DefinedTerms(definitionsIn(sentences, context.source), context, settled);
  }

  /** `settled` has the translations that earlier work on the document arrived at. */
  constructor(
    { terms, dateOrder }: Definitions,
    context: DraftContext,
    settled: ReadonlyMap<string, string> = new Map(),
  ) {
    this.#context = context;
    this.dateOrder = dateOrder;
    this.#terms = terms.map((term) => {
      const listed = this.#fromGlossary(term);
      return { ...term, target: listed ?? settled.get(term.source), isFromGlossary: listed !== undefined };
    });
  }

  /** The translations that examples have settled, by each term's dictionary form. */
  get settled(): Map<string, string> {
    return new Map(
      this.#terms.flatMap(({ source, target, isFromGlossary }) =>
        target && !isFromGlossary ? [[source, target]] : [],
      ),
    );
  }

  /** Each term's translation so far, in the order of the definitions. */
  get translations(): Translations {
    return this.#terms.map(({ target }) => target);
  }

  /** Goes on from where another draft of the same document has got to. */
  adopt(translations: Translations): void {
    for (const [at, term] of this.#terms.entries()) term.target = translations[at];
  }

  isAnyUsedIn(sentence: string): boolean {
    return this.#terms.length > 0 && this.usesIn(this.#context.source.analyze(cleanText(sentence))).length > 0;
  }

  /** Whether a sentence uses a term that has another translation there. */
  differsFrom(translations: Translations, sentence: string): boolean {
    const others = this.#terms.filter(({ target }, at) => target !== translations[at]);
    const uses = others.length > 0 ? this.usesIn(this.#context.source.analyze(cleanText(sentence))) : [];
    return uses.some(({ term }) => others.includes(term));
  }

  /** How a person's translation renders the terms that the glossary leaves open, where that is plain to see. */
  renderedIn(givenSource: string, givenTranslation: string): Map<string, string> {
    const [source, translation] = [cleanText(givenSource), cleanText(givenTranslation)];
    const context = this.#context;
    const translated = context.target.analyze(translation);
    const locate = locatorFor(source, translation, context);
    const [ours, theirs] = [quotedIn(source), quotedIn(translation)];
    const rendered = new Map<string, string>();
    for (const { term, span } of this.usesIn(context.source.analyze(source))) {
      const isDefinition = ours.length === 1 && theirs.length === 1 && overlaps(ours[0]!, span);
      const place = withoutFunctionWords(translated, isDefinition ? theirs[0] : locate(span), context);
      if (!place || term.isFromGlossary || rendered.has(term.source)) continue;
      const words = textAt(translation, place);
      // An alignment can be wrong. A capital that does not just begin the sentence shows that a term was found.
      if (!isDefinition && (!/^\p{Lu}\S*(?: \p{Lu}\S*)*$/u.test(words) || place.start === 0)) continue;
      const isKept = term.target && this.#areAlike(term.target, lemmasOf(translated, place));
      const cited = context.target.language.syntax.citationForm(words, translation.slice(0, place.start));
      rendered.set(term.source, isKept ? term.target! : cited);
    }
    return rendered;
  }

  /** What stands in the place of a term's quotation marks in a translation of its definition. */
  quotedTranslation(term: DefinedTerm, translation: string): string | undefined {
    const quotations = (text: string): Span[] =>
      [...text.matchAll(ANY_QUOTED)].map(({ 0: whole, index }) => ({
        start: index + 1,
        end: index + whole.length - 1,
      }));
    const [ours, theirs] = [quotations(term.definition), quotations(translation)];
    const source = this.#context.source.analyze(term.definition);
    const at = ours.findIndex((span) => lemmasOf(source, span).join() === term.lemmas.join());
    const words = ours.length === theirs.length && theirs[at] && textAt(translation, theirs[at]).trim();
    return words && words.split(" ").length <= 2 * term.lemmas.length + 1 ? words : undefined;
  }

  /** Gives a term that has no translation yet an engine's. */
  settle(term: DefinedTerm, translation: string): void {
    if (mayTranslate(translation, term))
      term.target ??= capitalised(this.#context.target.language.syntax.citationForm(translation));
  }

  /** Whether a draft has a term's settled translation, in any form or inside a compound. */
  isRenderedIn({ source, target = "" }: DefinedTerm, draft: Analysis): boolean {
    const places = this.#context.glossary.placesOf({ source, target, status: "accepted" }, draft);
    return places.length > 0 || draft.text.toLowerCase().includes(target.toLowerCase());
  }

  /** The candidate, with every defined term in its settled translation. */
  imposedOn(candidate: CheckedCandidate, { input }: Lattice): CheckedCandidate {
    const { target } = this.#context;
    const uses = this.usesIn(input);
    if (uses.length === 0) return candidate;
    const drafted = target.analyze(candidate.text);
    const locate = locatorFor(input.text, drafted.text, this.#context);
    const draft = new DraftEditor(drafted.text);
    const isMachine = candidate.method.kind === "machine";
    for (const { term, span } of uses) {
      // An engine's sentence aligns less surely than its terms are met.
      if (isMachine && (term.target === undefined || this.isRenderedIn(term, drafted))) continue;
      const place = withoutFunctionWords(drafted, locate(span), this.#context);
      const isInGap = place && /⟦[^⟧]*$/.test(drafted.text.slice(0, place.start));
      if (!place || isInGap || textAt(drafted.text, place).includes("⟦")) continue;
      const words = textAt(drafted.text, place);
      // Only a translator's own sentence may settle a term.
      if (candidate.match && /^\P{Ll}/u.test(words) && mayTranslate(words, term))
        term.target ??= target.language.syntax.citationForm(words, drafted.text.slice(0, place.start));
      if (term.target === undefined) continue;
      if (this.#areAlike(term.target, lemmasOf(drafted, place))) continue;
      const text = inNumberOf(input, span, { text: term.target, translates: term.source }, this.#context);
      const change = inPlaceOf(drafted, place, inCaseOf(words, text), target);
      const evidence = message("evidence.defined-term", { source: term.source, target: term.target });
      if (!draft.change({ ...change, source: span, evidence })) continue;
      adjustWordBefore(draft, target, change.start, change.text);
      const what = message("repair.replaced", { was: words, now: change.text });
      draft.warn(warning("term", message("draft.explained", { what, reasons: [evidence] }), span, change));
    }
    if (draft.changes.length === 0) return candidate;
    const isMended = ({ code, source }: Warning): boolean =>
      code === "draft.defined-term-missing" && draft.changes.some((one) => one.source?.start === source?.start);
    return amended({ ...candidate, warnings: candidate.warnings.filter((one) => !isMended(one)) }, draft);
  }

  #areAlike(translation: string, lemmas: readonly string[]): boolean {
    const [settled, found] = [lemmasOf(this.#context.target.analyze(translation)).join(" "), lemmas.join(" ")];
    return ` ${found} `.includes(` ${settled} `) || ` ${settled} `.includes(` ${found} `);
  }

  #fromGlossary({ source }: DefinedTerm): string | undefined {
    const analysis = this.#context.source.analyze(source);
    const isWhole = ({ first, last }: { first: number; last: number }): boolean =>
      first === 0 && last === analysis.items.length - 1;
    return this.#context.glossary.find(analysis).find((match) => match.term.status === "accepted" && isWhole(match))
      ?.term.target;
  }

  /** The longest term first; only with its capital, which is what marks it as defined. */
  usesIn(input: Analysis): { term: DefinedTerm; span: Span }[] {
    const lemmas = lemmasOf(input);
    const uses: { term: DefinedTerm; span: Span }[] = [];
    input.items.forEach(({ start, text }, at) => {
      if (!/^\p{Lu}/u.test(text) || start < (uses.at(-1)?.span.end ?? 0)) return;
      const term = this.#terms.find((one) => one.lemmas.every((lemma, offset) => lemmas[at + offset] === lemma));
      if (!term) return;
      const span = { start, end: input.items[at + term.lemmas.length - 1]!.end };
      if (!this.#isInOtherTitle(input, at, term, span)) uses.push({ term, span });
    });
    return uses;
  }

  /** The `Service` of `Terms of Service` is no use of the term `Services`. */
  #isInOtherTitle({ items, text }: Analysis, at: number, term: DefinedTerm, span: Span): boolean {
    const { language } = this.#context.source;
    // Where a term has cases, another form of it says nothing.
    if (language.syntax.forms.length > 2 || term.written === textAt(text, span)) return false;
    const isTitle = (place: number): boolean =>
      place > 0 && items[place]?.kind === "word" && /^\p{Lu}\p{Ll}/u.test(items[place].text);
    const before = language.isStopWord(items[at - 1]?.text ?? "") ? at - 2 : at - 1;
    return isTitle(before) || isTitle(at + term.lemmas.length);
  }
}

function withoutFunctionWords(
  { items }: Analysis,
  place: Span | undefined,
  { target }: DraftContext,
): Span | undefined {
  const words = items.filter(
    (item) => place && overlaps(item, place) && item.kind === "word" && !target.language.isStopWord(item.text),
  );
  return enclosingSpan(words);
}
