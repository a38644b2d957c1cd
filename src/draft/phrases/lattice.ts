// Phrase-based translation of a run of words, which repair and tiling share. This file gathers the translation options
// (option.ts) for each place of the input. decode.ts searches for the best sequence of them, assemble.ts makes it a
// text with gaps, meaning.ts refuses a phrase that changes the meaning, and weights.ts holds the numbers.

import type { Lexicon } from "../../align/memory-alignment.ts";
import type { Evidence, Phrase } from "../../align/phrases/phrase-table.ts";
import { FUNCTION, type Symbols, symbolsOf } from "../../align/phrases/symbols.ts";
import type { TermMatch } from "../../align/terms/glossary.ts";
import type { Direction } from "../../checks/direction.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { labelOf } from "../../entities/label.ts";
import { message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { gap } from "../../model/gap.ts";
import { inCaseOf, isAllCapitals } from "../../model/letter-case.ts";
import { type Span, textAt } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { inNumberOf } from "../edit/inflection.ts";
import { recased } from "../edit/letter-case.ts";
import { repairEntities } from "../entities/repair.ts";
import { writtenEntity } from "../names/translate.ts";
import { keepsMeaning } from "./meaning.ts";
import { type OptionText, oddsFor, oddsOf, scoreOf, type TranslationOption } from "./option.ts";
import { SCORE_WEIGHTS } from "./weights.ts";

/** All that is known of a memory in one direction, for drafting. */
export interface DraftContext extends Direction {
  readonly lexicon: Lexicon;
}

const NO_FORMS = new Uint32Array(0);
const TRUST_IN = { term: 0.95, "proposed term": 0.45, rule: 0.8, copy: 0.7, mark: 0.9 };
// An accepted term must win over any phrase of the memory; a proposed one only over a rare phrase.
const SCORE_OF = { term: 12, "proposed term": -2, rule: -2.5, copy: -1, mark: -2 };

/** Marks, terms and references come again in sentence after sentence. */
const formsOfAnalyzer = new WeakMap<Analyzer, (text: string) => Uint32Array>();
const CHARACTERS_KEPT = 100_000;

/** Every option that could translate a part of one input, found when it is first asked for. */
export class Lattice {
  readonly input: Analysis;
  readonly symbols: Symbols;
  readonly context: DraftContext;
  readonly #terms: () => readonly TermMatch[];
  readonly #options: (readonly TranslationOption[] | undefined)[] = [];

  constructor(input: Analysis, context: DraftContext) {
    this.input = input;
    this.context = context;
    this.symbols = symbolsOf(input.items, context.source.language);
    this.#terms = lazy(() => context.glossary.find(input));
  }

  spanOf(start: number, end: number): Span {
    const { items } = this.input;
    return { start: items[start]!.start, end: items[end - 1]!.end };
  }

  formsOf(text: string): Uint32Array {
    const analyzer = this.context.target;
    if (!formsOfAnalyzer.has(analyzer)) {
      const read = (words: string) => symbolsOf(analyzer.analyze(words).items, analyzer.language).forms.slice();
      formsOfAnalyzer.set(
        analyzer,
        cachedByWord(read, CHARACTERS_KEPT, (words) => words.length + 20),
      );
    }
    return formsOfAnalyzer.get(analyzer)!(text);
  }

  /** Never empty: an item that nothing translates is a gap. */
  optionsAt(start: number): readonly TranslationOption[] {
    this.#options[start] ??= this.#gather(start);
    return this.#options[start];
  }

  gapAt(start: number, end: number): TranslationOption {
    const wording = (): OptionText => ({ text: gap(textAt(this.input.text, this.spanOf(start, end))), warnings: [] });
    return {
      start,
      end,
      origin: "gap",
      forms: NO_FORMS,
      score: SCORE_WEIGHTS.gap * (end - start),
      odds: Number.NEGATIVE_INFINITY,
      wording,
    };
  }

  /** Punctuation or numbering, as it stands. */
  marksAt(start: number, end: number, score = SCORE_OF.mark): TranslationOption {
    const text = textAt(this.input.text, this.spanOf(start, end)) || this.input.items[start]!.text;
    return this.#fixed(start, end, "mark", { text, warnings: [] }, score);
  }

  /** A name or an abbreviation, as it stands. */
  copyOf(start: number, end: number): TranslationOption {
    const text = textAt(this.input.text, this.spanOf(start, end));
    return this.#fixed(start, end, "copy", { text, evidence: message("evidence.name"), warnings: [] });
  }

  #gather(start: number): TranslationOption[] {
    const { items } = this.input;
    const item = items[start]!;
    const labelEnd = start === 0 ? items.findIndex((one) => one.start >= labelOf(this.input).text.length) : 0;
    if (labelEnd > 0) return [this.marksAt(0, labelEnd, SCORE_OF.term * labelEnd), this.gapAt(0, 1)];

    const options = this.#terms()
      .filter(({ first }) => first === start)
      .map((match) => this.#termOption(match));
    const isConjunction = item.kind === "word" && item.wordClass === "CCONJ";
    const mayVanish = (this.symbols.kinds[start] === FUNCTION && !isConjunction) || item.text === ",";
    const binding = this.#terms().filter(({ last, term }) => term.status === "accepted" && last >= start);
    for (const phrase of this.context.lexicon.phrases.phrasesAt(this.symbols, start)) {
      const isWanted = phrase.forms.length === 0 ? mayVanish : phrase.end - start > 1 || item.kind !== "punctuation";
      if (isWanted && (binding.length === 0 || !this.#cutsTerm(phrase, binding)))
        options.push(new PhraseOption(phrase, this));
    }
    if (item.kind === "punctuation") return options.concat(this.marksAt(start, start + 1));
    const isAbbreviation = options.length === 0 && /^\p{Lu}{1,6}$/u.test(item.text) && !isAllCapitals(this.input.text);
    const written =
      item.kind === "entity" ? this.#ruleOption(start, item) : isAbbreviation && this.copyOf(start, start + 1);
    if (written) options.push(written);
    options.push(this.gapAt(start, start + 1));
    return options;
  }

  /** The glossary goes before the memory: a phrase that touches an accepted term must hold its translation. */
  #cutsTerm(phrase: Phrase, binding: readonly TermMatch[]): boolean {
    const touched = binding.filter(({ first }) => first < phrase.end);
    if (touched.length === 0) return false;
    const { glossary, target } = this.context;
    const words = target.analyze(phrase.evidence().target);
    const holds = ({ term }: TermMatch): boolean => glossary.placesOf(term, words).length > 0;
    return touched.some(
      (match) => !touched.some((other) => other.first <= match.first && other.last >= match.last && holds(other)),
    );
  }

  #fixed(
    start: number,
    end: number,
    origin: keyof typeof TRUST_IN,
    wording: OptionText,
    score = SCORE_OF[origin] + (origin === "term" ? SCORE_OF.term * (end - start) : 0),
  ): TranslationOption {
    return {
      start,
      end,
      origin,
      forms: this.formsOf(wording.text),
      score,
      odds: oddsFor(TRUST_IN[origin]),
      wording: () => wording,
    };
  }

  #termOption({ first, last, term }: TermMatch): TranslationOption {
    const source = this.spanOf(first, last + 1);
    const text = inNumberOf(this.input, source, { text: term.target, translates: term.source }, this.context);
    const isAccepted = term.status === "accepted";
    const pair = { source: term.source, target: term.target };
    const warnings = isAccepted
      ? []
      : [warning("term", message("draft.proposed-term", pair), source, { start: 0, end: text.length })];
    const evidence = message("evidence.glossary", pair);
    return this.#fixed(first, last + 1, isAccepted ? "term" : "proposed term", {
      text: this.recased(text, source, term.source, false),
      evidence,
      warnings,
    });
  }

  #ruleOption(start: number, entity: Entity): TranslationOption | undefined {
    const text = writtenEntity(entity, this.input, this.context);
    return text === undefined
      ? undefined
      : this.#fixed(start, start + 1, "rule", {
          text,
          evidence: message("evidence.rule", { type: entity.type }),
          warnings: [],
        });
  }

  recased(text: string, source: Span, translated: string, opensSentence: boolean): string {
    const opensInput = !/\p{L}{2}/u.test(this.input.text.slice(0, source.start));
    const input = { text: textAt(this.input.text, source), opensSentence: opensInput };
    const cased = recased(text, { text: translated, opensSentence }, input, this.context.target.language);
    const opensLaterSentence = this.input.items.some(({ text: mark, end }) => mark === "." && end + 1 === source.start);
    return opensLaterSentence && !opensInput ? inCaseOf(input.text.charAt(0), cased) : cased;
  }
}

/** A phrase of the memory as an option. Few are ever chosen, and fewer still are worded. */
class PhraseOption implements TranslationOption {
  readonly start: number;
  readonly end: number;
  readonly origin = "phrase";
  readonly forms: Uint32Array;
  readonly score: number;
  readonly odds: number;
  readonly phrase: Phrase;
  readonly #lattice: Lattice;
  #fitted: { readonly text: string; readonly found: Evidence } | false | undefined;
  #wording: OptionText | undefined;

  constructor(phrase: Phrase, lattice: Lattice) {
    this.start = phrase.start;
    this.end = phrase.end;
    this.forms = phrase.forms;
    this.score = scoreOf(phrase);
    this.odds = oddsOf(phrase);
    this.phrase = phrase;
    this.#lattice = lattice;
  }

  isUsable(): boolean {
    this.#fitted ??= this.#fit();
    return this.#fitted !== false;
  }

  wording(): OptionText | undefined {
    if (this.#wording || !this.isUsable() || !this.#fitted) return this.#wording;
    const { text, found } = this.#fitted;
    const { seen, support } = this.phrase;
    const pair = { unit: found.unit, source: found.source, target: found.target };
    this.#wording = {
      text: this.#lattice.recased(
        text,
        this.#lattice.spanOf(this.start, this.end),
        found.source,
        found.opensSentence(),
      ),
      evidence:
        seen > 1
          ? message("evidence.frequent-phrase", { ...pair, support, count: seen })
          : message("evidence.phrase", pair),
      warnings: [],
      translates: found.source,
    };
    return this.#wording;
  }

  /** Its translation with the input's entities in it, unless that would say something else than the input. */
  #fit(): { text: string; found: Evidence } | false {
    const { input, context } = this.#lattice;
    const found = this.phrase.evidence();
    const words = textAt(input.text, this.#lattice.spanOf(this.start, this.end));
    const items = input.items.slice(this.start, this.end);
    if (context.glossary.forbids(items, found.target)) return false;
    const text = items.some(({ kind }) => kind === "entity") ? repairEntities(words, found, context) : found.target;
    return text !== undefined && keepsMeaning(words, text, context) && { text, found };
  }
}
