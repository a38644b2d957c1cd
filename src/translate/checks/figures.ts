import type { Analysis } from "../../entities/analyzer.ts";
import { spanOf } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import type { Direction, Tongue } from "../direction.ts";
import { canTranslate, type Figure, figuresOf } from "../figures.ts";

type Sides = [source: Figure[], target: Figure[]];

const NAMED_ROLES = new Set(["currency", "scale"]);

const isChecked = ({ value, role }: Figure): boolean => /\p{N}/u.test(value) || NAMED_ROLES.has(role);

/** Takes the pairs out of both lists. */
function unpaired([source, target]: Sides, pairs: (a: Figure, b: Figure) => boolean): Sides {
  const rest = [...target];
  const alone = source.filter((figure) => {
    const at = rest.findIndex((other) => pairs(figure, other));
    return at < 0 || !rest.splice(at, 1);
  });
  return [alone, rest];
}

/** One language may see one code where the other sees several numbers. A sum of money is never taken apart. */
function digitRuns(figure: Figure): Figure[] {
  const runs = [...figure.text.matchAll(/\p{N}+/gu)];
  if (runs.length === 0 || ["amount", "percentage"].includes(figure.entity.type)) return [figure];
  return runs.map(([digits]) => ({ ...figure, key: digits.replace(/^0+(?=.)/, "") }));
}

/** Whether a word such as `one` or `second`, which is no entity alone, says the figure. */
function isSaidInAWord({ key }: Figure, { items }: Analysis, { analyzer }: Tongue): boolean {
  return items
    .flatMap((item) => (item.kind === "word" ? [item] : []))
    .some(({ text, lemma }) =>
      ["numeral", "ordinal"].some((table) => [text, lemma].some((word) => analyzer.codec.read(table, word) === key)),
    );
}

/** Every figure, month and currency of the source must be in the translation, and no other. */
export function checkFigures(source: Analysis, target: Analysis, direction: Direction): Warning[] {
  const all: Sides = [figuresOf(source).filter(isChecked), figuresOf(target).filter(isChecked)];
  const inKind = unpaired(all, (a, b) => canTranslate(a, b) && (a.role === "words") === (b.role === "words"));
  const [ours, theirs] = unpaired(inKind, canTranslate);
  const rest = unpaired([ours.flatMap(digitRuns), theirs.flatMap(digitRuns)], canTranslate);
  const isEcho = (figure: Figure, others: Figure[]): boolean =>
    others.some((other) => canTranslate(figure, other) && [figure, other].some(({ role }) => role === "words"));
  const lost = rest[0].filter((one) => !isEcho(one, all[1]) && !isSaidInAWord(one, target, direction.target));
  const added = rest[1].filter((one) => !isEcho(one, all[0]) && !isSaidInAWord(one, source, direction.source));
  // A number in words may hide in a compound, and a currency in a word of its own: alone, its absence proves nothing.
  const isSoft = ({ role }: Figure): boolean => role === "words" || role === "currency";
  const counts = (figure: Figure, others: Figure[]): boolean =>
    !isSoft(figure) || others.some(({ role }) => (role === "currency") === (figure.role === "currency"));
  const once = (figures: Figure[]): Figure[] => figures.filter(({ start }, at) => start !== figures[at - 1]?.start);
  const named = ({ text, entity }: Figure): string =>
    entity.text === text ? `"${text}"` : `"${text}" of "${entity.text}"`;
  return [
    ...once(lost.filter((one) => counts(one, added))).map(
      (one): Warning => ({ kind: "figure", message: `${named(one)} is not in the translation`, source: spanOf(one) }),
    ),
    ...once(added.filter((one) => counts(one, lost))).map(
      (one): Warning => ({ kind: "figure", message: `${named(one)} is not in the source`, target: spanOf(one) }),
    ),
  ];
}
