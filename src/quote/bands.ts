import { cleanText } from "../model/clean-text.ts";
import { type Band, bandOf, bandsFrom, IDENTICAL, NO_MATCH, REPETITIONS } from "../model/match-band.ts";
import type { Progress } from "../model/progress.ts";
import type { Segment } from "../model/segment.ts";
import { wholePercent } from "../model/suggestion.ts";
import { InternalMatcher } from "../search/internal-matches.ts";
import type { Measure } from "../search/measures.ts";
import { type Size, type SizedSegment, totalSize } from "./counts.ts";

export interface ClassifiedSegment extends Size {
  readonly band: string;
  /** The band of an earlier segment of the job, where that is better than the memory's. */
  readonly internal?: string;
}

interface Matching {
  readonly min: number;
  readonly measure: Measure;
  /** For each segment, the score of the memory's closest unit; 0 where none reaches `min`. */
  scoresInMemory(segments: readonly Segment[]): Promise<number[]>;
  readonly progress?: Progress;
}

const LONGEST_MATCHED = 20_000;
/** Segments that are looked up together share their reads of the memory. */
const LOOKED_UP_AT_ONCE = 128;

/** Puts each segment of a job's files into one band. A 100 match stays one however often it is repeated. */
export async function classify(
  files: readonly (readonly SizedSegment[])[],
  matching: Matching,
): Promise<ClassifiedSegment[][]> {
  const { min, measure, progress } = matching;
  const bands = bandsFrom(min);
  const all = files.flat();
  const plain = all.map(({ segment }) => cleanText(segment.text).replace(/\s+/g, " "));
  const distinct = [...new Set(plain)];
  const earlier = new InternalMatcher(
    distinct.map((text) => (text.length > LONGEST_MATCHED ? "" : text)),
    measure,
  );
  const seen = new Set<string>();

  function bandsOf(text: string, score: number): Pick<ClassifiedSegment, "band" | "internal"> {
    const band = bandOf(score, bands);
    const isRepeated = seen.has(text);
    seen.add(text);
    if (band?.name === IDENTICAL) return { band: IDENTICAL };
    if (isRepeated) return { band: REPETITIONS };
    const better = bands.filter(({ name, low }) => name !== IDENTICAL && low > (band?.high ?? -1));
    const reached = earlier.highestReached(seen.size - 1, better.map(({ low }) => Math.max(min, low / 100)).reverse());
    const internal = reached === undefined ? undefined : better.find(({ low }) => low <= wholePercent(reached));
    return { band: band?.name ?? NO_MATCH, ...(internal && { internal: internal.name }) };
  }

  const scores = new Map<string, number>();
  const classified: ClassifiedSegment[] = [];
  for (let start = 0; start < all.length; start += LOOKED_UP_AT_ONCE) {
    progress?.("Matching", start, all.length);
    const batch = all.slice(start, start + LOOKED_UP_AT_ONCE);
    const keys = batch.map(({ segment }) => JSON.stringify(segment));
    const unknown = new Map(keys.flatMap((key, at) => (scores.has(key) ? [] : [[key, batch[at]!.segment] as const])));
    const found = await matching.scoresInMemory([...unknown.values()]);
    for (const [at, key] of [...unknown.keys()].entries()) scores.set(key, found[at]!);
    for (const [at, { segment: _, ...size }] of batch.entries())
      classified.push({ ...bandsOf(plain[start + at]!, scores.get(keys[at]!)!), ...size });
  }
  let end = 0;
  return files.map(({ length }) => {
    end += length;
    return classified.slice(end - length, end);
  });
}

export interface TextCounts extends Size {
  readonly segments: number;
}

export interface BandCounts extends TextCounts {
  readonly band: string;
}

export interface Breakdown extends TextCounts {
  /** Every segment is in exactly one. */
  readonly bands: readonly BandCounts[];
  /** Those segments of `bands` that an earlier one of the job matches better than the memory does. */
  readonly internal: readonly BandCounts[];
}

export function countsOf(segments: readonly ClassifiedSegment[]): TextCounts {
  return { segments: segments.length, ...totalSize(segments) };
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
