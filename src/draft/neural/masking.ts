// Makes a sentence plain enough for a model, and undoes that in its translation. Placeholders stand for what must come
// out letter for letter, and for what the model has no characters for. Words in capitals, which models read as noise,
// are given in small letters (truecasing).

import { type Item, KEPT_AS_WRITTEN } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { message } from "../../messages/index.ts";
import { capitalised, isAllCapitals } from "../../model/letter-case.ts";
import { enclosingSpan, overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import { locatorFor } from "../codes.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { type MachineText, plainText, type Rewrite, rewritten, type SourcePart } from "./machine-text.ts";

/** Of the spellings that were tried on t5-small, this was lost least often. */
const PLACEHOLDER = "X";
/** A word in capitals that is shorter than this, and stands alone, is taken for an abbreviation. */
const SHORTEST_WORD = 4;
/** So many words in capitals, one after another, are prose. */
const SHORTEST_RUN = 3;

const PLAIN_MARKS: readonly (readonly [RegExp, string])[] = [
  [/[„“”«»]/, '"'],
  [/[‚‘’`´]/, "'"],
  [/\p{Pd}/u, "-"],
];

interface Placeholder {
  readonly name: string;
  readonly source: Span;
  /** What the translation gets in its place. */
  readonly text: string;
}

export interface MaskedSentence {
  /** What the engine reads. */
  readonly text: string;
  readonly placeholders: readonly Placeholder[];
  /** The runs of words in capitals, at their places in `text`. */
  readonly capitals: readonly Span[];
}

const plainMark = (character: string): string | undefined => PLAIN_MARKS.find(([marks]) => marks.test(character))?.[1];

function placeholdersOf({ lattice, writer }: SourcePart, unknown: readonly string[]): Placeholder[] {
  const { text, items } = lattice.input;
  const isMasked = (item: Item): boolean =>
    (item.kind === "entity" && KEPT_AS_WRITTEN.has(item.type)) ||
    unknown.some((character) => item.text.includes(character) && !plainMark(character));
  const runs: { source: Span; text: string }[] = [];
  for (const item of items.filter(isMasked)) {
    const written = (item.kind === "entity" && writer.write(item)?.text) || item.text;
    const last = runs.at(-1);
    const between = last && text.slice(last.source.end, item.start);
    // Placeholders in a row would be read as one.
    if (last && between!.trim() === "")
      runs[runs.length - 1] = { source: enclosingSpan([last.source, item])!, text: last.text + between + written };
    else runs.push({ source: spanOf(item), text: written });
  }
  const names = new Map<string, string>();
  let number = 0;
  return runs.map((run) => {
    while (!names.has(run.text)) if (!text.includes(PLACEHOLDER + ++number)) names.set(run.text, PLACEHOLDER + number);
    return { ...run, name: names.get(run.text)! };
  });
}

/** The runs of words in capitals that are no abbreviations or names. */
function runsInCapitals(items: readonly Item[], language: Language): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items.filter(({ kind }) => kind === "word")) {
    if (/\p{Lu}/u.test(item.text) && !/\p{Ll}/u.test(item.text)) runs.at(-1)!.push(item);
    else runs.push([]);
  }
  const isWord = ({ text }: Item): boolean =>
    text.length >= SHORTEST_WORD &&
    !/^[IVXLC]+$/.test(text) &&
    (language.isCommonWord(text.toLowerCase()) ?? text.length > SHORTEST_WORD);
  return runs.filter((run) => run.some(isWord));
}

function inSmallLetters(run: readonly Item[], opensSentence: boolean, language: Language): Rewrite[] {
  return run.flatMap((item, at) => {
    const word = item.text.toLowerCase();
    const isCommon = language.isStopWord(word) || language.isCommonWord(word) !== false;
    if ((!isCommon && word.length <= SHORTEST_WORD) || /^[IVX]{2,}$/.test(item.text)) return [];
    const isTitle = run.length < SHORTEST_RUN && !language.isStopWord(word);
    return { ...spanOf(item), text: !isCommon || isTitle || (opensSentence && at === 0) ? capitalised(word) : word };
  });
}

/** `unknown` has the characters that the model lacks. */
export function masked(part: SourcePart, unknown: readonly string[]): MaskedSentence {
  const { input, context } = part.lattice;
  const { language } = context.source;
  const placeholders = placeholdersOf(part, unknown);
  const open = input.items.filter((item) => !placeholders.some(({ source }) => overlaps(source, item)));
  const runs = runsInCapitals(open, language);
  const marks = [...input.text.matchAll(/[\p{P}\p{Sk}]/gu)].filter(
    ([mark]) => unknown.includes(mark) && plainMark(mark),
  );
  const { text, words } = rewritten({ ...plainText(input.text), words: runs.map((run) => enclosingSpan(run)!) }, [
    ...placeholders.map(({ source, name }) => ({ ...source, text: spaced(input.text, source, name) })),
    ...runs.flatMap((run) => inSmallLetters(run, !/\p{L}/u.test(input.text.slice(0, run[0]!.start)), language)),
    ...marks.map(({ 0: mark, index }) => ({ start: index, end: index + 1, text: plainMark(mark)! })),
  ]);
  return { text, placeholders, capitals: words };
}

/** Words for a place in a text, kept apart from the letters beside it. */
function spaced(text: string, { start, end }: Span, words: string): string {
  const gapAt = (offset: number): string => (/[\p{L}\p{N}]/u.test(text[offset] ?? "") ? " " : "");
  return gapAt(start - 1) + words + gapAt(end);
}

function withCapitals(draft: MachineText, sentence: MaskedSentence, { input, context }: Lattice): MachineText {
  const letters = (text: string): number => text.replace(/\P{L}/gu, "").length;
  const inCapitals = sentence.capitals.map((span) => textAt(sentence.text, span));
  const raised = (place: Span): Rewrite[] =>
    [...textAt(draft.text, place).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      start: place.start + index,
      end: place.start + index + word.length,
      text: word.toLocaleUpperCase(context.target.language.code),
    }));
  if (letters(inCapitals.join("")) > 0.8 * letters(sentence.text))
    return rewritten(draft, raised({ start: 0, end: draft.text.length }));
  const locate = locatorFor(sentence.text, draft.text, context);
  // An alignment that finds one word of a long run has not found the run.
  const places = sentence.capitals
    .map(locate)
    .map((place, at) =>
      place && letters(textAt(draft.text, place)) > letters(inCapitals[at]!) / 3 ? place : undefined,
    );
  const cased = rewritten(
    draft,
    places.flatMap((place) => (place ? raised(place) : [])),
  );
  const count = (text: string): number => text.split(/\P{L}+/u).filter(isAllCapitals).length;
  const lost = inCapitals.find((_, at) => !places[at]);
  if (lost === undefined || count(cased.text) >= count(input.text)) return cased;
  const doubt = warning("form", message("draft.capitals-unplaced", { text: lost.toUpperCase() }));
  return { ...cased, warnings: [...cased.warnings, doubt] };
}

/** The translation of a masked sentence as one of the sentence itself. Placeholders that it lacks stay lacking. */
export function unmasked(draft: MachineText, sentence: MaskedSentence, lattice: Lattice): MachineText {
  const cased = sentence.capitals.length > 0 ? withCapitals(draft, sentence, lattice) : draft;
  const evidence = message("evidence.name");
  return rewritten(
    cased,
    sentence.placeholders.flatMap(({ name, text, source }) =>
      [...cased.text.matchAll(new RegExp(`${name}(?!\\d)`, "gi"))].map(({ index }): Rewrite => {
        // One full stop ends both an abbreviation and its sentence.
        const end = index + name.length + Number(text.endsWith(".") && cased.text[index + name.length] === ".");
        return { start: index, end, text, source, evidence };
      }),
    ),
  );
}

/** The places of what looks like a placeholder, and stands for nothing in the source. */
export const strayPlaceholders = (draft: string, source: string): Span[] =>
  [...draft.matchAll(new RegExp(`\\b${PLACEHOLDER}\\d+\\b`, "g"))]
    .filter(([name]) => !source.includes(name))
    .map(({ 0: name, index }) => ({ start: index, end: index + name.length }));
