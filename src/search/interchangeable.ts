// Texts that a query cannot tell apart: they differ only in words and figures that it does not have. They get the
// same bounds, so thousands of near-identical texts need those computed once.
import { CLASS_SHIFT, type EncodedText, FIRST_WORD, IS_ENTITY, TOKENS } from "./encoding.ts";
import { RECORD, START, type Texts } from "./shard-texts.ts";

/** The tokens and the traits of the latest query. One taken for the other only keeps two texts apart. */
const inQuery = new Uint8Array(TOKENS);
let marked: EncodedText | undefined;

function mark({ tokens, traits }: EncodedText, value: number): void {
  for (let at = 0; at < tokens.length; at++) inQuery[tokens[at]!] = value;
  for (let at = 0; at < traits.length; at++) inQuery[traits[at]!] = value;
}

export function areInterchangeable(
  query: EncodedText,
  { records, tokens, traits }: Texts,
  a: number,
  b: number,
): boolean {
  const start = records[a * RECORD + START]!;
  const end = records[(a + 1) * RECORD + START]!;
  const shift = records[b * RECORD + START]! - start;
  if (records[(b + 1) * RECORD + START]! !== end + shift) return false;
  if (marked !== query) {
    if (marked) mark(marked, 0);
    mark(query, 1);
    marked = query;
  }
  const isPlain = traits.length === 0;
  for (let at = start; at < end; at++) {
    const token = tokens[at]!;
    const otherToken = tokens[at + shift]!;
    const trait = isPlain ? 0 : traits[at]!;
    const otherTrait = isPlain ? 0 : traits[at + shift]!;
    if (token === otherToken && trait === otherTrait) continue;
    const areAlike =
      trait & otherTrait & IS_ENTITY
        ? (token === otherToken || (token | otherToken) < FIRST_WORD) && !inQuery[trait] && !inQuery[otherTrait]
        : (trait ^ otherTrait) >> CLASS_SHIFT === 0 &&
          Math.min(token, otherToken) >= FIRST_WORD &&
          !inQuery[token] &&
          !inQuery[otherToken];
    if (!areAlike) return false;
  }
  return true;
}
