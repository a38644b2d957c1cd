// Which spans are fit to give to a translator. clauses.ts finds whole clauses, and well-formed.ts rejects noise and
// fragments. stands-alone.ts is stricter, for the default strategy. They ask grammar.ts about the language and layout.ts about a text's neighbours. foreign.ts finds other
// languages. The limits in these files are rules of thumb, and are not fitted.

import type { ItemKind } from "../../model/worklist.ts";
import { MIN_WORDS } from "../collection/fingerprint.ts";
import type { Corpus, SentenceSpan } from "../indexing/corpus.ts";
import { type Clause, isWholeClause, proposeClauses } from "./clauses.ts";
import type { Grammar } from "./grammar.ts";
import { Layout } from "./layout.ts";
import { isShortHeading, kindOf } from "./stands-alone.ts";
import { endsWell, holdsTogether, isListItem, isNoise, isSetLine, standsAlone, startsWell } from "./well-formed.ts";

const WORDINGS_TRIED = 6;
/** What is left of a text's gain for each flaw: enough to break a near tie, and no more. */
const IN_CAPITALS = 0.95;
const PER_NAME = 0.97;
const NAME_OR_BLANK = /(?<=[\p{L},] )\p{Lu}\p{L}+|\[[^\p{L}\]]*\]|[_.…*]{3,}/gu;

/** A span in words that a translator can be given. */
interface Excerpt {
  readonly text: string;
  /** The wording that it is, or is cut from. */
  readonly wording: number;
  /** Up to 1; less for capitals, names and blanks. */
  readonly quality: number;
}

interface StandingExcerpt extends Excerpt {
  readonly kind: ItemKind;
}

/** Decides what may stand in a worklist, and in which wording. It looks only at what it is asked about, and once. */
export class CandidateFilter {
  readonly grammar: Grammar;
  readonly #corpus: Corpus;
  readonly #isForeign: (text: string) => boolean;
  readonly #layout: Layout;
  readonly #excerpts = new Map<string, Excerpt | undefined>();
  readonly #standing = new Map<string, StandingExcerpt | undefined>();
  #clauses = new Map<number, readonly Clause[]>();

  constructor(corpus: Corpus, grammar: Grammar, isForeign: (text: string) => boolean) {
    this.#corpus = corpus;
    this.grammar = grammar;
    this.#isForeign = isForeign;
    this.#layout = new Layout(corpus);
  }

  /** The filter for a part of the documents, which shares what is known of a text by itself. */
  forPart(part: Corpus): CandidateFilter {
    const filter = new CandidateFilter(part, this.grammar, this.#isForeign);
    filter.#clauses = this.#clauses;
    return filter;
  }

  /** The parts of a sentence that may be whole clauses; `bestExcerpt` decides whether each one is. */
  clausesOf(sentence: number): SentenceSpan[] {
    const wording = this.#corpus.wordingsOfSentence.at(sentence)[0]!;
    if (!this.#clauses.has(wording))
      this.#clauses.set(wording, proposeClauses(this.#corpus.texts[wording]!, this.grammar));
    return this.#clauses.get(wording)!.map(({ from, to }) => ({ sentence, from, to }));
  }

  /** The best wording of a span, or undefined if none can be translated as it stands. */
  bestExcerpt(span: SentenceSpan): Excerpt | undefined {
    const key = `${span.sentence} ${span.from} ${span.to}`;
    if (!this.#excerpts.has(key)) {
      const [best] = this.excerptsOf(span).sort((a, b) => b.quality - a.quality);
      this.#excerpts.set(key, best);
    }
    return this.#excerpts.get(key);
  }

  /** The best wording of a span that needs no text around it. */
  standingAlone(span: SentenceSpan): StandingExcerpt | undefined {
    const key = `${span.sentence} ${span.from} ${span.to}`;
    if (!this.#standing.has(key)) this.#standing.set(key, this.#firstStanding(span));
    return this.#standing.get(key);
  }

  /** The fit ones among a span's commonest wordings, the commonest first. */
  excerptsOf(span: SentenceSpan): Excerpt[] {
    if (span.to - span.from < MIN_WORDS || this.#layout.isRunningLine(span.sentence)) return [];
    return this.#commonWordings(span.sentence).flatMap((wording) => {
      const text = this.#fitText(wording, span);
      return text === undefined ? [] : [{ text, wording, quality: this.#qualityOf(text) }];
    });
  }

  /** What a translator must see beside a span: the sentence around a clause, and the lead-in before a list item. */
  contextOf({ text, wording }: Excerpt): string | undefined {
    const whole = this.#corpus.texts[wording]!;
    if (isListItem(whole, this.#layout.surroundingsOf(wording))) return `${this.#layout.leadInOf(wording)} ${whole}`;
    return text === whole ? undefined : whole;
  }

  #commonWordings(sentence: number): number[] {
    const { wordingsOfSentence, documentsOfWording } = this.#corpus;
    return [...wordingsOfSentence.at(sentence)]
      .sort((a, b) => documentsOfWording.lengthOf(b) - documentsOfWording.lengthOf(a))
      .slice(0, WORDINGS_TRIED);
  }

  #firstStanding(span: SentenceSpan): StandingExcerpt | undefined {
    const { texts, sentences } = this.#corpus;
    if (sentences.lengthOf(span.sentence) < MIN_WORDS) {
      const wording = this.#commonWordings(span.sentence).find((one) =>
        isShortHeading(texts[one]!, this.#layout.surroundingsOf(one), this.grammar),
      );
      return wording === undefined ? undefined : { text: texts[wording]!, wording, quality: 1, kind: "heading" };
    }
    const isClause = span.to - span.from < sentences.lengthOf(span.sentence);
    if (this.#layout.isRunningLine(span.sentence)) return undefined;
    const wordings = this.#commonWordings(span.sentence).map((one) => [one, this.#qualityOf(texts[one]!)] as const);
    for (const [wording] of wordings.sort((a, b) => b[1] - a[1])) {
      const text = this.#fitText(wording, span);
      if (text === undefined) continue;
      const closed = isClause ? text.replace(/\.?$/, ".") : text;
      const kind = kindOf(closed, this.#layout.surroundingsOf(wording), this.grammar);
      if (kind) return { text, wording, quality: this.#qualityOf(text), kind: isClause ? "clause" : kind };
    }
    return undefined;
  }

  #fitText(wording: number, { sentence, from, to }: SentenceSpan): string | undefined {
    const grammar = this.grammar;
    const whole = this.#corpus.texts[wording]!;
    const length = this.#corpus.sentences.lengthOf(sentence);
    const isPart = to - from < length;
    const clause = isPart
      ? proposeClauses(whole, grammar).find((one) => one.from === from && one.to === to)
      : undefined;
    if (isPart && (!clause || grammar.isFurniture(whole))) return undefined;
    const text = clause ? whole.slice(clause.start, clause.end).trimEnd() : whole;
    const surroundings = this.#layout.surroundingsOf(wording);
    if (!clause && isSetLine(text, surroundings, grammar)) return text;
    const fit =
      !isNoise(text, grammar) &&
      (from > 0 || startsWell(text, surroundings, grammar)) &&
      (to < length || endsWell(text, surroundings, grammar)) &&
      holdsTogether(text, grammar) &&
      (clause ? isWholeClause(whole, clause, grammar) : standsAlone(text, surroundings, grammar)) &&
      !this.#isForeign(text);
    return fit ? text : undefined;
  }

  #qualityOf(text: string): number {
    const capitals = text.match(/\p{Lu}/gu)?.length ?? 0;
    const small = text.match(/\p{Ll}/gu)?.length ?? 0;
    const names = (text.match(NAME_OR_BLANK) ?? []).filter(
      (word) => !/^\p{L}/u.test(word) || this.grammar.language.isCommonWord(word) === false,
    );
    return (capitals > small ? IN_CAPITALS : 1) * PER_NAME ** names.length;
  }
}
