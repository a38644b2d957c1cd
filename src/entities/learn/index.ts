// Learns entity rules from example pairs, and writes them as a rule file for a person to accept. generalise.ts turns
// the examples into schemas (schema.ts). grow.ts widens each by the variants (variants.ts) that the memory supports, as
// occurrences.ts counts them. The thresholds in this folder are set directly, not fitted.
import type { Language } from "../../language/language.ts";
import { type LanguagePair, languageName } from "../../model/language-tag.ts";
import type { Progress } from "../../model/progress.ts";
import { Analyzer } from "../analyzer.ts";
import { parseRuleFile } from "../rule-file.ts";
import { describeCounterExample, describeScore, type RuleScore, scoreRules, type TextPair } from "../score.ts";
import { generalise } from "./generalise.ts";
import { grow } from "./grow.ts";
import { countMatches, meets, occurrencesOf, type Thresholds } from "./occurrences.ts";
import {
  type Both,
  type DirectedSchema,
  matchOf,
  otherSide,
  type RuleSchema,
  type SchemaPart,
  SIDES,
  type SideIndex,
  textOf,
} from "./schema.ts";

export interface LearningOptions extends Partial<Thresholds> {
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

const MAX_UNITS_TO_GROW_ON = 50_000;
const FILE_NAME = "the proposed rules";

const isConstant = ({ kind }: SchemaPart): boolean => kind === "constant";

/** A schema of constants is a glossary entry, and one that is a lone slot would claim every word or figure. */
function isGeneral({ parts }: RuleSchema): boolean {
  return parts.every((side) => !side.every(isConstant) && (side.length > 1 || side[0]?.kind === "choice"));
}

/** Two schemas may have named a table alike, and must not share its rows. */
function withOwnTables(schemas: readonly RuleSchema[]): RuleSchema[] {
  const taken = new Set<string>();
  return schemas.map((schema, at) => {
    const names = new Map([...schema.tables.keys()].map((role) => [role, taken.has(role) ? `${role}${at + 1}` : role]));
    for (const role of names.keys()) taken.add(role);
    const renamed = (parts: readonly SchemaPart[]): SchemaPart[] =>
      parts.map((part) => (part.kind === "choice" ? { ...part, role: names.get(part.role)! } : part));
    const tables = new Map([...schema.tables].map(([role, rows]) => [names.get(role)!, rows]));
    return { ...schema, tables, parts: [renamed(schema.parts[0]), renamed(schema.parts[1])] };
  });
}

/** The first rule to match wins, so an imprecise one goes last, and a long one before any that matches part of it. */
function inOrder(
  schemas: readonly RuleSchema[],
  side: SideIndex,
  units: readonly TextPair[],
  thresholds: Thresholds,
): DirectedSchema[] {
  const isWeak = (schema: RuleSchema): boolean =>
    !meets(countMatches(schema, side, occurrencesOf(schema, side, units)), { ...thresholds, minSupport: 0 });
  return schemas
    .map((schema) => ({ schema, side, weakness: Number(isWeak(schema)), length: schema.parts[side].length }))
    .sort(
      (a, b) => a.weakness - b.weakness || b.length - a.length || b.schema.examples.length - a.schema.examples.length,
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
  const thresholds = { minSupport, minPrecision };
  const codes = [languages[0].code, languages[1].code] as const;
  const sample = units?.filter((_, at) => at % Math.ceil(units.length / MAX_UNITS_TO_GROW_ON) === 0) ?? [];
  const seeds = generalise(examples);
  const schemas = withOwnTables(
    seeds.filter(isGeneral).map((seed, done, { length }) => {
      progress?.("Growing rules", done, length);
      return grow(seed, sample, thresholds);
    }),
  );
  const directed = SIDES.flatMap((side) => inOrder(schemas, side, sample, thresholds));
  const scores = units && (await scoresOf(proposalText(directed, codes, thresholds), languages, units));
  const text = proposalText(directed, codes, thresholds, scores);
  const rules = parseRuleFile(text, FILE_NAME).rules.map(({ line, match }, at): ProposedRule => {
    const { side } = directed[at]!;
    const { matches, support, precision, example, counterExample } = scores?.[at] ?? {};
    const pair = { from: codes[side], to: codes[otherSide(side)] };
    return { ...pair, line, match, matches, support, precision, example, counterExample };
  });
  return { text, rules, unused: seeds.filter((seed) => !isGeneral(seed)).flatMap((seed) => seed.examples) };
}

const HEADING = `# Rules proposed by "precedent rules learn". None is used until a person accepts it:
# change "Status: proposed" to "Status: accepted" below each rule that you want.
# Support counts the matches in the memory whose translation stands in the unit's target.`;

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

function tablesOf({ tables }: RuleSchema, names: Both<string>): string[] {
  return [...tables].flatMap(([role, rows]) =>
    SIDES.map((side) =>
      [`Table: ${role} in ${names[side]}`, ...rows.map((row) => `  ${row[1][0]} = ${row[side].join(" | ")}`)].join(
        "\n",
      ),
    ),
  );
}

function commentsOn(
  schema: RuleSchema,
  side: SideIndex,
  score: RuleScore | undefined,
  thresholds: Thresholds,
): string[] {
  const [given] = schema.examples as [Both<string>];
  const example = score?.example ?? { text: given[side], translation: given[otherSide(side)] };
  const isWeak = score?.precision != null && score.precision < thresholds.minPrecision;
  const count = schema.examples.length;
  return [
    `From ${count} example${count === 1 ? "" : "s"}; ${score ? describeScore(score) : "not tried on a memory"}.`,
    ...(isWeak ? ["Take care: the memory often translates these otherwise."] : []),
    `Example: "${example.text}" gives "${example.translation}"`,
    ...(score?.counterExample ? [`Counter-example: ${describeCounterExample(score.counterExample)}`] : []),
    ...schema.notes[side].map((note) => `From the memory: ${note}`),
  ].map((comment) => `# ${oneLine(comment)}`);
}

/** The rule file. `scores` has one for each rule, where there is a memory. */
function proposalText(
  rules: readonly DirectedSchema[],
  codes: Both<string>,
  thresholds: Thresholds,
  scores?: readonly RuleScore[],
): string {
  const names = [languageName(codes[0]), languageName(codes[1])] as const;
  const tables = [...new Set(rules.map(({ schema }) => schema))].flatMap((schema) => tablesOf(schema, names));
  const blocks = rules.map(({ schema, side }, at) =>
    [
      ...commentsOn(schema, side, scores?.[at], thresholds),
      `Direction: ${names[side]} to ${names[otherSide(side)]}`,
      `Match: ${matchOf(schema, side)}`,
      `Action: replace(${textOf(schema.parts[otherSide(side)], ({ role }) => `{${role}}`)})`,
      "Status: proposed",
    ].join("\n"),
  );
  return `${[HEADING, ...tables, ...blocks].join("\n\n")}\n`;
}
