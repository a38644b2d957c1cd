// Decides at each line break whether the paragraph goes on, from punctuation, numbering and the margin of wrapped text.
import { type Label, labelsAt } from "./labels.ts";
import { endsHanging, endsListItem, endsWithStop, type Line } from "./lines.ts";
import { awaitsFigure, type PageLayout } from "./page-furniture.ts";
import type { SentenceRules } from "./rules.ts";
import { isOpenerAt, isTitle, startsLower, startsUpper, wordAt, wordBefore } from "./text.ts";

/** In characters: a line this long is running text rather than a heading or a cell. */
const PROSE = 100;

/** The place between two lines of text. */
interface LineBreak {
  readonly above: Line;
  readonly below: Line;
  /** The first line of the paragraph that `above` belongs to, and its label. */
  readonly first: Line;
  readonly firstLabel: Label | undefined;
  readonly aboveIsFull: boolean;
  readonly isPageBreak: boolean;
  /** An empty line that no page break explains. */
  readonly hasGap: boolean;
}

/** Groups lines so that no sentence runs from one group into the next. */
export function findParagraphs({ lines: all, furniture }: PageLayout, rules: SentenceRules): Line[][] {
  const lines = all.filter((line) => !furniture.has(line));
  if (lines.length < 2) return lines.map((line) => [line]);
  const afterFurniture = new Set(all.filter((_, index) => furniture.has(all[index - 1]!)));
  const labels = lines.map((line) => labelsAt(line.text, 0, rules));
  const full = findFullLines(lines, labels, rules);
  const paragraphs: Line[][] = [];
  let first = 0;
  lines.forEach((below, index) => {
    const isPageBreak = below.afterFormFeed || afterFurniture.has(below);
    const lineBreak: LineBreak = {
      above: lines[index - 1]!,
      below,
      first: lines[first]!,
      firstLabel: labels[first],
      aboveIsFull: !!full[index - 1],
      isPageBreak,
      hasGap: below.emptyLinesBefore > 0 && !isPageBreak,
    };
    if (index > 0 && runsOn(lineBreak, labels[index], rules)) paragraphs.at(-1)!.push(below);
    else {
      paragraphs.push([below]);
      first = index;
    }
  });
  return paragraphs;
}

function runsOn(lineBreak: LineBreak, label: Label | undefined, rules: SentenceRules): boolean {
  const { above, below, first, firstLabel, aboveIsFull, isPageBreak, hasGap } = lineBreak;
  if (above === first && firstLabel?.next === above.text.length) return false;
  if (/\p{L}-$/u.test(above.text.slice(-2)) && /^-?\p{Ll}{2}/u.test(below.text) && !hasGap) return true;
  if (label) return isReference(label, lineBreak, rules);

  const goesOn = startsLower(below.text) || /^[,;)]/.test(below.text);
  const isWrapped = aboveIsFull && !hasGap;
  if (!aboveIsFull && !isPageBreak && !endsHanging(above, rules) && rules.setLineStart?.test(below.text)) return false;
  if (endsListItem(above, rules) && !isWrapped && !isPageBreak) {
    return goesOn && !above.text.slice(-8).includes(";") && !isUnmarkedItem(lineBreak);
  }
  if (endsHanging(above, rules)) return !hasGap || goesOn || above.text.length >= 40;
  if (/^\d/.test(below.text) && above.text.length >= 30 && awaitsFigure(above.text, rules)) return true;
  // Whether a full stop ends the sentence is judged later, with both lines in view.
  if (above.text.endsWith(".")) return isWrapped || (goesOn && !hasGap);
  if (above.text.endsWith(":")) return isWrapped && goesOn;
  if (endsWithStop(above)) return isWrapped;

  const isHeading = above === first && isTitle(above.text.slice(firstLabel?.next ?? 0), rules);
  if (goesOn) {
    const isDefinedTerm = /^["“„].*["”]$/.test(above.text);
    if (aboveIsFull || isPageBreak || isDefinedTerm) return true;
    return !isUnmarkedItem(lineBreak) && !(isHeading && (hasGap || !/^\p{Lu}\p{Ll}+$/u.test(above.text)));
  }
  if (isHeading) return isWrapped && !/\p{Ll}/u.test(above.text + below.text);
  return runsOnToCapital(lineBreak, rules);
}

/** In a list with no bullets, each item is a line that starts in lower case. */
function isUnmarkedItem({ above, first, firstLabel }: LineBreak): boolean {
  return above === first && !firstLabel && startsLower(first.text) && above.text.length < 2 * PROSE;
}

/** The upper line has no stop, and the lower starts with a capital or a figure. */
function runsOnToCapital(
  { above, below, first, aboveIsFull, isPageBreak, hasGap }: LineBreak,
  rules: SentenceRules,
): boolean {
  const ending = above.text.slice(-30);
  const opensSentence = isOpenerAt(below.text, 0, rules) && !/^I\s/.test(below.text) && /\p{Ll}/u.test(below.text);
  if (aboveIsFull && !hasGap) return !(above === first && opensSentence && /\p{L}$/u.test(ending));
  if (isPageBreak) {
    return (aboveIsFull || above.text.length >= PROSE) && /[\p{L},]$/u.test(ending) && !isTitle(below.text, rules);
  }
  // A raised figure, as in `art. 398¹ § 1`, breaks the line in text taken from a PDF.
  if (!hasGap)
    return /\d$/.test(ending) && /^(?:§|\d+ \p{Ll})/u.test(below.text) && (above !== first || above.text.length > 30);
  // A page may end with nothing but white space to show for it.
  const isProse = above.text.length >= 2 * PROSE && /\p{Ll} \p{Ll}/u.test(below.text) && /[.;]/.test(below.text);
  return isProse && /\s\p{Ll}+$/u.test(ending) && !opensSentence;
}

/** Whether what looks like a label is the next word of a sentence, as in `thirty⏎(30) days` or `art. 5⏎§ 2`. */
function isReference(label: Label, lineBreak: LineBreak, rules: SentenceRules): boolean {
  const { above, below, firstLabel, aboveIsFull, isPageBreak, hasGap } = lineBreak;
  const isDash = /^[-–—]/.test(below.text);
  if (hasGap || (label.style === "bullet" && !isDash)) return false;
  const lastWord = wordBefore(above.text, above.text.length).toLowerCase();
  if (rules.divisions.has(lastWord) && above.text.length >= 30) return true;
  const isSibling = firstLabel?.style === label.style;
  const isInBrackets = below.text.startsWith("(");
  if (endsListItem(above, rules)) return aboveIsFull && !isSibling && isInBrackets;
  if (endsHanging(above, rules)) return !rules.conjunctions.has(lastWord) || (aboveIsFull && !isSibling);
  if (endsWithStop(above)) return aboveIsFull && isDash && !isSibling && above.text.endsWith(".");
  if (!aboveIsFull && !(isPageBreak && above.text.length >= PROSE)) return false;
  if (above.text.endsWith(",")) return !isSibling && (isInBrackets || isDash) && below.indent <= above.indent;
  if (isDash) return !isSibling;
  if (label.style === "letter") return !isSibling && !/^[IVX]{2}/.test(below.text) && !isTitle(above.text, rules);
  const opensText = startsUpper(wordAt(below.text, label.next)) || label.next === below.text.length;
  return !opensText && (!isSibling || isInBrackets);
}

const NARROWEST = 30;
const WIDEST = 200;
/** How many lines each way are asked, so that a file may mix wrapped and unwrapped parts. */
const NEIGHBOURHOOD = 12;

const widthOf = (line: Line): number => line.indent + line.text.length;

/** For each line, whether it seems to end only because it reached the margin of hard-wrapped text. */
function findFullLines(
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
