import { type Label, labelsAt } from "./labels.ts";
import { endsHanging, endsWithStop, type Line } from "./lines.ts";
import type { SentenceRules } from "./rules.ts";
import { isOpenerAt, isTitle, startsLower, startsUpper, wordAt, wordBefore } from "./text.ts";
import { findFullLines } from "./wrapping.ts";

/** The place between two lines of text. */
interface Seam {
  readonly above: Line;
  readonly below: Line;
  readonly aboveIsFull: boolean;
  readonly isPageBreak: boolean;
  /** The first line of the paragraph that `above` belongs to. */
  readonly first: Line;
}

/** Groups lines so that no sentence runs from one group into the next. */
export function findParagraphs(all: readonly Line[], furniture: ReadonlySet<Line>, rules: SentenceRules): Line[][] {
  const lines = all.filter((line) => !furniture.has(line));
  const afterFurniture = new Set(all.filter((_, index) => furniture.has(all[index - 1]!)));
  const full = findFullLines(lines, rules);
  const paragraphs: Line[][] = [];
  lines.forEach((below, index) => {
    const open = paragraphs.at(-1);
    const isPageBreak = below.afterFormFeed || afterFurniture.has(below);
    const seam = open && { above: open.at(-1)!, below, aboveIsFull: full[index - 1]!, isPageBreak, first: open[0]! };
    if (seam && runsOn(seam, rules)) open.push(below);
    else paragraphs.push([below]);
  });
  return paragraphs;
}

function endsListItem({ text }: Line, rules: SentenceRules): boolean {
  const word = /[;,]\s{0,8}([\p{L}/]{1,12})$/u.exec(text.slice(-24))?.[1];
  return word !== undefined && rules.conjunctions.has(word.toLowerCase());
}

function runsOn(seam: Seam, rules: SentenceRules): boolean {
  const { above, below, aboveIsFull, isPageBreak, first } = seam;
  const ownLabel = labelsAt(above.text, 0, rules);
  if (above === first && ownLabel?.next === above.text.length) return false;
  const label = labelsAt(below.text, 0, rules);
  if (label) return isReference(label, seam, rules);

  const hasGap = below.emptyLinesBefore > 0 && !isPageBreak;
  const goesOn = startsLower(below.text) || /^[,;)]/.test(below.text);
  const isWrapped = aboveIsFull && !hasGap;
  if (endsListItem(above, rules) && !isWrapped && !isPageBreak)
    return goesOn && !above.text.slice(-8).includes(";") && !startsLower(first.text);
  if (endsHanging(above, rules)) return !hasGap || goesOn || above.text.length >= 40;
  if (endsWithStop(above)) {
    // Whether a full stop ends the sentence is judged later, with both lines in view.
    if (above.text.endsWith(".")) return isWrapped || (goesOn && !hasGap) || (isPageBreak && goesOn);
    return isWrapped && (goesOn || !above.text.endsWith(":"))
      ? true
      : isPageBreak && goesOn && above.text.endsWith(";");
  }

  const isHeading = above === first && isTitle(above.text.slice(ownLabel?.next ?? 0), rules);
  if (goesOn) {
    if (aboveIsFull || isPageBreak) return true;
    const isUnmarkedItem = above === first && startsLower(first.text) && above.text.length < 200;
    return !isUnmarkedItem && !(isHeading && (hasGap || above.text.length < 30));
  }
  if (isHeading) return isWrapped && !/\p{Ll}/u.test(above.text + below.text);
  if (isWrapped)
    return !(
      above === first &&
      isOpenerAt(below.text, 0, rules) &&
      /\p{Ll}/u.test(below.text) &&
      /\p{L}$/u.test(above.text.slice(-1))
    );
  const isProse = aboveIsFull || above.text.length >= 100;
  const endsInWord = /[\p{L},]$/u.test(above.text.slice(-1));
  if (isPageBreak) return isProse && endsInWord && !isTitle(below.text, rules);
  // A raised figure in `art. 398¹ § 1` breaks the line in text taken from a PDF.
  if (!hasGap && /^(?:§|\d+ \p{Ll})/u.test(below.text) && /\d$/.test(above.text.slice(-1)))
    return above !== first || above.text.length > 30;
  return (
    hasGap &&
    isProse &&
    /(?:^| )\p{Ll}+$/u.test(above.text.slice(-30)) &&
    /\p{Ll} \p{Ll}/u.test(below.text) &&
    /[.;]/.test(below.text) &&
    !isOpenerAt(below.text, 0, rules) &&
    above.text.length >= 200
  );
}

/** Whether what looks like a label is the next word of a sentence, as in `thirty⏎(30) days` or `art. 5⏎§ 2`. */
function isReference(
  label: Label,
  { above, below, aboveIsFull, isPageBreak, first }: Seam,
  rules: SentenceRules,
): boolean {
  const isDash = /^[-–—]/.test(below.text);
  if (label.style === "bullet" && !isDash) return false;
  if (below.emptyLinesBefore > 0 && !isPageBreak) return false;
  const lastWord = wordBefore(above.text, above.text.length).toLowerCase();
  if (rules.divisions.has(lastWord) && above.text.length >= 30) return true;
  const isSibling = labelsAt(first.text, 0, rules)?.style === label.style;
  if (endsListItem(above, rules))
    return aboveIsFull && !isSibling && label.style === "bracket" && below.text.startsWith("(");
  if (endsHanging(above, rules))
    return !(isSibling && rules.conjunctions.has(lastWord)) && (aboveIsFull || !rules.conjunctions.has(lastWord));
  if (endsWithStop(above)) return aboveIsFull && isDash && !isSibling && above.text.endsWith(".");
  if (!aboveIsFull && !(isPageBreak && above.text.length >= 100)) return false;
  if (above.text.endsWith(","))
    return !isSibling && (below.text.startsWith("(") || isDash) && below.indent <= above.indent;
  if (isDash) return !isSibling;
  const opensText = startsUpper(wordAt(below.text, label.next)) || label.next === below.text.length;
  if (label.style === "letter") return !isSibling && !/^[IVX]{2}/.test(below.text) && !isTitle(above.text, rules);
  return !opensText && (!isSibling || below.text.startsWith("("));
}
