// Look-ups with no repair: the closest unit's target as it is, with a warning for each difference.
import type { Direction } from "../checks/direction.ts";
import { sameText } from "../compare/match-score.ts";
import { message } from "../messages/index.ts";
import { cleanSegment } from "../model/clean-text.ts";
import type { Neighbours } from "../model/context.ts";
import type { Segment } from "../model/segment.ts";
import { type Suggestion, warning } from "../model/suggestion.ts";
import type { Match, Query, Search } from "../search/closest.ts";
import { DraftEditor } from "./edit/editor.ts";
import {
  asGiven,
  cleanMatch,
  lowestScore,
  MAX_SEGMENT_LENGTH,
  type SuggestOptions,
  suggestionOf,
  tooLong,
  withCodesCounted,
} from "./index.ts";
import { checkCandidate, warningsOfMatch } from "./method/certainty.ts";
import { type CheckedCandidate, exampleOf, noSuggestion } from "./method/method.ts";
import { EXAMPLES_TRIED } from "./ranking/order.ts";
import { repair, unrepairedExample } from "./repair/index.ts";

export interface LookUpSource {
  closestEach(queries: readonly Query[], measure: "linguistic" | "words", search: Search): Promise<Match[][]>;
  direction(): Promise<Direction>;
}

export interface PlacedSegment extends Neighbours {
  readonly segment: Segment;
}

/** Each input's clean text with its matches, the best first. A text past the limit on length has none. */
export async function matchEach(
  inputs: readonly PlacedSegment[],
  source: LookUpSource,
  options: SuggestOptions,
): Promise<{ clean: Segment; matches: Match[] }[]> {
  const { measure = "linguistic" } = options;
  const min = lowestScore(options);
  const cleaned = inputs.map(({ segment }) => cleanSegment(segment));
  const queries = inputs.map(({ before, after }, at) => {
    const { text } = cleaned[at]!;
    return { text: text.length > MAX_SEGMENT_LENGTH ? "" : text, before, after };
  });
  const found = await source.closestEach(queries, measure, { min, limit: measure === "words" ? 1 : EXAMPLES_TRIED });
  return cleaned.map((clean, at) => {
    const matches = found[at]!.map(cleanMatch);
    return { clean, matches: measure === "words" ? matches : withCodesCounted(clean, matches, min) };
  });
}

export async function lookUpEach(
  inputs: readonly PlacedSegment[],
  source: LookUpSource,
  options: SuggestOptions,
): Promise<Suggestion[]> {
  const found = await matchEach(inputs, source, options);
  const isChecked = options.measure !== "words" && found.some(({ matches }) => matches.length > 0);
  const direction = isChecked ? await source.direction() : undefined;
  function suggestionFor(clean: Segment, matches: readonly Match[]): Suggestion {
    if (matches[0]) return suggestionOf(clean, unrepaired(clean.text, matches[0], direction), matches);
    return clean.text.length > MAX_SEGMENT_LENGTH ? tooLong(clean) : noSuggestion(clean);
  }
  return found.map(({ clean, matches }, at) => asGiven(inputs[at]!.segment.text, suggestionFor(clean, matches)));
}

/** A match's target as it is. With no `direction` nothing is analysed, and any difference gets one general warning. */
function unrepaired(text: string, match: Match, direction?: Direction): CheckedCandidate {
  if (direction) {
    const draft = unrepairedExample(text, exampleOf(match), direction);
    return checkCandidate({ ...draft, match, isFinal: true }, repair, direction.source.analyze(text), direction);
  }
  const draft = new DraftEditor(match.unit.target.text);
  if (!sameText(text, match.unit.source.text)) {
    draft.warn(warning("difference", message("draft.example-unchanged")));
  }
  for (const doubt of warningsOfMatch(match)) draft.warn(doubt);
  const proposed = { ...draft.finish(), match };
  return { ...proposed, proposed, method: repair, faults: 0 };
}
