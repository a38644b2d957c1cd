// Drafting: from a segment to a suggestion. `suggestEach` goes through these steps.
//
// 1. Search finds the closest examples, the matches.
// 2. Each drafting method proposes candidates (method/method.ts has the interface):
//    - repair/    changes a match's target where its source differs from the input (fuzzy-match repair);
//    - rules/     writes a segment that has no words, such as a date, by the entity rules;
//    - skeleton/  fills the noun phrases of a distant example;
//    - tile/      assembles a draft from clauses, phrases and terms, with gaps for the rest.
// 3. method/certainty.ts holds each candidate to the laws (method/laws.ts), checks it, and alone decides whether it is sure.
// 4. A sure candidate wins. Otherwise the one that leaves the fewest words to type does (candidates.ts), or the one
//    that a ranking learned by `tune` prefers (ranking/). Where there is an engine, neural/ then sets its drafts against it.
//    scraps.ts keeps a draft that is mostly gaps out of the target.
// 5. defined-terms.ts gives each of a document's defined terms its one translation, and codes.ts places inline codes.
//
// The methods share edit/ (changes to a text, and the grammar around them), entities/ (a changed date or amount),
// names/ and phrases/ (the decoder that translates a run of words). document.ts drafts a whole document.
// look-up.ts gives matches with no repair. completion/ offers the next words while a person types.
//
// To add a method, write a `DraftingMethod`, and put it in `METHODS` in candidates.ts or in a memory's `Examples.methods`.

import { checkLinksAndFields } from "../checks/codes.ts";
import { ALMOST_IDENTICAL, sameText } from "../compare/match-score.ts";
import type { Translator, TranslatorOptions } from "../engine/translator.ts";
import { message } from "../messages/index.ts";
import { cleanSegment, cleanUnit, cleanView, withOriginalSpans } from "../model/clean-text.ts";
import { UsageError } from "../model/problem.ts";
import type { Segment } from "../model/segment.ts";
import { type Suggestion, warning } from "../model/suggestion.ts";
import type { Match } from "../search/closest.ts";
import { lazy } from "../util/cache.ts";
import { type Choice, candidatesFor, choiceFor, type Offering } from "./candidates.ts";
import { codesAsInExample, locatorFor, placeCodes, sameCodes } from "./codes.ts";
import type { DefinedTerms } from "./defined-terms.ts";
import { dateOrderOf, withDatesInOrder } from "./entities/date-order.ts";
import { doubtsAboutFigures } from "./method/certainty.ts";
import {
  type CheckedCandidate,
  type DraftRequest,
  type ExampleSource,
  exampleOf,
  noSuggestion,
} from "./method/method.ts";
import { draftsWithEngine } from "./neural/index.ts";
import { type DraftContext, Lattice } from "./phrases/lattice.ts";
import { mayRerank, rerank } from "./ranking/index.ts";
import { EXAMPLES_RANKED, EXAMPLES_TRIED, type Ranking } from "./ranking/order.ts";
import { isScrap, suggestionOfPieces } from "./scraps.ts";

export const MAX_SEGMENT_LENGTH = 20_000;

export interface Examples extends ExampleSource {
  /** What `tune` has learned for this direction. */
  ranking?(): Promise<Ranking | undefined>;
}

export interface SuggestOptions extends TranslatorOptions {
  /** The lowest score of an example. The default is 0.5. At 1, only identical segments are drafted. */
  readonly min?: number;
  /** With `false`, the closest unit's target comes back unchanged, and nothing is tiled. */
  readonly repair?: boolean;
  readonly measure?: "linguistic" | "words";
  /** With `false`, the memory's engine is left out. */
  readonly engine?: boolean;
  /** With `true`, an assembled draft is a target even with over a third of its source in gaps. */
  readonly partialDrafts?: boolean;
}

/** A segment to draft, with the memory as it is seen from the segment's place. */
export interface DraftInput {
  readonly segment: Segment;
  readonly examples: Examples;
  /** The source of the sentence before it. */
  readonly before?: string;
}

/** What the segments that are drafted together share. */
export interface DraftSetting {
  readonly terms?: DefinedTerms;
  readonly translator?: Translator;
}

/** Drafts from the clean text of the inputs and of the examples. Places in a source are those of the input as given. */
export async function suggestEach(
  inputs: readonly DraftInput[],
  options: SuggestOptions = {},
  { terms, translator }: DraftSetting = {},
): Promise<Suggestion[]> {
  const drafts = inputs.map(({ segment, examples }) =>
    lazy(() => draftFromMemory(cleanSegment(segment), cleanExamples(examples), options, terms)),
  );
  const segments = inputs.map(({ segment: { text }, before }, at) => ({
    text,
    input: () => drafts[at]!().then(({ request, best }) => request && { request, fromMemory: best, before }),
  }));
  const { confirmed, signal, priority, pause } = options;
  const chosen =
    translator && (await draftsWithEngine(segments, { translator, terms, confirmed, signal, priority, pause }));

  const suggestions: Suggestion[] = [];
  for (const [at, { text }] of segments.entries()) {
    const { best, finish } = await drafts[at]!();
    const { draft, warnings } = chosen?.[at] ?? { draft: best, warnings: [] };
    const suggestion = finish(draft);
    suggestions.push(asGiven(text, { ...suggestion, warnings: [...suggestion.warnings, ...warnings] }));
  }
  return suggestions;
}

/** A suggestion for the clean text of an input, with the source and the places of the input as it was given. */
export function asGiven(text: string, suggestion: Suggestion): Suggestion {
  if (suggestion.source === text) return suggestion;
  const clean = cleanView(text);
  return {
    ...suggestion,
    source: text,
    warnings: suggestion.warnings.map((one) => withOriginalSpans(one, clean)),
    repairs: suggestion.repairs.map((change) => withOriginalSpans(change, clean)),
  };
}

export function cleanMatch({ unit, score, outranks }: Match): Match {
  const match = { unit: cleanUnit(unit), score };
  return outranks ? { ...match, outranks: { ...outranks, unit: cleanUnit(outranks.unit) } } : match;
}

export function lowestScore({ min = 0.5 }: SuggestOptions): number {
  if (!(min >= 0 && min <= 1)) throw new UsageError(message("draft.min-out-of-range", { min }));
  return min;
}

export const tooLong = (input: Segment): Suggestion =>
  noSuggestion(input, [warning("untranslated", message("draft.too-long", { count: MAX_SEGMENT_LENGTH }))]);

function cleanExamples(examples: Examples): Examples {
  return {
    ...examples,
    closest: async (...query) => (await examples.closest(...query)).map(cleanMatch),
    unit: (id) => examples.unit(id).then((unit) => unit && cleanUnit(unit)),
  };
}

interface MemoryDraft {
  readonly best?: CheckedCandidate;
  /** Absent where no other draft is wanted. */
  readonly request?: DraftRequest;
  /** Is called in the document's order, since a defined term's first use settles it. */
  finish(chosen?: CheckedCandidate): Suggestion;
}

async function draftFromMemory(
  input: Segment,
  examples: Examples,
  options: SuggestOptions,
  terms?: DefinedTerms,
): Promise<MemoryDraft> {
  const { measure = "linguistic" } = options;
  const { text } = input;
  const min = lowestScore(options);
  if (text.length > MAX_SEGMENT_LENGTH) return { finish: () => tooLong(input) };
  const ranking = measure === "linguistic" ? await examples.ranking?.() : undefined;
  const limit = ranking ? EXAMPLES_RANKED : EXAMPLES_TRIED;
  const found = await examples.closest(text, measure, { min, limit });
  const counted = (some: Match[]): Match[] => (measure === "words" ? some : withCodesCounted(input, some, min));
  const matches = counted(found.slice(0, EXAMPLES_TRIED));

  const context = await examples.draftContext();
  const analysis = context.source.analyze(text);
  const lattice = new Lattice(withDatesInOrder(analysis, dateOrderOf(analysis.entities) ?? terms?.dateOrder), context);
  const request = { lattice, matches, min, examples };
  const isOffered: Offering = (draft) => options.partialDrafts === true || !isScrap(text, draft);
  const {
    offered,
    refused,
    ranked = matches,
  }: RankedChoice = ranking && matches.length > 0
    ? await rankedChoice(request, counted(found.slice(EXAMPLES_TRIED)), ranking, isOffered)
    : await choiceFor(request, isOffered);
  function finish(chosen?: CheckedCandidate): Suggestion {
    const unchosen = refused ?? offered;
    if (!chosen) return unchosen ? suggestionOfPieces(text, unchosen) : noSuggestion(input);
    const imposed = terms?.imposedOn(chosen, lattice) ?? chosen;
    // A confirmed, identical match may settle a term, but is never rewritten.
    const isConfirmed = chosen.match?.unit.status === "confirmed" && sameText(text, chosen.match.unit.source.text);
    return suggestionOf(input, isConfirmed ? chosen : imposed, ranked, context);
  }
  return { best: offered, request, finish };
}

interface RankedChoice extends Choice {
  /** The examples to show, where they are not the matches. */
  readonly ranked?: readonly Match[];
}

/** A ranking compares all the candidates, and may promote one of the `further` examples. */
async function rankedChoice(
  request: DraftRequest,
  further: readonly Match[],
  ranking: Ranking,
  isOffered: Offering,
): Promise<RankedChoice> {
  const { lattice, matches } = request;
  const candidates = await candidatesFor(request);
  const { best, ranked } = mayRerank(lattice, matches, candidates)
    ? rerank(lattice, [...matches, ...further], candidates, ranking)
    : { best: candidates[0], ranked: matches };
  return { offered: best && [best, ...candidates].find(isOffered), refused: best, ranked };
}

/** 100% means identical, codes too. */
export function withCodesCounted(input: Segment, matches: readonly Match[], min: number): Match[] {
  return matches
    .map((match) =>
      sameCodes(input, match.unit.source) ? match : { ...match, score: Math.min(match.score, ALMOST_IDENTICAL) },
    )
    .filter(({ score }) => score >= min)
    .sort((a, b) => b.score - a.score);
}

function kindOf(input: Segment, { method, match, text }: CheckedCandidate): Suggestion["kind"] {
  if (method.kind !== "repaired" || text !== match?.unit.target.text) return method.kind;
  const { reference, source } = match.unit;
  return !reference && sameText(input.text, source.text) && sameCodes(input, source) ? "exact" : "fuzzy";
}

export function suggestionOf(
  input: Segment,
  draft: CheckedCandidate,
  matches: readonly Match[],
  context?: DraftContext,
): Suggestion {
  const { match } = draft;
  const known = match && draft.moved && codesAsInExample(input, match.unit, draft.moved);
  const placed =
    known && checkLinksAndFields(input, { text: draft.text, codes: known }).length === 0
      ? { codes: known, warnings: [] }
      : placeCodes(input, draft.text, locatorFor(input.text, draft.text, context));
  const kind = kindOf(input, draft);
  const doubts =
    context && kind !== "exact" ? doubtsAboutFigures(input, context.source.analyze(input.text), context.source) : [];
  const isNew = ({ unit }: Match, at: number): boolean =>
    ![match, ...matches.slice(0, at)].some((other) => other?.unit.target.text === unit.target.text);
  return {
    source: input.text,
    target: draft.text,
    score: Math.max(match?.score ?? 0, ...matches.map(({ score }) => score)),
    kind,
    warnings: [...draft.warnings, ...placed.warnings, ...doubts],
    repairs: draft.repairs,
    codes: placed.codes,
    ...(match && { example: exampleOf(match) }),
    alternatives: matches.filter(isNew).map(exampleOf),
    ...(draft.words?.length && { words: draft.words }),
  };
}
