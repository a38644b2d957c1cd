/** Python's white space, which sacrebleu splits at. JavaScript's `\s` lacks U+001C to U+001F and U+0085, and has U+FEFF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are meant
export const SPACES = /[\p{White_Space}\x1c-\x1f]+/gu;

export const ngramTotal = (parts: readonly string[], n: number): number => Math.max(0, parts.length - n + 1);

/**
 * For each order from 1 up, the total weight of the n-grams that both sides have, each as often as the side with fewer has it.
 * `weightOf` is told where one of them starts in `a`.
 */
export function sharedNgrams(
  a: readonly string[],
  b: readonly string[],
  longest: number,
  weightOf: (start: number, n: number) => number = () => 1,
): number[] {
  // An n-gram's number is the first place where `b` has it, or -1. Two such numbers make the key of a longer one.
  const numbered = <Key>(keysA: readonly Key[], keysB: readonly Key[]): [number[], number[]] => {
    const places = new Map<Key, number>();
    for (let at = keysB.length - 1; at >= 0; at--) places.set(keysB[at]!, at);
    return [keysA.map((key) => places.get(key) ?? -1), keysB.map((key) => places.get(key)!)];
  };
  const longer = (ids: readonly number[]): number[] =>
    ids.slice(1).map((next, at) => (Math.min(ids[at]!, next) < 0 ? -1 : ids[at]! * b.length + next));
  let [idsA, idsB] = numbered(a, b);
  return orders(longest).map((n) => {
    if (n > 1) [idsA, idsB] = numbered(longer(idsA), longer(idsB));
    const left = new Int32Array(b.length);
    for (const id of idsB) left[id]!++;
    return idsA.reduce((shared, id, start) => (id >= 0 && left[id]!-- > 0 ? shared + weightOf(start, n) : shared), 0);
  });
}

/** 1, 2, … `longest`. */
export const orders = (longest: number): number[] => Array.from({ length: longest }, (_, at) => at + 1);

/** Every ASCII mark but the apostrophe, the hyphen, the comma and the full stop. */
const MARK = /[!-&(-+/:-@[-`{-~]/g;

/** The tokens of NIST's `mteval-v13a`, which is sacrebleu's default. */
export function tokens13a(text: string): string[] {
  const plain = text
    .replaceAll("<skipped>", "")
    .replaceAll("-\n", "")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  return ` ${plain} `
    .replace(MARK, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ")
    .split(SPACES)
    .filter(Boolean);
}
