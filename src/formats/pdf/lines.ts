// Groups a page's text items into lines, by baseline and gap.
import { raiseDigits } from "../editing/raised-digits.ts";

/** Text painted in one go. Places are in points, from the page's top left corner. */
export interface TextItem {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly size: number;
  readonly font: string;
}

/** Words on one baseline and in one column. Size and font are those of most of them. */
export type Line = TextItem;

export interface Page {
  readonly height: number;
  readonly lines: readonly Line[];
}

/** What numbers a clause or an item: `1.`, `2.3`, `(a)`, `iv)`, `§ 5`, a bullet. */
export const LABEL =
  /^(?:§ ?\d+\S*|\(?(?:\d{1,3}\p{L}?|\p{L}|[ivx]{1,5}|[IVX]{1,5}|[a-z]{2}(?=\)))[.)]|\d{1,2}(?:\.\d{1,2})+\.?|[•·▪◦●–—\p{Co}-])(?=\s|$)/u;

// All are fractions of the size of the letters. They are rules of thumb.
const SPACE = 0.15;
const TAB = 0.7;
const COLUMN_GAP = 2.5;
const SAME_LINE = 0.65;
const RAISED = 0.15;

export function groupIntoLines(all: readonly TextItem[]): Line[] {
  const rows: TextItem[][] = [];
  let afterSpace = false;
  for (const words of all) {
    // Blank items also fill the gaps between columns, so their width says nothing.
    const isBlank = words.text.trim() === "";
    if (!isBlank) {
      const row = rows.at(-1);
      if (row && isOverprint(row.at(-1)!, words)) continue;
      if (row && continues(row, words)) row.push(afterSpace ? { ...words, text: ` ${words.text}` } : words);
      else rows.push([words]);
    }
    afterSpace = isBlank;
  }
  return rows.map(toLine);
}

/** Some printers make text bold by painting it twice. */
function isOverprint(last: TextItem, next: TextItem): boolean {
  const shift = Math.hypot(next.left - last.left, next.baseline - last.baseline);
  return last.text.trim() === next.text.trim() && shift < 0.1 * next.size;
}

function isLabel({ text }: TextItem): boolean {
  return text.trim().replace(LABEL, "") === "";
}

function continues(row: readonly TextItem[], next: TextItem): boolean {
  const last = row.at(-1)!;
  const size = Math.max(last.size, next.size);
  const gap = next.left - last.right;
  if (Math.abs(next.baseline - last.baseline) > SAME_LINE * size || gap < -size) return false;
  return gap < COLUMN_GAP * size || (row.length === 1 && isLabel(last));
}

function toLine(row: readonly TextItem[]): Line {
  const main = row.reduce((best, words) =>
    words.text.length * words.size > best.text.length * best.size ? words : best,
  );
  let text = "";
  for (const [index, words] of row.entries()) {
    const last = row[index - 1];
    const gap = last ? (words.left - last.right) / main.size : 0;
    const isRaised = main.baseline - words.baseline > RAISED * main.size;
    if (index === 1 && gap > TAB && isLabel(last!)) text += "\t";
    else if (gap > SPACE) text += " ";
    text += isRaised ? raiseDigits(words.text) : words.text;
  }
  text = text
    .replace(/(\s) +/g, "$1")
    .trim()
    .normalize("NFC");
  return { ...main, text, left: row[0]!.left, right: row.at(-1)!.right };
}
