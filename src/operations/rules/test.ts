import { Analyzer } from "../../entities/analyzer.ts";
import { type Origin, ruleTypeOf } from "../../entities/recognizer.ts";
import { languageCodeOf, type RuleFile } from "../../entities/rule-file.ts";
import { readRuleFile, requireApplicableRules } from "../../entities/rule-sources.ts";
import { type RuleScore, scoreRules, type TextPair } from "../../entities/score.ts";
import { readPairStyle } from "../../entities/style.ts";
import { loadLanguage } from "../../language/index.ts";
import { checkedPair } from "../../memory/languages.ts";
import { message } from "../../messages/index.ts";
import { type LanguagePair, sameLanguage } from "../../model/language-tag.ts";
import { UsageError } from "../../model/problem.ts";
import type { Span } from "../../model/segment.ts";
import { confirmedTexts } from "../job-memory.ts";

export interface RuleTesterOptions extends Partial<LanguagePair> {
  /** Paths of rule files. Their proposed rules run too. */
  readonly rules?: readonly string[];
  /** The path of a house style. */
  readonly style?: string;
  /** The path of a memory, on which rules are scored. */
  readonly memory?: string;
  readonly client?: string;
  /** Entity types whose shipped rules are left out. */
  readonly without?: readonly string[];
}

export interface TestedEntity extends Span {
  readonly text: string;
  readonly type: string;
  readonly fields: readonly { role: string; value: string }[];
  /** Null where no rule writes it. */
  readonly translation: string | null;
  readonly rule: Origin;
}

/** What the call leaves out is taken from the first `Direction` that fits the rest. */
function pairOf(files: readonly RuleFile[], { from, to }: Partial<LanguagePair>): LanguagePair {
  if (from && to) return checkedPair({ from, to });
  for (const rule of files.flatMap(({ rules }) => rules)) {
    const [source, target] = [from ?? languageCodeOf(rule.from), to ?? languageCodeOf(rule.to)];
    if (source && target && !sameLanguage(source, target)) return checkedPair({ from: source, to: target });
  }
  throw new UsageError(message("learn.needs-languages"));
}

/** Shows what rules do to a text, and how they fare on a memory. */
export class RuleTester {
  readonly languages: LanguagePair;
  readonly #source: Analyzer;
  readonly #target: Analyzer;
  readonly #units: readonly TextPair[];
  readonly #paths: readonly string[];

  private constructor(pair: LanguagePair, [source, target]: Analyzer[], units: TextPair[], paths: readonly string[]) {
    this.languages = pair;
    this.#source = source!;
    this.#target = target!;
    this.#units = units;
    this.#paths = paths;
  }

  static async open(options: RuleTesterOptions): Promise<RuleTester> {
    const { rules: paths = [], memory, without } = options;
    const files = await Promise.all(paths.map(readRuleFile));
    const held = memory ? await confirmedTexts(memory, options) : undefined;
    const pair = held?.languages ?? pairOf(files, options);
    for (const file of files) requireApplicableRules(file, pair, { withProposed: true });
    const languages = await Promise.all([loadLanguage(pair.from), loadLanguage(pair.to)]);
    const style = await readPairStyle(options.style, pair, files);
    const analyzers = await Promise.all(
      languages.map((language, at) =>
        Analyzer.load(language, languages[1 - at]!.code, files, { style, without, withProposed: true }),
      ),
    );
    return new RuleTester(pair, analyzers, held?.units ?? [], paths);
  }

  entities(text: string): TestedEntity[] {
    return this.#source.findings(text).map(({ entity, origin }) => ({
      text: entity.text,
      start: entity.start,
      end: entity.end,
      type: ruleTypeOf(entity),
      fields: entity.fields.map(({ role, value }) => ({ role, value })),
      translation: this.#target.write(entity, this.#source) ?? null,
      rule: origin,
    }));
  }

  /** The rules of the given files, or else the shipped ones, in both directions. */
  scores(): (RuleScore & LanguagePair)[] {
    const { from, to } = this.languages;
    const turned = this.#units.map(([source, target]): TextPair => [target, source]);
    return [
      ...scoreRules(this.#source, this.#target, this.#units).map((score) => ({ from, to, ...score })),
      ...scoreRules(this.#target, this.#source, turned).map((score) => ({ from: to, to: from, ...score })),
    ].filter(({ file }) => this.#paths.length === 0 || this.#paths.includes(file));
  }
}
