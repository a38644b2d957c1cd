// Terminology. This file has the glossary of one direction and the starter terms that the language packs ship.
// matching.ts finds terms in a text, and extract/ proposes new ones from a memory's units.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { Span } from "../../model/segment.ts";
import { forbiddenSideOf, reversedTerm, type Term } from "../../model/term.ts";
import type { Hint } from "../words/index.ts";
import { endOfWording, isSameWording, TermIndex, type TermWord, wordsOfItems, wordsOfText } from "./matching.ts";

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
    const clean = this.terms.map((term) => ({
      ...term,
      source: cleanText(term.source),
      target: cleanText(term.target),
    }));
    this.#usable = ["accepted", "proposed"].flatMap((wanted) => clean.filter(({ status }) => status === wanted));
    this.#usableBySource = new TermIndex(this.#usable, "source", source);
    const refused = clean.filter((term) => term.status === "rejected" || forbiddenSideOf(term) === "target");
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

  #refuses(source: readonly TermWord[], target: string): boolean {
    return (
      !this.#refusedByTarget.isEmpty &&
      this.#refusedByTarget
        .exactly(wordsOfText(target, this.#target))
        .some((term) => !term.source || isSameWording(wordsOfText(term.source, this.#source), source))
    );
  }
}

export const STARTER_ORIGIN = "starter glossary";

/** A pack's `glossary.xx.tsv` has a term of its own language and one of `xx` on each line. */
async function shippedBy(own: Language, other: Language): Promise<Term[]> {
  const file = new URL(`glossary.${other.code}.tsv`, own.folder);
  if (!existsSync(file)) return [];
  const lines = (await readFile(file, "utf8")).split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => {
    const [source = "", target = ""] = line.split("\t");
    return { source, target, status: "proposed", origin: STARTER_ORIGIN };
  });
}

/** The terms that either pack ships for the pair. */
export async function starterTerms(source: Language, target: Language): Promise<Term[]> {
  return [...(await shippedBy(source, target)), ...(await shippedBy(target, source)).map(reversedTerm)];
}
