import type { Label } from "./labels.ts";
import { endsHanging, endsWithStop, type Line } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower } from "./text.ts";

const NARROWEST = 30;
const WIDEST = 200;
/** How many lines each way are asked, so that a file may mix wrapped and unwrapped parts. */
const NEIGHBOURHOOD = 12;

const widthOf = (line: Line): number => line.indent + line.text.length;

/** For each line, whether it seems to end only because it reached the margin of hard-wrapped text. */
export function findFullLines(
  lines: readonly Line[],
  labels: readonly (Label | undefined)[],
  rules: SentenceRules,
): boolean[] {
  const wrappedWidths = lines.map((line, index) => {
    const next = lines[index + 1];
    if (!next || line.text.length < NARROWEST || widthOf(line) > WIDEST || labels[index + 1]) return 0;
    const isOpen = !endsWithStop(line) && !line.text.endsWith(",");
    return (isOpen && startsLower(next.text)) || endsHanging(line, rules) ? widthOf(line) : 0;
  });
  return lines.map((line, index) => {
    const next = lines[index + 1];
    if (!next || widthOf(line) > WIDEST || line.text.length < NARROWEST) return false;
    const widths = sortedAround(wrappedWidths, index);
    if (widths.length === 0) return false;
    const margin = widths[widths.length >> 1]!;
    const isOverlong = (other: Line): boolean => widthOf(other) > margin * 1.4;
    if (isOverlong(line)) return false;
    if (widths.length < 4 && lines.slice(Math.max(0, index - 2), index + 3).some(isOverlong)) return false;
    // Polish typesetting carries a short word over together with the next.
    const wordEnd = next.text.indexOf(" ", 4);
    return widthOf(line) + (wordEnd < 0 ? next.text.length : wordEnd) >= margin * 0.88;
  });
}

/** The non-zero widths near a line, in rising order. */
function sortedAround(widths: readonly number[], index: number): number[] {
  const sorted: number[] = [];
  for (let other = Math.max(0, index - NEIGHBOURHOOD); other < index + NEIGHBOURHOOD; other++) {
    const width = widths[other];
    if (!width) continue;
    let at = sorted.length;
    for (; at > 0 && sorted[at - 1]! > width; at--) sorted[at] = sorted[at - 1]!;
    sorted[at] = width;
  }
  return sorted;
}
