// The terms of a filled worklist, which `import` puts into the glossary.
import { tidyTerm } from "../formats/exchange/term-entry.ts";
import type { Memory } from "../memory/memory.ts";
import { clientKey } from "../model/client.ts";
import { type Term, type TermCounts, termKey } from "../model/term.ts";
import type { NewUnit } from "../model/unit.ts";

/** A term that came back in doubt, such as an untouched draft, is only proposed, and so binds no draft. */
export function listedTerm({ source, target, status }: NewUnit, origin: string): Term {
  const sides = { source: tidyTerm(source.text), target: tidyTerm(target.text) };
  return { ...sides, status: status === "review" ? "proposed" : "accepted", origin };
}

/** A corrected list withdraws the translations that the same file gave before, or the first would still be imposed. */
export async function addListedTerms(memory: Memory, terms: readonly Term[], withUnits?: number): Promise<TermCounts> {
  const pairOf = (term: Term): string => termKey({ ...term, client: undefined });
  const itemOf = (term: Term): string => `${term.origin} ${pairOf({ ...term, target: "" })}`;
  const [pairs, items] = [terms.map(pairOf), terms.filter(({ status }) => status === "accepted").map(itemOf)];
  const withdrawn = (await memory.storedTerms())
    .filter((term) => term.status === "accepted" && clientKey(term.client) === clientKey(memory.client))
    .filter((term) => items.includes(itemOf(term)) && !pairs.includes(pairOf(term)))
    .map((term): Term => ({ ...term, status: "rejected" }));
  const counts = await memory.addTerms(
    [...withdrawn, ...terms],
    [...new Set(terms.map(({ origin }) => origin!))],
    withUnits,
  );
  return { ...counts, changed: counts.changed - withdrawn.length };
}
