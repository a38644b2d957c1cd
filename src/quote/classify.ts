import { ALMOST_IDENTICAL } from "../compare/match-score.ts";
import { bandOf, bandsFrom, IDENTICAL, NO_MATCH, REPETITIONS } from "../model/match-band.ts";
import type { Progress } from "../model/progress.ts";
import type { Segment } from "../model/segment.ts";
import { plainWords } from "../model/words.ts";
import type { Measure } from "../search/measures.ts";
import { countCharacters } from "./characters.ts";
import { EarlierTexts } from "./internal.ts";

export interface ClassifiedSegment {
  readonly band: string;
  /** The band of an earlier segment of the job, where that is better than the memory's. */
  readonly internal?: string;
  readonly words: number;
  readonly characters: number;
}

export interface Matching {
  readonly min: number;
  readonly measure: Measure;
  /** The score of the memory's closest unit; 0 where none reaches `min`. */
  scoreInMemory(segment: Segment): Promise<number>;
  readonly progress?: Progress;
}

const LONGEST_MATCHED = 20_000;

/** Puts each segment of a job's files into one band. A 100 match stays one however often it is repeated. */
export async function classify(
  files: readonly (readonly Segment[])[],
  matching: Matching,
): Promise<ClassifiedSegment[][]> {
  const { min, measure, progress } = matching;
  const bands = bandsFrom(min);
  const plain = ({ text }: Segment): string => text.normalize("NFC").replace(/\s+/g, " ");
  const all = files.flat();
  const distinct = [...new Set(all.map(plain))];
  const earlier = new EarlierTexts(
    distinct.map((text) => (text.length > LONGEST_MATCHED ? "" : text)),
    measure,
  );
  const seen = new Set<string>();
  const scores = new Map<string, number>();
  let done = 0;

  async function bandsOf(segment: Segment): Promise<Pick<ClassifiedSegment, "band" | "internal">> {
    const key = JSON.stringify(segment);
    if (!scores.has(key)) scores.set(key, await matching.scoreInMemory(segment));
    const band = bandOf(scores.get(key)!, bands);
    const isRepeated = seen.has(plain(segment));
    seen.add(plain(segment));
    if (band?.name === IDENTICAL) return { band: IDENTICAL };
    if (isRepeated) return { band: REPETITIONS };
    const score = Math.min(ALMOST_IDENTICAL, earlier.bestScore(seen.size - 1, band ? (band.high + 1) / 100 : min));
    const internal = bandOf(score, bands);
    return { band: band?.name ?? NO_MATCH, ...(internal && internal !== band && { internal: internal.name }) };
  }

  const classified: ClassifiedSegment[][] = [];
  for (const segments of files) {
    const own: ClassifiedSegment[] = [];
    for (const segment of segments) {
      progress?.("Matching", done++, all.length);
      own.push({
        ...(await bandsOf(segment)),
        words: plainWords(segment.text).length,
        characters: countCharacters(segment.text),
      });
    }
    classified.push(own);
  }
  return classified;
}
