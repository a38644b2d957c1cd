import { ALMOST_IDENTICAL, sameText } from "../compare/match-score.ts";
import { UsageError } from "../model/problem.ts";
import { contains, hull, type Segment, type Span, textAt } from "../model/segment.ts";
import type { Example, Suggestion, Warning } from "../model/suggestion.ts";
import type { Unit } from "../model/unit.ts";
import type { Match, Search } from "../search/closest.ts";
import { checkTranslation } from "./checks/index.ts";
import { codesAsInExample, placeCodes, sameCodes } from "./codes.ts";
import type { Direction } from "./direction.ts";
import { Draft, type FinishedDraft } from "./draft.ts";
import { occurrences } from "./figures.ts";
import { draftWithoutWords } from "./figures-only.ts";
import { repairExample } from "./repair/repair.ts";

export interface SuggestOptions {
  /** The lowest score of an example. The default is 0.5. */
  readonly min?: number;
  /** With `false`, the closest unit's target comes back unchanged. */
  readonly repair?: boolean;
  readonly measure?: "linguistic" | "words";
}

/** What a suggester needs of a memory, with units turned to run in its direction. */
export interface Examples {
  closest(text: string, measure: "linguistic" | "words", search: Search): Promise<Match[]>;
  /** Loaded on first use: a look-up by plain words needs no language. */
  direction(): Promise<Direction>;
}

export const MAX_SEGMENT_LENGTH = 20_000;
const EXAMPLES_TRIED = 5;

interface Attempt {
  readonly match?: Match;
  readonly draft: FinishedDraft;
  readonly warnings: Warning[];
}

const exampleOf = ({ unit, score }: Match): Example => ({
  id: unit.id,
  source: unit.source.text,
  target: unit.target.text,
  score,
});

function nothingFor({ text }: Segment, warnings: Warning[] = []): Suggestion {
  return { source: text, target: null, score: 0, kind: "none", warnings, repairs: [], codes: [], alternatives: [] };
}

function reviewWarnings({ status, doubts }: Unit): Warning[] {
  if (status === "confirmed") return [];
  return [
    { kind: "review", message: `the example is waiting for review${doubts?.length ? `: ${doubts.join("; ")}` : ""}` },
  ];
}

function unanalysed(input: Segment, match: Match): Attempt {
  const differs: Warning[] = sameText(input.text, match.unit.source.text)
    ? []
    : [{ kind: "difference", message: "the example differs from the source, and its target is unchanged" }];
  return {
    match,
    draft: new Draft(match.unit.target.text).finish(),
    warnings: [...differs, ...reviewWarnings(match.unit)],
  };
}

function attempt(input: Segment, match: Match, direction: Direction, repair: boolean): Attempt {
  const { source, target } = match.unit;
  const draft = repairExample(input.text, { source: source.text, target: target.text }, direction, repair);
  const isToldOf = (found: Warning): boolean =>
    draft.warnings.some((known) =>
      (["source", "target"] as const).some((side) => known[side] && found[side] && contains(known[side], found[side])),
    );
  const faults = checkTranslation(input.text, draft.text, direction).filter((found) => !isToldOf(found));
  return { match, draft, warnings: [...draft.warnings, ...faults, ...reviewWarnings(match.unit)] };
}

/** A sure draft beats a closer unsure one, but never the translator's own version of this very sentence. */
function bestAttempt(
  input: Segment,
  matches: readonly Match[],
  direction: Direction,
  repair: boolean,
): Attempt | undefined {
  let first: Attempt | undefined;
  for (const match of repair ? matches : matches.slice(0, 1)) {
    if (first?.match?.score === 1) break;
    const next = attempt(input, match, direction, repair);
    if (next.warnings.length === 0) return next;
    first ??= next;
  }
  return first;
}

function finished(input: Segment, { match, draft, warnings }: Attempt, matches: readonly Match[]): Suggestion {
  const locate = (span: Span): Span | undefined => {
    const copies = occurrences(draft.text, textAt(input.text, span).trim());
    const repaired = draft.repairs.filter(({ source }) => source && contains(span, source));
    return copies.length === 1 ? copies[0] : hull(repaired.map(({ target }) => target));
  };
  const known = match && codesAsInExample(input, match.unit, draft.moved);
  const placed = known ? { codes: known, warnings: [] } : placeCodes(input, draft.text, locate);
  const isExact = match && sameText(input.text, match.unit.source.text) && sameCodes(input, match.unit.source);
  const others = new Map(matches.toReversed().map((other) => [other.unit.target.text, other]));
  return {
    source: input.text,
    target: draft.text,
    score: matches[0]?.score ?? 0,
    kind: isExact ? "exact" : draft.repairs.length > 0 || !match ? "repaired" : "fuzzy",
    warnings: [...warnings, ...placed.warnings],
    repairs: draft.repairs,
    codes: placed.codes,
    ...(match && { example: exampleOf(match) }),
    alternatives: matches
      .filter(
        (other) => others.get(other.unit.target.text) === other && other.unit.target.text !== match?.unit.target.text,
      )
      .map(exampleOf),
  };
}

export async function suggest(input: Segment, examples: Examples, options: SuggestOptions = {}): Promise<Suggestion> {
  const { min = 0.5, repair = true, measure = "linguistic" } = options;
  if (!(min >= 0 && min <= 1)) throw new UsageError(`the lowest score must be from 0 to 1, such as 0.7, not ${min}`);
  if (input.text.length > MAX_SEGMENT_LENGTH) {
    return nothingFor(input, [
      { kind: "untranslated", message: `the segment is over ${MAX_SEGMENT_LENGTH} characters` },
    ]);
  }
  const isPlain = measure === "words" && !repair;
  const found = await examples.closest(input.text, measure, { min, limit: isPlain ? 1 : EXAMPLES_TRIED });
  if (isPlain) return found[0] ? finished(input, unanalysed(input, found[0]), found) : nothingFor(input);

  const matches = found
    .map((match) => {
      const differsInCodes = measure === "linguistic" && !sameCodes(input, match.unit.source);
      return differsInCodes ? { ...match, score: Math.min(match.score, ALMOST_IDENTICAL) } : match;
    })
    .filter(({ score }) => score >= min)
    .sort((a, b) => b.score - a.score);
  const direction = await examples.direction();
  const best = bestAttempt(input, matches, direction, repair);
  if (best?.warnings.length === 0 || best?.match?.score === 1) return finished(input, best, matches);
  const byRule = repair ? draftWithoutWords(direction.source.analyze(input.text), direction) : undefined;
  const chosen =
    byRule && (!best || byRule.warnings.length === 0) ? { draft: byRule, warnings: byRule.warnings } : best;
  return chosen ? finished(input, chosen, matches) : nothingFor(input);
}
