import { labelAt } from "./labels.ts";
import { endsHanging, endsWithStop, type Line } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { startsLower } from "./text.ts";

const NARROWEST = 30;
const WIDEST = 200;
/** How many lines each way are asked, so that a file may mix wrapped and unwrapped parts. */
const NEIGHBOURHOOD = 12;

const widthOf = (line: Line): number => line.indent + line.text.length;

/** For each line, whether it seems to end only because it reached the margin of hard-wrapped text. */
export function findFullLines(lines: readonly Line[], rules: SentenceRules): boolean[] {
  const wrappedWidths = lines.map((line, index) => {
    const next = lines[index + 1];
    if (!next || line.text.length < NARROWEST || widthOf(line) > WIDEST || labelAt(next.text, 0, rules)) return 0;
    const isOpen = !endsWithStop(line) && !line.text.endsWith(",");
    return (isOpen && startsLower(next.text)) || endsHanging(line, rules) ? widthOf(line) : 0;
  });
  return lines.map((line, index) => {
    const next = lines[index + 1];
    if (!next || widthOf(line) > WIDEST || line.text.length < NARROWEST) return false;
    const from = Math.max(0, index - NEIGHBOURHOOD);
    const widths = wrappedWidths.slice(from, index + NEIGHBOURHOOD).filter((width) => width > 0);
    if (widths.length === 0) return false;
    const margin = widths.sort((a, b) => a - b)[widths.length >> 1]!;
    const near = lines.slice(Math.max(0, index - 2), index + 3);
    const overlong = near.filter((other) => widthOf(other) > margin * 1.5).length;
    if (widthOf(line) > margin * 1.4 || (overlong > 0 && widths.length < 4)) return false;
    const nextWord = /^\S{0,3}\s?\S*/.exec(next.text)![0];
    return widthOf(line) + nextWord.length >= margin * 0.88;
  });
}
