import type { Analysis } from "../entities/analyzer.ts";
import type { Language } from "../language/language.ts";
import type { MeaningRules } from "../language/meaning-rules.ts";
import { type Message, message } from "../messages/index.ts";
import { GAPS } from "../model/gap.ts";
import { type Span, textAt } from "../model/segment.ts";
import { type Warning, type WarningKind, warning } from "../model/suggestion.ts";
import type { Direction } from "./direction.ts";

/** The source or the translation, as the checks read it. It is analysed only once a check asks for its items. */
export class CheckedSide implements Analysis {
  readonly name: "source" | "target";
  readonly text: string;
  readonly language: Language;
  readonly direction: Direction;
  /** In lower case and with the offsets of `text`. */
  readonly folded: string;
  /** `folded`, with a draft's gaps and the source's words for them blanked out. */
  readonly translated: string;
  /** What `oncePer` keeps, by the number of the reader. */
  readonly known: unknown[] = [];
  #analysis: Analysis | undefined;

  constructor(name: CheckedSide["name"], text: string, folded: string, translated: string, direction: Direction) {
    this.name = name;
    this.text = text;
    this.language = direction[name].language;
    this.direction = direction;
    this.folded = folded;
    this.translated = translated;
  }

  get items(): Analysis["items"] {
    return this.#analysed().items;
  }

  get entities(): Analysis["entities"] {
    return this.#analysed().entities;
  }

  #analysed(): Analysis {
    this.#analysis ??= this.direction[this.name].analyze(this.text);
    return this.#analysis;
  }
}

export type Sides = readonly [source: CheckedSide, target: CheckedSide];

const blank = (text: string): string => " ".repeat(text.length);

function foldedInPlace(text: string): string {
  if (!/[İ’]|[^\S ]/.test(text)) return text.toLowerCase();
  return text
    .replaceAll("İ", "I")
    .replaceAll("’", "'")
    .replace(/[^\S ]/g, " ")
    .toLowerCase();
}

/** Blanks out the first place where the words stand whole. */
function withoutFirst(text: string, words: string): string {
  for (let at = text.indexOf(words); at >= 0 && words; at = text.indexOf(words, at + 1)) {
    const end = at + words.length;
    if (!/[a-zß-ɏ]/.test(text.charAt(at - 1) + text.charAt(end)))
      return text.slice(0, at) + blank(words) + text.slice(end);
  }
  return text;
}

/** Takes clean texts. */
export function sidesOf(source: string, target: string, direction: Direction): Sides {
  const [ours, theirs] = [foldedInPlace(source), foldedInPlace(target)];
  let outsideGaps = ours;
  const filled = theirs.replace(GAPS, (gap, words: string) => {
    outsideGaps = withoutFirst(outsideGaps, words);
    return blank(gap);
  });
  return [
    new CheckedSide("source", source, ours, outsideGaps, direction),
    new CheckedSide("target", target, theirs, filled, direction),
  ];
}

/** Builds a reader once for each pack. It gives undefined for a side whose pack has no rules. */
export function readerFrom<Rest extends unknown[], Result>(
  build: (rules: MeaningRules, language: Language) => (side: CheckedSide, ...rest: Rest) => Result,
): (side: CheckedSide, ...rest: Rest) => Result | undefined {
  const built = new WeakMap<MeaningRules, (side: CheckedSide, ...rest: Rest) => Result>();
  return (side, ...rest) => {
    const rules = side.language.meaning;
    if (!rules) return undefined;
    let read = built.get(rules);
    if (!read) {
      read = build(rules, side.language);
      built.set(rules, read);
    }
    return read(side, ...rest);
  };
}

let readers = 0;

/** Keeps what several checks read from one side, or from one pair of sides. */
export function oncePer<Key extends CheckedSide | Sides, Result>(read: (key: Key) => Result): (key: Key) => Result {
  const reader = readers++;
  return (key) => {
    const { known }: CheckedSide = key instanceof CheckedSide ? key : (key as Sides)[0];
    known[reader] ??= read(key);
    return known[reader] as Result;
  };
}

/** How far apart two places lie, as a share of their sentences. */
export function distance([source, target]: Sides, a: Span, b: Span): number {
  return Math.abs(a.start / source.text.length - b.start / target.text.length);
}

/** A warning that a place of the source has become a place of the translation. */
export function changeWarning(
  [source, target]: Sides,
  kind: WarningKind,
  code: `fault.${"changed" | "figures-regrouped" | "opposite" | `other-${"name" | "party" | "sex"}` | "parties-swapped"}`,
  a: Span,
  b: Span,
): Warning {
  return warning(kind, message(code, { source: textAt(source.text, a), target: textAt(target.text, b) }), a, b);
}

/** The same for a figure, with how it has changed. */
export function figureWarning([source, target]: Sides, a: Span, b: Span, what: Message): Warning {
  const texts = { source: textAt(source.text, a), target: textAt(target.text, b) };
  return warning("figure", message("fault.changed-how", { ...texts, what }), a, b);
}

/** Quotations joined by "or". */
export function eitherOf([text = "", ...others]: readonly string[]): Message {
  return others.length === 0
    ? message("draft.quoted", { text })
    : message("draft.either", { text, what: eitherOf(others) });
}

/** A warning about something that only one side has. `what` names it. */
export function onlyIn({ name }: Pick<CheckedSide, "name">, kind: WarningKind, what: Message, span: Span): Warning {
  return name === "source"
    ? warning(kind, message("fault.lost", { what }), span)
    : warning(kind, message("fault.added", { what }), undefined, span);
}

/** Two lists of 500. A sentence has far fewer, but a line that repeats one word would fill the RAM with its pairs. */
const MOST_PAIRS_TRIED = 250_000;

function refill<T>(list: T[], items: Iterable<T>): void {
  list.length = 0;
  for (const item of items) list.push(item);
}

/**
 * As `pairOff`, the cheapest pair first. `cost` is undefined for two that do not match. In very long lists, each is
 * tried only with those at about its own place, and then the rest with each other.
 */
export function pairCheapest<T>(ours: T[], theirs: T[], cost: (a: T, b: T) => number | undefined): [T, T][] {
  const reach = Math.ceil(MOST_PAIRS_TRIED / ours.length);
  const isEachTried = reach >= theirs.length;
  const offers: { a: T; b: T; price: number }[] = [];
  for (const [at, a] of ours.entries()) {
    const facing = Math.floor((at * theirs.length) / ours.length);
    for (const b of isEachTried ? theirs : theirs.slice(Math.max(0, facing - reach), facing + reach)) {
      const price = cost(a, b);
      if (price !== undefined) offers.push({ a, b, price });
    }
  }
  if (offers.length === 0) return [];
  const [ourRest, theirRest] = [new Set(ours), new Set(theirs)];
  const pairs: [T, T][] = [];
  for (const { a, b } of offers.sort((one, other) => one.price - other.price)) {
    if (!ourRest.has(a) || !theirRest.has(b)) continue;
    ourRest.delete(a);
    theirRest.delete(b);
    pairs.push([a, b]);
  }
  refill(ours, ourRest);
  refill(theirs, theirRest);
  return isEachTried ? pairs : [...pairs, ...pairCheapest(ours, theirs, cost)];
}

/** Takes matching pairs out of two lists, and gives them. */
export function pairOff<T>(ours: T[], theirs: T[], match: (a: T, b: T) => boolean): [T, T][] {
  const pairs: [T, T][] = [];
  for (let at = 0; at < ours.length && theirs.length > 0; ) {
    const other = theirs.findIndex((one) => match(ours[at]!, one));
    if (other < 0) at++;
    else pairs.push([ours.splice(at, 1)[0]!, theirs.splice(other, 1)[0]!]);
  }
  return pairs;
}
