import type { Language } from "../../language/language.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import type { Progress } from "../../model/progress.ts";
import { Analyzer } from "../analyzer.ts";
import { parseRuleFile } from "../rule-file.ts";
import { type RuleScore, scoreRules, type TextPair } from "../score.ts";
import { type Both, type DirectedFrame, type Frame, otherSide, type Part, SIDES, type Side } from "./frame.ts";
import { generalise } from "./generalise.ts";
import { grow } from "./grow.ts";
import { proposalText } from "./proposal.ts";
import { type Bar, clears, hitsOf, tallyOf } from "./trial.ts";

export interface LearningOptions extends Partial<Bar> {
  /** Translated units, on which the rules are grown and scored. */
  readonly units?: readonly TextPair[];
  readonly progress?: Progress;
}

export interface ProposedRule extends LanguagePair, Partial<Omit<RuleScore, "file" | "isProposed">> {
  readonly line: number;
  readonly match: string;
}

export interface Proposal {
  /** A rule file whose rules are all `Status: proposed`. */
  readonly text: string;
  readonly rules: readonly ProposedRule[];
  /** Examples that gave no rule, since nothing in them is copied or varies. */
  readonly unused: readonly TextPair[];
}

const MOST_UNITS_TO_GROW_ON = 50_000;
const FILE_NAME = "the proposed rules";

const isConstant = ({ kind }: Part): boolean => kind === "constant";

/** A frame of constants is a glossary entry, and one that is a lone slot would claim every word or figure. */
function isGeneral({ parts }: Frame): boolean {
  return parts.every((side) => !side.every(isConstant) && (side.length > 1 || side[0]?.kind === "choice"));
}

/** Two frames may have named a table alike, and must not share its rows. */
function withOwnTables(frames: readonly Frame[]): Frame[] {
  const taken = new Set<string>();
  return frames.map((frame, at) => {
    const names = new Map([...frame.tables.keys()].map((role) => [role, taken.has(role) ? `${role}${at + 1}` : role]));
    for (const role of names.keys()) taken.add(role);
    const renamed = (parts: readonly Part[]): Part[] =>
      parts.map((part) => (part.kind === "choice" ? { ...part, role: names.get(part.role)! } : part));
    const tables = new Map([...frame.tables].map(([role, rows]) => [names.get(role)!, rows]));
    return { ...frame, tables, parts: [renamed(frame.parts[0]), renamed(frame.parts[1])] };
  });
}

/** The first rule to match wins, so an imprecise one goes last, and a long one before any that matches part of it. */
function inOrder(frames: readonly Frame[], side: Side, units: readonly TextPair[], bar: Bar): DirectedFrame[] {
  const isWeak = (frame: Frame): boolean =>
    !clears(tallyOf(frame, side, hitsOf(frame, side, units)), { ...bar, minSupport: 0 });
  return frames
    .map((frame) => ({ frame, side, weakness: Number(isWeak(frame)), length: frame.parts[side].length }))
    .sort(
      (a, b) => a.weakness - b.weakness || b.length - a.length || b.frame.examples.length - a.frame.examples.length,
    );
}

/** The file's own figures come from the engine that will run it. */
async function scoresOf(text: string, [a, b]: Both<Language>, units: readonly TextPair[]): Promise<RuleScore[]> {
  const files = [parseRuleFile(text, FILE_NAME)];
  const options = { without: "all", withProposed: true } as const;
  const first = await Analyzer.load(a, b.code, files, options);
  const second = await Analyzer.load(b, a.code, files, options);
  const turned = units.map(([source, target]): TextPair => [target, source]);
  return [...scoreRules(first, second, units), ...scoreRules(second, first, turned)];
}

/** Proposes rules for both directions from example pairs. It takes nothing from the shipped rules. */
export async function proposeRules(
  examples: readonly TextPair[],
  languages: Both<Language>,
  { units, progress, minSupport = 2, minPrecision = 0.8 }: LearningOptions = {},
): Promise<Proposal> {
  const bar = { minSupport, minPrecision };
  const codes = [languages[0].code, languages[1].code] as const;
  const sample = units?.filter((_, at) => at % Math.ceil(units.length / MOST_UNITS_TO_GROW_ON) === 0) ?? [];
  const seeds = generalise(examples);
  const frames = withOwnTables(
    seeds.filter(isGeneral).map((seed, done, { length }) => {
      progress?.("Growing rules", done, length);
      return grow(seed, sample, bar);
    }),
  );
  const directed = SIDES.flatMap((side) => inOrder(frames, side, sample, bar));
  const scores = units && (await scoresOf(proposalText(directed, codes, bar), languages, units));
  const text = proposalText(directed, codes, bar, scores);
  const rules = parseRuleFile(text, FILE_NAME).rules.map(({ line, match }, at): ProposedRule => {
    const { side } = directed[at]!;
    const { matches, support, precision, example, counterExample } = scores?.[at] ?? {};
    const pair = { from: codes[side], to: codes[otherSide(side)] };
    return { ...pair, line, match, matches, support, precision, example, counterExample };
  });
  return { text, rules, unused: seeds.filter((seed) => !isGeneral(seed)).flatMap((seed) => seed.examples) };
}
