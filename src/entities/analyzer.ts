// Entities are dates, amounts, references and names, found and written by rules. `Analyzer` is the way in: it turns a
// text into words, punctuation and entities.
//
// rule-file.ts parses rule files, rule-sources.ts reads the shipped ones and the user's, and style.ts reads a house
// style. rule-set.ts compiles them, through pattern.ts and matcher.ts. recognizer.ts runs them, the shipped ones by
// automaton/. fields.ts, numbers.ts and templates.ts read and write an entity's values. score.ts tries rules on a
// memory, and learn/ proposes new ones. label.ts finds the number that opens a segment. spellings.ts reads the words
// between entities.
import { type LanguageOptions, loadLanguage, optionsOf } from "../language/index.ts";
import type { Language } from "../language/language.ts";
import { cleanText, cleanView, isSurelyClean } from "../model/clean-text.ts";
import type { Entity, Field } from "../model/entity.ts";
import { textAt } from "../model/segment.ts";
import type { TaggedToken } from "../model/token.ts";
import { cachedByWord } from "../util/cache.ts";
import { digest } from "../util/digest.ts";
import { FieldCodec, type Written, writeTime } from "./fields.ts";
import { type Finding, NameBoundaries, type Origin, Recognizer, ruleTypeOf } from "./recognizer.ts";
import type { RuleFile } from "./rule-file.ts";
import { loadRules, type RuleOptions, type RuleSet } from "./rule-set.ts";
import { type Spellings, spellingsOf } from "./spellings.ts";
import { GROUP_MARK } from "./style.ts";
import { type Filling, fillTemplate } from "./templates.ts";

/** What a comparison counts in: a word, a punctuation mark or a whole entity. */
export type Item = TaggedToken | Entity;

export interface Analysis {
  readonly text: string;
  readonly items: readonly Item[];
  readonly entities: readonly Entity[];
}

/** All that another thread needs to make the same analyzer. */
export interface AnalyzerRecipe {
  readonly code: string;
  readonly pack?: LanguageOptions;
  readonly partner?: string;
  readonly userRules: readonly RuleFile[];
  readonly options: RuleOptions;
}

/** Entities of these types are the same in every language; a registered name is not translated. */
export const KEPT_AS_WRITTEN = new Set(
  "company person address email url identifier case code fraction blank".split(" "),
);

export function writtenField(entity: Entity, { role, value, start, end }: Field): Written {
  const text = cleanText(entity.text.slice(start - entity.start, end - entity.start));
  return {
    role,
    value,
    text,
    padded: text.startsWith("0") || /(?<!\d)\d\d[./-] ?\d\d(?!\d)/.test(cleanText(entity.text)),
  };
}

/** Some 20,000 sentences, so that an import of that size analyses each of them once. */
const RECENT_CHARACTERS = 2_500_000;

/** A language with its entity rules: turns text into items, and writes another language's entities. */
export class Analyzer {
  readonly language: Language;
  readonly codec: FieldCodec;
  /** Caches made under another stamp are rebuilt. */
  readonly stamp: string;
  readonly recipe: AnalyzerRecipe;
  readonly #rules: RuleSet;
  readonly #recognizer: Recognizer;
  readonly #spellings: Spellings;
  #recent: ((text: string) => Analysis) | undefined;

  private constructor(language: Language, rules: RuleSet, recipe: AnalyzerRecipe) {
    const { style } = recipe.options;
    const { conventions, code } = language;
    const groupMark = GROUP_MARK.marks.get(style?.get(code)?.get(GROUP_MARK.key) ?? "");
    this.language = language;
    this.codec = new FieldCodec(groupMark ? { ...conventions, groupMark } : conventions, rules.tables);
    this.stamp = digest(`${language.stamp}\n${rules.text}`).slice(0, 16);
    this.recipe = recipe;
    this.#rules = rules;
    this.#spellings = spellingsOf(language);
    this.#recognizer = new Recognizer(rules.finders, this.codec, new NameBoundaries(language, rules.tables));
  }

  /** `partner` is the other language of the pair; it decides which of the user's rules apply. */
  static async load(
    language: Language,
    partner?: string,
    userRules: readonly RuleFile[] = [],
    options: RuleOptions = {},
  ): Promise<Analyzer> {
    const recipe = { code: language.code, pack: optionsOf(language), partner, userRules, options };
    return new Analyzer(language, await loadRules(language, partner, userRules, options), recipe);
  }

  static async from({ code, pack, partner, userRules, options }: AnalyzerRecipe): Promise<Analyzer> {
    return Analyzer.load(await loadLanguage(code, pack), partner, userRules, options);
  }

  get hasUserRules(): boolean {
    return this.#rules.hasUserRules;
  }

  entities(text: string): Entity[] {
    return this.findings(text).map(({ entity }) => entity);
  }

  /** Each entity with the rule that found it. */
  findings(text: string): Finding[] {
    if (isSurelyClean(text)) return this.#recognizer.find(text);
    const clean = cleanView(text);
    const findings = this.#recognizer.find(clean.text);
    if (clean.text === text) return findings;
    return findings.map(({ entity, origin }) => {
      const span = clean.inOriginal(entity);
      return { entity: { ...span, text: textAt(text, span), fields: entity.fields.map(clean.inOriginal) }, origin };
    });
  }

  /** The rules that find entities, in their order. */
  get origins(): Origin[] {
    return this.#rules.finders.map(({ origin }) => origin);
  }

  /** From now on it remembers its latest analyses, for work that meets the same texts again. */
  withCache(): this {
    this.#recent ??= cachedByWord(
      (text) => this.analyzeOnce(text),
      RECENT_CHARACTERS,
      (text) => text.length + 20,
    );
    return this;
  }

  analyze(text: string): Analysis {
    return this.#recent?.(text) ?? this.analyzeOnce(text);
  }

  /** For a text that will not come again, and that the cache should not keep. */
  analyzeOnce(text: string): Analysis {
    const entities = this.entities(text);
    const items = this.#spellings.tagAround(text, entities);
    const at = entities.at(-1)?.end ?? 0;
    // The full stop of a final `r.` or `Ltd.` also ends the sentence.
    if (at > 0 && text[at - 1] === "." && cleanText(text.slice(at)) === "") {
      items.push({ kind: "punctuation", text: ".", start: at, end: at, lemma: ".", wordClass: "PUNCT" });
    }
    return { text, items, entities };
  }

  /** Read out of context, so that one spelling always has one lemma: the exact index depends on that. */
  reading(word: string): Reading {
    const { lemma, wordClass } = this.#spellings.read("word", word);
    return { lemma, wordClass };
  }

  /** An entity of another language as this one writes it by convention; undefined where no rule says how. */
  write(entity: Entity, from: Analyzer): string | undefined {
    if (entity.type === "time") return writeTime(entity);
    const replacement = from.#rules.replacements.get(ruleTypeOf(entity));
    const templates = this.#rules.templates.get(entity.type);
    const kept = KEPT_AS_WRITTEN.has(entity.type) ? cleanText(entity.text) : undefined;
    if (!replacement && !templates) return kept;
    const fields: (Field & { text: string })[] = [];
    for (const field of entity.fields.filter(({ role }) => role !== "ending")) {
      const text = this.codec.write(writtenField(entity, field), from.codec)?.text;
      if (text === undefined) return kept;
      fields.push({ ...field, text });
    }
    if (replacement) return replacement.fill(fields);
    const values = new Map(fields.map((field) => [field.role, this.#filling(field)]));
    // A template has one place for a role, and would lose the second field that has it.
    if (values.size < fields.length) return kept;
    for (const template of templates ?? []) {
      const text = fillTemplate(template, values);
      if (text !== undefined) return text;
    }
    return kept;
  }

  #filling({ role, value, text }: Field & { text: string }): Filling {
    const { tables, columns } = this.#rules;
    return (column) => (column && tables.get(role)?.get(value)?.[columns.get(role)?.indexOf(column) ?? 0]) || text;
  }
}

export type Reading = Pick<TaggedToken, "lemma" | "wordClass">;
