import { message } from "../messages/index.ts";
import { canonicalTag, type LanguagePair, sameLanguage } from "../model/language-tag.ts";
import { fileError, UsageError } from "../model/problem.ts";

export function checkedPair({ from, to }: LanguagePair): LanguagePair {
  const pair = { from: canonicalTag(from), to: canonicalTag(to) };
  if (pair.from === pair.to) throw new UsageError(message("memory.same-languages", { language: pair.from }));
  return pair;
}

/** Whether the wanted direction runs against the memory's own. Other languages are an error. */
export function runsInReverse(held: LanguagePair, wanted: Partial<LanguagePair>, file: string): boolean {
  const [from, to] = [wanted.from, wanted.to].map((tag) => (tag === undefined ? tag : canonicalTag(tag)));
  const fits = (source: string, target: string, same: (a: string, b: string) => boolean): boolean =>
    same(from ?? source, source) && same(to ?? target, target);
  // Exact tags first, for a memory between two variants of one language.
  for (const same of [Object.is, sameLanguage]) {
    if (fits(held.from, held.to, same)) return false;
    if (fits(held.to, held.from, same)) return true;
  }
  const asked = from && to ? message("memory.two-languages", { from, to }) : (from ?? to)!;
  throw fileError(file, message("memory.other-languages", { ...held, asked }));
}
