// A list's terms go into the glossary, where its other items go into the memory.
import { tidyTerm } from "../../formats/exchange/term-entry.ts";
import type { Memory } from "../../memory/memory.ts";
import { type Term, termKey } from "../../model/term.ts";
import type { StoredItem } from "./model.ts";

type Confirmed = NonNullable<StoredItem["confirmed"]>;
type Pair = Pick<Term, "source" | "target">;

const termOf = ({ client }: Memory, { source, target }: Pair): Term => ({
  source: tidyTerm(source),
  target: tidyTerm(target),
  status: "accepted",
  ...(client && { client }),
});

/** Tells whether the glossary, as it is now, has accepted a pair. */
export async function acceptedPairs(memory: Memory): Promise<(pair: Pair) => boolean> {
  const keyOf = (pair: Pair): string => termKey(termOf(memory, pair));
  const keys = new Set((await memory.storedTerms()).filter(({ status }) => status === "accepted").map(keyOf));
  return (pair) => keys.has(keyOf(pair));
}

/** Accepts the pairs, and gives what their items must remember. With files, it is an import that can be undone. */
export async function acceptTerms(
  memory: Memory,
  pairs: readonly Pair[],
  files?: string[],
  withUnits?: number,
): Promise<Confirmed[]> {
  const wasAccepted = await acceptedPairs(memory);
  const terms = pairs.filter((pair) => !wasAccepted(pair)).map((pair) => termOf(memory, pair));
  if (terms.length > 0) await memory.addTerms(terms, files, withUnits);
  return pairs.map((pair) => ({ ...pair, current: true, isOwnTerm: !wasAccepted(pair) }));
}

/** Takes back the term that confirming an item added. One that the glossary had before, or has forbidden since, stays. */
export async function withdrawTerm(memory: Memory, { confirmed }: StoredItem): Promise<void> {
  if (confirmed?.isOwnTerm && (await acceptedPairs(memory))(confirmed))
    await memory.removeTerm(termOf(memory, confirmed));
}

/** Makes the terms that these items added to the common glossary a client's. */
export async function giveTerms(memory: Memory, items: readonly StoredItem[], client: string): Promise<void> {
  const isAccepted = await acceptedPairs(memory);
  const terms = items.flatMap(({ confirmed }) =>
    confirmed?.isOwnTerm && isAccepted(confirmed) ? termOf(memory, confirmed) : [],
  );
  for (const term of terms) await memory.removeTerm(term);
  if (terms.length > 0) await memory.addTerms(terms.map((term) => ({ ...term, client })));
}
