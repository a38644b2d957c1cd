// The warnings on a person's text. A draft's own warnings follow their words through the edits, by a word diff (Myers).
import { diffArrays } from "diff";
import type { Memory } from "../../memory/memory.ts";
import { identityOf, message } from "../../messages/index.ts";
import { overlaps, type Segment, type Span, textAt } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { areSame, gapsOf } from "./text.ts";
import type { Draft } from "./types.ts";

/** The diff's time grows with the square of the edits. A text that needs more counts as written anew. */
const MOST_EDITS = 2000;

interface Token extends Span {
  readonly text: string;
}

const tokensOf = (text: string): Token[] =>
  [...text.matchAll(/[\p{L}\p{M}\p{N}]+|\S/gu)].map(({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));

/** For each token of `a` that `b` has kept, its place in `b`. */
function keptTokens(a: Token[], b: Token[]): Map<number, number> {
  const kept = new Map<number, number>();
  const changes = diffArrays(a, b, { comparator: (x, y) => x.text === y.text, maxEditLength: MOST_EDITS }) ?? [];
  let [inA, inB] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added) inB += count;
    else if (removed) inA += count;
    else for (const end = inA + count; inA < end; ) kept.set(inA++, inB++);
  }
  return kept;
}

/** Follows places from a draft into the text that a person has made of it. */
class EditTracker {
  readonly #before: Token[];
  readonly #after: Token[];
  readonly #kept: Map<number, number>;

  constructor(draft: string, text: string) {
    this.#before = tokensOf(draft);
    this.#after = tokensOf(text);
    this.#kept = keptTokens(this.#before, this.#after);
  }

  /** Whether at least half of the draft still stands. */
  get isMostlyKept(): boolean {
    return this.#kept.size * 2 >= this.#before.length;
  }

  /** What is left of a place, while at least half of it stands. A point lasts until something is typed there. */
  left(span: Span): Span | undefined {
    const places = [...this.#before.keys()].filter((at) => overlaps(this.#before[at]!, span));
    if (places.length === 0) return this.#point(span.start);
    const kept = places.flatMap((at) => this.#kept.get(at) ?? []);
    if (kept.length * 2 <= places.length) return undefined;
    return { start: this.#after[kept[0]!]!.start, end: this.#after[kept.at(-1)!]!.end };
  }

  #point(offset: number): Span | undefined {
    const next = this.#before.filter(({ start }) => start < offset).length;
    const before = next === 0 ? -1 : this.#kept.get(next - 1);
    const after = next === this.#before.length ? this.#after.length : this.#kept.get(next);
    if (before === undefined || after !== before + 1) return undefined;
    const at = this.#after[before]?.end ?? 0;
    return { start: at, end: at };
  }
}

const keyOf = (one: Warning): string => `${one.kind} ${identityOf(one)}`;
const codesAtEnd = ({ text, codes }: Segment): number => codes.filter(({ at }) => at === text.length).length;

export function gapWarnings(source: Segment, target: Segment): Warning[] {
  return gapsOf({ source, target }).map((place) => {
    const words = textAt(target.text, place);
    const said =
      words.length > 1
        ? message("draft.gap-left", { text: words.slice(1, -1) })
        : message("draft.bracket-left", { text: words });
    return warning("gap", said, undefined, place);
  });
}

/** What a draft was warned of that no check can find again, where the person has not yet touched it. */
async function carriedOver(memory: Memory, source: Segment, draft: Draft, target: Segment): Promise<Warning[]> {
  const rechecked = new Set((await memory.check(source, draft.target)).map(keyOf));
  const edits = new EditTracker(draft.target.text, target.text);
  return draft.warnings.flatMap((warning) => {
    if (warning.kind === "gap" || rechecked.has(keyOf(warning))) return [];
    if (warning.target) {
      const place = edits.left(warning.target);
      return place ? [{ ...warning, target: place }] : [];
    }
    // A code that had no place was put at the end.
    const stands = warning.kind === "code" ? codesAtEnd(target) >= codesAtEnd(draft.target) : edits.isMostlyKept;
    return stands ? [warning] : [];
  });
}

/** The warnings on a person's text. With the draft that they began from, also those of its own that still apply. */
export async function warningsOn(memory: Memory, source: Segment, target: Segment, draft?: Draft): Promise<Warning[]> {
  if (!target.text.trim()) return [];
  const found = [...gapWarnings(source, target), ...(await memory.check(source, target))];
  if (!draft) return found;
  if (areSame(draft.target, target)) return [...draft.warnings];
  const keys = new Set(found.map(keyOf));
  return [...found, ...(await carriedOver(memory, source, draft, target)).filter((one) => !keys.has(keyOf(one)))];
}
