import type { Direction } from "../checks/direction.ts";
import { ALMOST_IDENTICAL, sameText } from "../compare/match-score.ts";
import { cleanSegment, cleanUnit, cleanView, withOriginalSpans } from "../model/clean-text.ts";
import { UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import type { Unit } from "../model/unit.ts";
import type { Match, Search } from "../search/closest.ts";
import { type Attempt, attemptsAt, type Choice, checked, exampleOf, warningsOfMatch } from "./choose.ts";
import { codesAsInExample, placeCodes, sameCodes } from "./codes.ts";
import type { DefinedTerms } from "./defined-terms.ts";
import { Draft } from "./draft.ts";
import { doubtsAboutFigures } from "./input-doubts.ts";
import { locatorFor } from "./locate.ts";
import { EXAMPLES_RANKED, EXAMPLES_TRIED, type Ranking } from "./ranking/order.ts";
import { isOpen, tunedChoice } from "./ranking/tuned.ts";
import { unrepairedExample } from "./repair/repair.ts";
import { type DraftContext, Lattice } from "./tile/lattice.ts";

export interface SuggestOptions {
  /** The lowest score of an example. The default is 0.5. At 1, only identical segments are drafted. */
  readonly min?: number;
  /** With `false`, the closest unit's target comes back unchanged, and nothing is tiled. */
  readonly repair?: boolean;
  readonly measure?: "linguistic" | "words";
}

/** What a suggester needs of a memory, with units turned to run in its direction. Each part loads on first use. */
export interface Examples {
  closest(text: string, measure: "linguistic" | "words", search: Search): Promise<Match[]>;
  unit(id: number): Promise<Unit | undefined>;
  direction(): Promise<Direction>;
  draftContext(): Promise<DraftContext>;
  /** What `tune` has learned for this direction. */
  ranking?(): Promise<Ranking | undefined>;
}

export const MAX_SEGMENT_LENGTH = 20_000;
const SKELETONS: Search = { min: 0.35, limit: 2 };

export function choiceFor(text: string, matches: readonly Match[], examples: Examples, min: number): Choice {
  const distant = (): Promise<Match[]> => examples.closest(text, "linguistic", SKELETONS);
  return { matches, mayTile: min < 1, distant, unitOf: examples.unit };
}

function nothingFor({ text }: Segment, warnings: Warning[] = []): Suggestion {
  return { source: text, target: null, score: 0, kind: "none", warnings, repairs: [], codes: [], alternatives: [] };
}

function unanalysed(input: Segment, match: Match): Attempt {
  const draft = new Draft(match.unit.target.text);
  if (!sameText(input.text, match.unit.source.text)) {
    draft.warn({ kind: "difference", message: "the example differs from the source, and its target is unchanged" });
  }
  for (const warning of warningsOfMatch(match)) draft.warn(warning);
  return { match, draft: draft.finish() };
}

function kindOf(input: Segment, { match, draft, isTiled }: Attempt): Suggestion["kind"] {
  if (isTiled) return "tiled";
  if (!match || draft.text !== match.unit.target.text) return "repaired";
  if (match.unit.reference) return "fuzzy";
  return sameText(input.text, match.unit.source.text) && sameCodes(input, match.unit.source) ? "exact" : "fuzzy";
}

function finished(input: Segment, attempt: Attempt, matches: readonly Match[], workshop?: DraftContext): Suggestion {
  const { match, draft } = attempt;
  const known = match && draft.moved && codesAsInExample(input, match.unit, draft.moved);
  const placed = known
    ? { codes: known, warnings: [] }
    : placeCodes(input, draft.text, locatorFor(input.text, draft.text, workshop));
  const isTranslated = match !== undefined && kindOf(input, attempt) === "exact";
  const doubts =
    workshop && !isTranslated ? doubtsAboutFigures(input, workshop.source.analyze(input.text), workshop.source) : [];
  const isNew = ({ unit }: Match, at: number): boolean =>
    ![match, ...matches.slice(0, at)].some((other) => other?.unit.target.text === unit.target.text);
  return {
    source: input.text,
    target: draft.text,
    score: Math.max(match?.score ?? 0, ...matches.map(({ score }) => score)),
    kind: kindOf(input, attempt),
    warnings: [...draft.warnings, ...placed.warnings, ...doubts],
    repairs: draft.repairs,
    codes: placed.codes,
    ...(match && { example: exampleOf(match) }),
    alternatives: matches.filter(isNew).map(exampleOf),
  };
}

/** 100% means identical, codes too. */
function withCodesCounted(input: Segment, matches: readonly Match[], min: number): Match[] {
  return matches
    .map((match) =>
      sameCodes(input, match.unit.source) ? match : { ...match, score: Math.min(match.score, ALMOST_IDENTICAL) },
    )
    .filter(({ score }) => score >= min)
    .sort((a, b) => b.score - a.score);
}

/** Drafts from the clean text of the input and of the examples. Places in the source are those of the input as given. */
export async function suggest(
  input: Segment,
  examples: Examples,
  options: SuggestOptions = {},
  terms?: DefinedTerms,
): Promise<Suggestion> {
  const clean = cleanView(input.text);
  const suggestion = await suggestForClean(cleanSegment(input), cleanExamples(examples), options, terms);
  return {
    ...suggestion,
    source: input.text,
    warnings: suggestion.warnings.map((warning) => withOriginalSpans(warning, clean)),
    repairs: suggestion.repairs.map((repair) => withOriginalSpans(repair, clean)),
  };
}

function cleanExamples(examples: Examples): Examples {
  const cleanMatch = ({ unit, outranks, ...rest }: Match): Match => ({
    ...rest,
    unit: cleanUnit(unit),
    ...(outranks && { outranks: { ...outranks, unit: cleanUnit(outranks.unit) } }),
  });
  return {
    ...examples,
    closest: async (...query) => (await examples.closest(...query)).map(cleanMatch),
    unit: (id) => examples.unit(id).then((unit) => unit && cleanUnit(unit)),
  };
}

async function suggestForClean(
  input: Segment,
  examples: Examples,
  options: SuggestOptions,
  terms?: DefinedTerms,
): Promise<Suggestion> {
  const { min = 0.5, repair = true, measure = "linguistic" } = options;
  const { text } = input;
  if (!(min >= 0 && min <= 1)) throw new UsageError(`the lowest score must be from 0 to 1, such as 0.7, not ${min}`);
  if (text.length > MAX_SEGMENT_LENGTH) {
    return nothingFor(input, [
      { kind: "untranslated", message: `the segment is over ${MAX_SEGMENT_LENGTH} characters` },
    ]);
  }
  const isPlain = measure === "words" && !repair;
  const ranking = repair && measure === "linguistic" ? await examples.ranking?.() : undefined;
  const limit = isPlain ? 1 : ranking ? EXAMPLES_RANKED : EXAMPLES_TRIED;
  const found = await examples.closest(text, measure, { min, limit });
  const counted = (some: Match[]): Match[] => (measure === "words" ? some : withCodesCounted(input, some, min));
  const matches = counted(found.slice(0, EXAMPLES_TRIED));
  const [match] = matches;
  if (!repair) {
    if (!match) return nothingFor(input);
    if (isPlain) return finished(input, unanalysed(input, match), matches);
    const direction = await examples.direction();
    const draft = unrepairedExample(text, exampleOf(match), direction);
    return finished(input, checked(text, { match, draft }, direction), matches);
  }

  const workshop = await examples.draftContext();
  const lattice = new Lattice(workshop.source.analyze(text), workshop);
  const attempts = await attemptsAt(lattice, choiceFor(text, matches, examples, min));
  if (!attempts[0]) return nothingFor(input);
  const { attempt, ranked } =
    ranking && isOpen(lattice, matches, attempts)
      ? tunedChoice(lattice, [...matches, ...counted(found.slice(EXAMPLES_TRIED))], attempts, ranking)
      : { attempt: attempts[0].attempt, ranked: matches };
  return finished(input, terms?.imposedOn(attempt, lattice) ?? attempt, ranked, workshop);
}
