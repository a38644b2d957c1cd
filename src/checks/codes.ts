import { cleanText } from "../model/clean-text.ts";
import type { InlineCode, Segment, Span } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { pairOff, warning } from "./side.ts";

const LONGEST_QUOTATION = 40;

/** A code with the text that it encloses. */
function reach({ codes }: Segment, { id, kind, at }: InlineCode): Span {
  const partner = kind === "standalone" ? undefined : codes.find((other) => other.id === id && other.kind !== kind);
  return { start: Math.min(at, partner?.at ?? at), end: Math.max(at, partner?.at ?? at) };
}

function described(segment: Segment, code: InlineCode): string {
  const { start, end } = reach(segment, code);
  const words = cleanText(segment.text.slice(start, end)).trim();
  const name = `the ${code.type ? `${code.type} code` : `code ${code.id}`}`;
  if (!words) return name;
  return `${name} around "${words.length > LONGEST_QUOTATION ? `${words.slice(0, LONGEST_QUOTATION)}…` : words}"`;
}

/** Pairs that close before they open, or across another pair. A pair may begin or end in another segment. */
function badlyNested({ codes }: Segment): InlineCode[] {
  const idsOf = (kind: InlineCode["kind"]) => new Set(codes.filter((code) => code.kind === kind).map(({ id }) => id));
  const [opened, closed] = [idsOf("open"), idsOf("close")];
  const open: string[] = [];
  return codes.filter(({ id, kind }) => {
    if (!opened.has(id) || !closed.has(id)) return false;
    if (kind === "open") open.push(id);
    if (kind !== "close") return false;
    const depth = open.lastIndexOf(id);
    if (depth >= 0) open.splice(depth, 1);
    return depth !== open.length;
  });
}

/** The translation must have the source's inline codes and no others, in any order, well nested. */
export function checkCodes(source: Segment, target: Segment): Warning[] {
  const [lost, added] = [[...source.codes], [...target.codes]];
  pairOff(lost, added, (a, b) => a.id === b.id && a.kind === b.kind);
  const faults = (segment: Segment, codes: InlineCode[], other: Segment): [string, Span][] =>
    codes
      .filter(({ id }, at) => codes.findIndex((code) => code.id === id) === at)
      .map((code) => {
        const has = (wanted: (one: InlineCode) => boolean): boolean =>
          other.codes.some((one) => one.id === code.id && wanted(one));
        const half = code.kind === "open" ? "the start of " : "the end of ";
        const part = has(({ kind }) => kind === code.kind) ? "a repetition of " : has(() => true) ? half : "";
        return [part + described(segment, code), reach(segment, code)];
      });
  const known = new Set([...badlyNested(source), ...added].map(({ id }) => id));
  return [
    ...faults(source, lost, target).map(([what, span]) => warning("code", `${what} is not in the translation`, span)),
    ...faults(target, added, source).map(([what, span]) =>
      warning("code", `${what} is not in the source`, undefined, span),
    ),
    ...badlyNested(target)
      .filter(({ id }) => !known.has(id))
      .map((code) =>
        warning(
          "code",
          `${described(target, code)} ends before it starts, or inside another code`,
          undefined,
          reach(target, code),
        ),
      ),
  ];
}
