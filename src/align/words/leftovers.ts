import type { Partners } from "./attach.ts";
import type { KeyedPair, Side, WordLink } from "./pair.ts";
import { FUNCTION_ROLES, Role } from "./roles.ts";
import type { Term } from "./terms.ts";

export type Affinity = (source: Term, target: Term) => number;

const LEAST_AFFINITY = 0.3;
/** Marks pair off by chance, and figures and entities go by their values. */
const NOT_WORDS: ReadonlySet<number> = new Set([Role.punctuation, Role.figure, Role.entity]);

function unlinkedWords({ roles }: Side, partners: Partners): number[] {
  const isContent = (role: number): boolean => !FUNCTION_ROLES.has(role) && !NOT_WORDS.has(role);
  return [...roles.keys()].filter((at) => partners[at]!.length === 0 && isContent(roles[at]!));
}

/** Known translations that moved too far for the chains to follow, where neither has a rival among the unlinked. */
export function leftovers(
  { source, target }: KeyedPair,
  ofRow: Partners,
  ofColumn: Partners,
  affinity: Affinity,
): WordLink[] {
  const columns = unlinkedWords(target, ofColumn);
  const found: WordLink[] = [];
  const rowUses = new Uint16Array(ofRow.length);
  const columnUses = new Uint16Array(ofColumn.length);
  for (const row of unlinkedWords(source, ofRow)) {
    for (const column of columns) {
      const probability = affinity(source.terms[row]!, target.terms[column]!);
      if (probability < LEAST_AFFINITY) continue;
      found.push({ source: row, target: column, probability });
      rowUses[row]!++;
      columnUses[column]!++;
    }
  }
  return found.filter((link) => rowUses[link.source] === 1 && columnUses[link.target] === 1);
}
