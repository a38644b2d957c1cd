import type { InlineCode, Segment, Span } from "../../../../src/model/segment.ts";

export type Code = Omit<InlineCode, "at">;

/** What a caret steps over: one UTF-16 unit of text, or a whole code. */
export type Atom = string | Code;

export const isCode = (atom: Atom): atom is Code => typeof atom !== "string";
export const isSameCode = (a: Code, b: Code): boolean => a.id === b.id && a.kind === b.kind;

export function atomsOf({ text, codes }: Segment): Atom[] {
  const stretch = (start = 0, end?: number): Atom[] => text.slice(start, end).split("");
  const upToLast = codes.flatMap(({ id, kind, type, at }, index) => [
    ...stretch(codes[index - 1]?.at, at),
    { id, kind, type },
  ]);
  return [...upToLast, ...stretch(codes.at(-1)?.at)];
}

export function segmentOf(atoms: readonly Atom[]): Segment {
  let text = "";
  const codes: InlineCode[] = [];
  for (const atom of atoms) {
    if (isCode(atom)) codes.push({ ...atom, at: text.length });
    else text += atom;
  }
  return { text, codes };
}

/** A span of the text as one of atoms, without the codes at its edges. */
export function atomSpan({ codes }: Segment, { start, end }: Span): Span {
  const first = start + codes.filter(({ at }) => at <= start).length;
  return { start: first, end: Math.max(first, end + codes.filter(({ at }) => at < end).length) };
}

export const textOffset = (atoms: readonly Atom[], at: number): number => segmentOf(atoms.slice(0, at)).text.length;

/** The number that a person sees on each of a source's codes. */
export function numbersOf({ codes }: Segment): Map<string, number> {
  return new Map([...new Set(codes.map(({ id }) => id))].map((id, index) => [id, index + 1]));
}

export function labelOf({ id, kind }: Code, numbers: ReadonlyMap<string, number>): string {
  return `${kind === "close" ? "/" : ""}${numbers.get(id) ?? "?"}`;
}

/** Puts atoms in the place of a span. A code among them that stands elsewhere is moved, never doubled. */
export function replaced(
  atoms: readonly Atom[],
  { start, end }: Span,
  added: readonly Atom[],
): { atoms: Atom[]; caret: number } {
  const moved = added.filter(isCode);
  const stays = (atom: Atom): boolean => !isCode(atom) || !moved.some((code) => isSameCode(code, atom));
  const before = [...atoms.slice(0, start).filter(stays), ...added];
  return { atoms: [...before, ...atoms.slice(end).filter(stays)], caret: before.length };
}

/** Follows spans from one text into another. One that the change has touched is lost. */
export function follower(before: string, after: string): (span?: Span) => Span | undefined {
  if (before === after) return (span) => span;
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const growth = after.length - before.length;
  return (span) => {
    if (!span || span.end <= head) return span;
    return span.start >= before.length - tail ? { start: span.start + growth, end: span.end + growth } : undefined;
  };
}
