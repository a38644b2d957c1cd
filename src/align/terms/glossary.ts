import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import type { Span } from "../../model/segment.ts";
import { forbiddenSideOf, type Term } from "../../model/term.ts";
import type { Hint } from "../words/index.ts";
import { TermIndex } from "./term-index.ts";
import { endOfWording, isSameWording, type Word, wordsOfItems, wordsOfText } from "./wording.ts";

export interface TermMatch {
  /** Places in `items`, inclusive. */
  readonly first: number;
  readonly last: number;
  readonly term: Term;
}

export interface ForbiddenUse extends Span {
  readonly term: Term;
}

/** The terms of one direction, matched in any inflection and letter case. */
export class Glossary {
  readonly terms: readonly Term[];
  readonly #source: Analyzer;
  readonly #target: Analyzer;
  readonly #usable: readonly Term[];
  readonly #usableBySource: TermIndex;
  readonly #refusedByTarget: TermIndex;

  constructor(terms: Iterable<Term>, source: Analyzer, target: Analyzer) {
    this.terms = [...terms];
    this.#source = source;
    this.#target = target;
    this.#usable = ["accepted", "proposed"].flatMap((wanted) => this.terms.filter(({ status }) => status === wanted));
    this.#usableBySource = new TermIndex(this.#usable, "source", source);
    const refused = this.terms.filter((term) => term.status === "rejected" || forbiddenSideOf(term) === "target");
    this.#refusedByTarget = new TermIndex(refused, "target", target);
  }

  get hasAcceptedTerms(): boolean {
    return this.#usable[0]?.status === "accepted";
  }

  /** Every accepted or proposed term whose source stands in the text; overlapping ones too; accepted ones first. */
  find({ items }: Analysis): TermMatch[] {
    if (this.#usableBySource.isEmpty) return [];
    const words = wordsOfItems(items, this.#source);
    const isItemEdge = (after: number): boolean => words[after]?.place !== words[after + 1]?.place;
    return this.#usableBySource
      .within(words)
      .filter(({ from, to }) => isItemEdge(from - 1) && isItemEdge(to))
      .filter(
        ({ from, to, term }) => term.status === "accepted" || !this.#refuses(words.slice(from, to + 1), term.target),
      )
      .map(({ from, to, term }) => ({ first: words[from]!.place, last: words[to]!.place, term }))
      .sort((a, b) => Number(b.term.status === "accepted") - Number(a.term.status === "accepted"));
  }

  /** Where a target text has the term's target. */
  placesOf(term: Term, { items }: Analysis): Span[] {
    const wording = wordsOfText(term.target, this.#target);
    const words = wordsOfItems(items, this.#target);
    return words.flatMap(({ start }, from) => {
      const to = endOfWording(wording, words, from);
      return to === undefined ? [] : [{ start, end: words[to]!.end }];
    });
  }

  /** Whether these target words are a forbidden or rejected translation of these source words. */
  forbids(source: readonly Item[], target: string): boolean {
    return !this.#refusedByTarget.isEmpty && this.#refuses(wordsOfItems(source, this.#source), target);
  }

  /** The forbidden wordings of a translation. One that names a source is forbidden only where that source stands. */
  forbiddenIn(source: Analysis, target: Analysis): ForbiddenUse[] {
    if (this.#refusedByTarget.isEmpty) return [];
    const targets = wordsOfItems(target.items, this.#target);
    const hasSourceOf = (term: Term): boolean => {
      const [wording, words] = [wordsOfText(term.source, this.#source), wordsOfItems(source.items, this.#source)];
      return words.some((_, from) => endOfWording(wording, words, from) !== undefined);
    };
    return this.#refusedByTarget
      .within(targets)
      .filter(({ term }) => term.status === "forbidden" && (!term.source || hasSourceOf(term)))
      .map(({ from, to, term }) => ({ start: targets[from]!.start, end: targets[to]!.end, term }));
  }

  /** Whether the glossary has this pair, whatever its status, or an accepted translation of its source. */
  settles(source: string, target: string): boolean {
    const [sources, targets] = [wordsOfText(source, this.#source), wordsOfText(target, this.#target)];
    const isAnswer = (term: Term): boolean =>
      term.status === "accepted" || isSameWording(wordsOfText(term.target, this.#target), targets);
    return this.#usableBySource.exactly(sources).some(isAnswer) || this.#refuses(sources, target);
  }

  /** Lemma pairs for `WordAligner.train`. */
  hints(): Hint[] {
    const lemmas = (text: string, analyzer: Analyzer): string[] =>
      wordsOfText(text, analyzer).map(({ lemma }) => lemma);
    return this.#usable.map(({ source, target }) => [lemmas(source, this.#source), lemmas(target, this.#target)]);
  }

  #refuses(source: readonly Word[], target: string): boolean {
    return (
      !this.#refusedByTarget.isEmpty &&
      this.#refusedByTarget
        .exactly(wordsOfText(target, this.#target))
        .some((term) => !term.source || isSameWording(wordsOfText(term.source, this.#source), source))
    );
  }
}
