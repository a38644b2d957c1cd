import { type Band, IDENTICAL, NO_MATCH, REPETITIONS } from "../model/match-band.ts";
import type { ClassifiedSegment } from "./classify.ts";

export interface Counts {
  readonly segments: number;
  readonly words: number;
  /** With spaces. */
  readonly characters: number;
}

export interface BandCounts extends Counts {
  readonly band: string;
}

export interface Breakdown extends Counts {
  /** Every segment is in exactly one. */
  readonly bands: readonly BandCounts[];
  /** Those segments of `bands` that an earlier one of the job matches better than the memory does. */
  readonly internal: readonly BandCounts[];
}

export function countsOf(segments: readonly ClassifiedSegment[]): Counts {
  return {
    segments: segments.length,
    words: segments.reduce((sum, { words }) => sum + words, 0),
    characters: segments.reduce((sum, { characters }) => sum + characters, 0),
  };
}

export function breakdownOf(segments: readonly ClassifiedSegment[], bands: readonly Band[]): Breakdown {
  const names = bands.map(({ name }) => name);
  const by = (field: "band" | "internal", wanted: readonly string[]): BandCounts[] =>
    wanted.map((band) => ({ band, ...countsOf(segments.filter((segment) => segment[field] === band)) }));
  return {
    ...countsOf(segments),
    bands: by("band", [REPETITIONS, ...names, NO_MATCH]),
    internal: by(
      "internal",
      names.filter((name) => name !== IDENTICAL),
    ),
  };
}
