import { message } from "../../messages/index.ts";
import { enclosingSpan, type Span, textAt } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import type { CheckedSide, Sides } from "../side.ts";
import { isNumeric } from "./figure.ts";
import type { Quantity } from "./quantities.ts";
import { currencyAfter, type NamedCurrency, namesOtherThan, says } from "./vocabulary.ts";

/** A figure that is also written out: `100 zł (słownie: sto złotych)`, `thirty (30)`. */
export interface Spelling {
  readonly figure: Quantity;
  /** The words, and the hundredths after them. */
  readonly parts: readonly Quantity[];
  readonly agrees: boolean;
  /** A sum of money, or announced by "in words": a translation must keep such words. */
  readonly isFormal: boolean;
}

const SPELLED_TYPES = new Set(["number", "amount", "percentage"]);
const LONGEST_LINK = 40;

const isFigure = (one: Quantity): boolean =>
  one.role === "number" && isNumeric(one) && SPELLED_TYPES.has(one.entity.type);

/** `one million, two hundred` is two entities. */
function wordsFrom({ folded }: CheckedSide, rest: readonly Quantity[]): Quantity[] {
  const end = rest.findIndex((one, at) => {
    const last = rest[at - 1];
    return (
      last &&
      !(one.role === "words" && Number(last.key) > Number(one.key) && /^,? $/.test(folded.slice(last.end, one.start)))
    );
  });
  return rest.slice(0, end < 0 ? undefined : end);
}

/** `50/100`, or `fifty groszy`, before the bracket closes. */
function hundredthsAfter({ folded }: CheckedSide, words: Quantity, [next, under]: readonly Quantity[]): Quantity[] {
  if (!next || !/^[^().;\d]{1,25}$/.test(folded.slice(words.end, next.start)) || Number(next.key) > 99) return [];
  if (under?.key === "100" && folded.slice(next.end, under.start) === "/") return [next, under];
  return next.role === "words" ? [next] : [];
}

function saysValue(figure: Quantity, spoken: number, hundredths?: Quantity): boolean {
  const value = Number(figure.key);
  if (figure.entity.type === "amount" && hundredths && figure.key === String(Number(figure.value))) {
    return Math.round(value * 100) === spoken * 100 + Number(hundredths.key);
  }
  // Only the start of `two and a half million` or `five tenths` can be read.
  const [whole, fraction] = figure.value.split(".").map(Number);
  return spoken === Math.floor(value) || (!!fraction && (spoken === whole || whole === 0));
}

export function spellingsOf(side: CheckedSide, quantities: readonly Quantity[]): Spelling[] {
  const { folded } = side;
  return quantities.flatMap((figure, at): Spelling[] => {
    if (!isFigure(figure)) return [];
    const [before, after] = [quantities[at - 1], quantities[at + 1]];
    const { start, end } = figure.entity;
    const isAmount = figure.entity.type === "amount";
    if (after?.role === "words" && after.start - end <= LONGEST_LINK) {
      const words = wordsFrom(side, quantities.slice(at + 1, at + 6));
      const last = words.at(-1)!;
      const link = folded.slice(end, after.start);
      const isAnnounced = says(side, "inWords", end, after.start) === true && /^[^.;]*[(,:]/.test(link);
      const isClosed =
        folded[last.end] === ")" ||
        (["money", "percent"] as const).some((list) => says(side, list, last.end, last.end + 16));
      if (isAnnounced || (/^\s?\($/.test(link) && isClosed)) {
        const next = at + 1 + words.length;
        const hundredths = isAmount ? hundredthsAfter(side, last, quantities.slice(next, next + 2)) : [];
        const spoken = words.reduce((sum, { key }) => sum + Number(key), 0);
        const agrees = saysValue(figure, spoken, hundredths[0]);
        return [{ figure, parts: [...words, ...hundredths], agrees, isFormal: isAnnounced || isAmount }];
      }
    }
    if (before?.role !== "words" || folded[start - 1] !== "(" || folded[end] !== ")") return [];
    const link = folded.slice(before.end, start - 1);
    const isUnit = /^(?: [^\s\d]+){1,3} $/.test(link) && says(side, isAmount ? "money" : "percent", before.end, start);
    if (link.trim() && !(isUnit && figure.entity.type !== "number") && before.phrase.end < start - 2) return [];
    const agrees = saysValue(figure, Number(before.key));
    // Words before a figure may be only the end of a longer phrase, such as `one and a half million`.
    const isTail =
      !!link.trim() &&
      (figure.key !== figure.value ||
        figure.value.includes(".") ||
        /, $/.test(folded.slice(before.start - 2, before.start)));
    return agrees || !isTail ? [{ figure, parts: [before], agrees, isFormal: isAmount }] : [];
  });
}

const extent = ({ figure, parts }: Spelling): Span => enclosingSpan([figure.phrase, ...parts])!;

/** The currency of the words, where it is not that of the figure. It may come first: `słownie złotych: sto`. */
function strayCurrency(side: CheckedSide, { figure, parts }: Spelling): NamedCurrency | undefined {
  if (figure.entity.type !== "amount" || !figure.measure) return undefined;
  const link = side.folded.slice(figure.entity.end, parts[0]!.start);
  const lead = /(?<=\p{L}) \p{L}+: ?$/u.exec(link);
  const places = [...parts.map(({ end }) => end), ...(lead ? [figure.entity.end + lead.index] : [])];
  const named = places.map((at) => currencyAfter(side, at)).find(Boolean);
  return named && namesOtherThan(side, named, figure.measure) ? named : undefined;
}

/** Words must say their figure on either side, and a sum that the source writes out must be written out again. */
export function checkSpellings(
  [source, target]: Sides,
  [ours, theirs]: readonly [Spelling[], Spelling[]],
  translated: readonly Quantity[],
): Warning[] {
  const disagreeing = (side: CheckedSide, spellings: Spelling[]): Warning[] =>
    spellings.flatMap((one) => {
      const currency = strayCurrency(side, one);
      if (one.agrees && !currency) return [];
      const words = enclosingSpan(currency ? [...one.parts, currency] : one.parts)!;
      const texts = { text: textAt(side.text, words), figure: textAt(side.text, one.figure.phrase) };
      const what = message(`fault.${side.name}-words`, texts);
      const said = currency ? message("draft.explained", { what, reasons: [message("fault.other-currency")] }) : what;
      const span = enclosingSpan([extent(one), words])!;
      return [side === source ? warning("in-words", said, span) : warning("in-words", said, undefined, span)];
    });
  const dropped = ours.flatMap((one) => {
    const equals = translated.filter(({ key }) => key === one.figure.key);
    const isKept = theirs.some(({ figure }) => equals.includes(figure)) || equals.some(({ role }) => role === "words");
    if (!one.isFormal || !target.language.meaning || isKept || !equals[0]) return [];
    const said = message("fault.words-lost", { text: textAt(source.text, one.figure.phrase) });
    return [warning("in-words", said, extent(one), equals[0].phrase)];
  });
  return [...disagreeing(source, ours), ...disagreeing(target, theirs), ...dropped];
}
