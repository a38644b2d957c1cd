import { editDistance } from "./edit-distance.ts";

/** 1 − word edits / the longer length. */
export function wordScore(a: readonly string[], b: readonly string[]): number {
  const length = Math.max(a.length, b.length);
  return length === 0 ? 0 : (length - editDistance(a, b)) / length;
}
