import { diffArrays } from "diff";

interface DiffPart {
  readonly kind: "same" | "removed" | "added";
  readonly text: string;
}

const TOKEN = /[\p{L}\p{M}\p{N}]+|\S/gu;
const WORD = /[\p{L}\p{N}]/u;
/** The diff's time grows with the square of the edits. Texts that need more are shown as changed throughout. */
const MOST_EDITS = 1000;

/** Both texts as one run of parts (Myers' diff of their words and marks). Spaces and marks never part two changes. */
export function wordDiff(before: string, after: string): DiffPart[] {
  const [a, b] = [[...before.matchAll(TOKEN)], [...after.matchAll(TOKEN)]];
  const changes = diffArrays(a, b, { comparator: (x, y) => x[0] === y[0], maxEditLength: MOST_EDITS }) ?? [];
  const parts: DiffPart[] = [];
  const add = (kind: DiffPart["kind"], text: string): void => {
    if (text) parts.push({ kind, text: (parts.at(-1)?.kind === kind ? parts.pop()!.text : "") + text });
  };
  /** What lies between two kept tokens differs, but for the space that both have at its edges. */
  const addBetween = (removed: string, added: string): void => {
    const lead = /^\s*/.exec(removed)![0];
    const start = added.startsWith(lead) ? lead.length : 0;
    const trail = removed.slice(Math.max(start, removed.trimEnd().length));
    const end = (trail && added.slice(start).endsWith(trail) && -trail.length) || undefined;
    add("same", removed.slice(0, start));
    add("removed", removed.slice(start, end));
    add("added", added.slice(start, end));
    if (end) add("same", trail);
  };

  let [i, j, doneA, doneB] = [0, 0, 0, 0];
  for (const [at, { added, removed, value }] of changes.entries()) {
    const isKept = !added && !removed && (at === 0 || at === changes.length - 1 || WORD.test(value.join("")));
    for (const [n, [token]] of isKept ? value.entries() : []) {
      const [startA, startB] = [a[i + n]!.index, b[j + n]!.index];
      addBetween(before.slice(doneA, startA), after.slice(doneB, startB));
      add("same", token);
      [doneA, doneB] = [startA + token.length, startB + token.length];
    }
    if (!added) i += value.length;
    if (!removed) j += value.length;
  }
  addBetween(before.slice(doneA), after.slice(doneB));
  return parts;
}
