import type { Span } from "../../model/segment.ts";

/** A longer quotation or aside is split like any other text: its closing mark may well be another's. */
const LONGEST = 400;
const DEEPEST = 8;

const CLOSERS: Readonly<Record<string, string>> = {
  "(": ")",
  "[": "]",
  '"': '"”',
  "“": '”"',
  "„": '”“"',
  "«": "»",
  "»": "«",
  "「": "」",
  "（": "）",
};

/** Quotations and brackets that are part of a sentence around them, in order and not nested. */
export function findEnclosures(text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/[()[\]"“”„«»「」（）]/g)) {
    const canOpen = mark !== '"' || (/^$|[\s([]/.test(text.charAt(index - 1)) && /\S/.test(text.charAt(index + 1)));
    const depth = mark === '"' && canOpen ? -1 : open.findLastIndex((at) => CLOSERS[text[at]!]!.includes(mark));
    if (depth < 0) {
      if (canOpen && CLOSERS[mark] && open.push(index) > DEEPEST) open.shift();
      continue;
    }
    const span = { start: open.splice(depth)[0]!, end: index + 1 };
    if (span.end - span.start > LONGEST || !isEmbedded(text, span)) continue;
    while (spans.length > 0 && spans.at(-1)!.start > span.start) spans.pop();
    spans.push(span);
  }
  return spans;
}

function isEmbedded(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - 12), start).trimEnd();
  return (
    /[^.:!?]$/.test(before) ||
    /^(?:[,;]|\s{0,12}\p{Ll})/u.test(text.slice(end, end + 14)) ||
    (text[start] === "(" && !/[.!?]/.test(text[end - 2]!))
  );
}
