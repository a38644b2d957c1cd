import type { Span } from "../../model/segment.ts";

const CLINGS_LEFT = /^[,.;:!?)\]”%]|^['’]s\b/;
const CLINGS_RIGHT = /[([„“]$/;

/** Words for a place, with the spaces that it needs; where there are none, the place takes one space with it. */
export function spaced(text: string, { start, end }: Span, words: string): Span & { text: string } {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const from = before.trimEnd().length;
  if (!words) {
    if (from === start)
      return {
        start,
        end: before && !CLINGS_RIGHT.test(before) ? end : text.length - after.trimStart().length,
        text: "",
      };
    return { start: /^[\p{L}\p{N}([]/u.test(after) ? start : from, end, text: "" };
  }
  const isWordBefore = /[\p{L}\p{N},.;:)\]]$/u.test(before);
  const lead =
    isWordBefore &&
    !CLINGS_LEFT.test(words) &&
    (start === end || CLINGS_LEFT.test(text.slice(start)) || /[\p{L}\p{N}]$/u.test(before))
      ? " "
      : "";
  const needsSpace =
    start === end ? after !== "" && !/^\s/.test(after) && !CLINGS_LEFT.test(after) : /^[\p{L}\p{N}]/u.test(after);
  const trail = needsSpace && !CLINGS_RIGHT.test(words) ? " " : "";
  return { start: CLINGS_LEFT.test(words) ? from : start, end, text: lead + words + trail };
}
