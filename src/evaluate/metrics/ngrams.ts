/** Python's white space, which sacrebleu splits at. JavaScript's `\s` lacks U+001C to U+001F and U+0085, and has U+FEFF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are meant
export const SPACES = /[\p{White_Space}\x1c-\x1f]+/gu;

/** How often each run of `n` parts occurs. No part holds a space. */
export function countNgrams(parts: readonly string[], n: number): Map<string, number> {
  const counts = new Map<string, number>();
  for (let start = 0; start + n <= parts.length; start++) {
    let ngram = parts[start]!;
    for (let at = start + 1; at < start + n; at++) ngram += ` ${parts[at]}`;
    counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
  }
  return counts;
}

export const ngramTotal = (parts: readonly string[], n: number): number => Math.max(0, parts.length - n + 1);

/** The worth of the n-grams that both sides have, each as often as the side with fewer has it. */
export function sharedNgrams(
  a: readonly string[],
  b: readonly string[],
  n: number,
  worth: (ngram: string) => number = () => 1,
): number {
  const others = countNgrams(b, n);
  let shared = 0;
  for (const [ngram, count] of countNgrams(a, n)) {
    const other = others.get(ngram);
    if (other) shared += Math.min(count, other) * worth(ngram);
  }
  return shared;
}

/** 1, 2, … `longest`. */
export const orders = (longest: number): number[] => Array.from({ length: longest }, (_, at) => at + 1);
