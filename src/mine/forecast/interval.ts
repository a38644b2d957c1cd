import { seededRandom } from "../random.ts";

export const CONFIDENCE = 0.95;
const DRAWS = 1000;
/** Beyond this many, the error of the estimate is small beside that of a batch. */
const MOST_RESAMPLED = 2000;

export function share(saved: Float64Array, words: Float64Array): number {
  const sum = (list: Float64Array): number => list.reduce((total, one) => total + one, 0);
  return sum(saved) / sum(words);
}

/**
 * Where the share saved in a new batch of documents will lie, by the bootstrap. Each draw joins two errors: a batch
 * differs from the documents at large, and so did the documents that were measured.
 */
export function predictionInterval(
  saved: Float64Array,
  words: Float64Array,
  batch: number,
  seed: number,
): { low: number; high: number } {
  const random = seededRandom(seed);
  const resample = (size: number): number => {
    let savedSum = 0;
    let wordSum = 0;
    for (let drawn = 0; drawn < size; drawn++) {
      const at = Math.floor(random() * saved.length);
      savedSum += saved[at]!;
      wordSum += words[at]!;
    }
    return savedSum / wordSum;
  };
  const measured = share(saved, words);
  const draws = Float64Array.from(
    { length: DRAWS },
    () => measured + resample(batch) - resample(Math.min(saved.length, MOST_RESAMPLED)),
  ).sort();
  const tail = Math.round((DRAWS * (1 - CONFIDENCE)) / 2);
  return { low: Math.max(0, draws[tail]!), high: Math.min(1, draws[DRAWS - 1 - tail]!) };
}
