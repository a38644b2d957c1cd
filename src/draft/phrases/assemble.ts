// From a derivation to text. A tile is a chosen option with its trust; one that is trusted too little becomes a gap.

import { UNKNOWN } from "../../align/phrases/language-model.ts";
import { CONTENT, FUNCTION, MARK } from "../../align/phrases/symbols.ts";
import { type Message, message } from "../../messages/index.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import type { Span } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { type DecodingTask, decode } from "./decode.ts";
import type { Lattice } from "./lattice.ts";
import { chanceOf, type TranslationOption } from "./option.ts";
import { TRUST_WEIGHTS } from "./weights.ts";

export interface Tile {
  readonly option: TranslationOption;
  /** The chance that its words will be kept. */
  readonly trust: number;
}

export interface Assembly {
  readonly text: string;
  /** Each tile that is no mark, with its places in the input and in `text`. */
  readonly parts: readonly (Tile & { source: Span; target: Span; evidence?: Message })[];
  readonly warnings: readonly Warning[];
  /** How many words a translator is expected to have to type. */
  readonly effort: number;
}

export function wordsIn({ symbols }: Lattice, start: number, end: number): number {
  let words = 0;
  for (let at = start; at < end; at++) if (symbols.kinds[at] !== MARK) words++;
  return words;
}

export const wordsOf = (lattice: Lattice): number => wordsIn(lattice, 0, lattice.input.items.length);

/** After so many chosen options have had no wording, all options are tested before the search. */
const MOST_FAILURES = 12;

/** The best derivation whose options can all be worded, each with its trust. */
export function tilesOver(
  lattice: Lattice,
  task: DecodingTask,
  { extra = [], only }: { extra?: readonly TranslationOption[]; only?: (option: TranslationOption) => boolean } = {},
): Tile[] {
  const { fluency } = lattice.context.lexicon.phrases;
  const failed = new Set<TranslationOption>();
  const isUsable = (option: TranslationOption): boolean => option.isUsable?.() ?? true;
  const isOpen = (option: TranslationOption): boolean =>
    (only?.(option) ?? true) && (failed.size < MOST_FAILURES ? !failed.has(option) : isUsable(option));
  const optionsAt = (start: number): readonly TranslationOption[] => {
    const own = lattice.optionsAt(start);
    const all = extra.length === 0 ? own : [...extra.filter((option) => option.start === start), ...own];
    return only || failed.size > 0 ? all.filter(isOpen) : all;
  };
  for (;;) {
    const { options } = decode(optionsAt, task, fluency);
    const unworded = options.filter((option) => !isUsable(option));
    for (const option of unworded) failed.add(option);
    if (unworded.length > 0) continue;
    const edge = (option: TranslationOption | undefined, at: number, outer: number): number =>
      option ? (option.forms[at < 0 ? option.forms.length - 1 : 0] ?? UNKNOWN) : outer;
    const said = options.filter(({ forms, origin }) => forms.length > 0 || origin === "gap");
    return options.map((option) => {
      const at = said.indexOf(option);
      const joins =
        Number(at >= 0 && fluency.hasBigram(edge(said[at - 1], -1, task.before[1]), edge(option, 0, UNKNOWN))) +
        Number(
          at >= 0 && fluency.hasBigram(edge(option, -1, UNKNOWN), edge(said[at + 1], 0, task.after[0] ?? UNKNOWN)),
        );
      return { option, trust: chanceOf(option.odds + TRUST_WEIGHTS.joins * joins) };
    });
  }
}

/** Which of the input's items a derivation leaves to gaps. */
function openItems(
  { symbols: { kinds } }: Lattice,
  tiles: readonly Tile[],
  isRefused: (tile: Tile) => boolean,
): Uint8Array {
  const open = new Uint8Array(kinds.length);
  const isMinor = ({ option: { origin, start, end } }: Tile): boolean => {
    let at = start;
    while (at < end && (kinds[at] === FUNCTION || kinds[at] === MARK)) at++;
    return origin === "mark" || (origin !== "gap" && at === end);
  };
  const inOrder = tiles.toSorted((a, b) => a.option.start - b.option.start);
  const major = inOrder.filter((tile) => !isMinor(tile));
  for (const tile of major)
    if (tile.option.origin === "gap" || isRefused(tile)) open.fill(1, tile.option.start, tile.option.end);
  for (const tile of inOrder.filter(isMinor)) {
    const { start, end, origin } = tile.option;
    const next = major.find(({ option }) => option.start >= end)?.option.start ?? end;
    // Function words and marks go with the gaps around them; a doubtful function word also with the gap that it leads into.
    const isDoubtful =
      origin !== "mark" && (isRefused(tile) || tile.option.forms.length === 0) && kinds[start] !== MARK;
    if (open[next] && (open[start - 1] || isDoubtful)) open.fill(1, start, end);
  }
  return open;
}

/** A comma or a full stop at the edge of a gap needs no translating. */
function gapWithMarks(lattice: Lattice, start: number, end: number): Tile[] {
  const isStop = (at: number): boolean => end - start > 2 && /^[.,;:]$/.test(lattice.input.items[at]!.text);
  const [first, last] = [start + Number(isStop(start)), end - Number(isStop(end - 1))];
  const mark = (from: number, to: number): Tile[] =>
    to > from ? [{ option: lattice.marksAt(from, to), trust: 1 }] : [];
  return [...mark(start, first), { option: lattice.gapAt(first, last), trust: 0 }, ...mark(last, end)];
}

/** Turns the refused tiles into gaps, and joins gaps that only marks or function words part. */
export function withGaps(lattice: Lattice, derivation: readonly Tile[], isRefused: (tile: Tile) => boolean): Tile[] {
  const open = openItems(lattice, derivation, isRefused);
  const tiles = [...derivation];
  tiles.forEach((tile, at) => {
    const next = tiles[at + 1];
    const isBrokenSwap =
      next && next.option.start < tile.option.start && (open[tile.option.start] || open[next.option.start]);
    if (isBrokenSwap) tiles.splice(at, 2, next, tile);
  });
  return tiles.flatMap((tile) => {
    const { start } = tile.option;
    if (!open[start]) return [tile];
    if (open[start - 1]) return [];
    const end = open.indexOf(0, start);
    return gapWithMarks(lattice, start, end < 0 ? open.length : end);
  });
}

export const ATTACHES_LEFT = /^[,.;:!?)\]”%]|^['’]s\b/;
export const ATTACHES_RIGHT = /[([„“]$/;

function spaceBetween(left: string, right: string, { input }: Lattice, option: TranslationOption): string {
  if (!left || ATTACHES_RIGHT.test(left) || ATTACHES_LEFT.test(right)) return "";
  const touches = input.items[option.start - 1]?.end === input.items[option.start]!.start;
  return touches && (/[^\p{L}\p{N},.;:)\]⟧]$/u.test(left) || /^[^\p{L}\p{N}⟦]/u.test(right)) ? "" : " ";
}

/** Adjusts an article at the end of `text` for the words that come next. */
function withArticleFor(text: string, next: string, { context }: Lattice): string {
  const { formBefore } = context.target.language.conventions;
  if (!formBefore || next.startsWith("⟦")) return text;
  // Only the end is searched, since the text grows with each tile.
  const word = /(?<![\p{L}\p{N}(])\p{Ll}{1,3}$/u.exec(text.slice(-8))?.[0];
  return word ? text.slice(0, -word.length) + formBefore(word, next.replace(/^[("„“']+/, "")) : text;
}

export function assemble(lattice: Lattice, tiles: readonly Tile[]): Assembly {
  let text = "";
  let effort = 0;
  const parts: Assembly["parts"][number][] = [];
  const warnings: Warning[] = [];
  for (const tile of tiles) {
    const { option, trust } = tile;
    const wording = option.wording()!;
    effort += (1 - trust) * wordsIn(lattice, option.start, option.end);
    // One full stop ends both an abbreviation and its sentence.
    const rest = text.endsWith(".") ? wording.text.replace(/^\./, "") : wording.text;
    const [previous, first] = [lattice.input.items[option.start - 1]?.text, lattice.input.items[option.start]!.text];
    const words = previous === "." && text.endsWith(".") ? inCaseOf(first.charAt(0), rest) : rest;
    if (!words) continue;
    text = withArticleFor(text, words, lattice) + spaceBetween(text, words, lattice, option);
    const target = { start: text.length, end: text.length + words.length };
    const source = lattice.spanOf(option.start, option.end);
    text += words;
    if (option.origin !== "mark") parts.push({ option, trust, source, target, evidence: wording.evidence });
    if (option.origin === "gap") warnings.push(warning("gap", message("draft.gap", { text: words }), source, target));
    for (const { target: own, ...rest } of wording.warnings)
      warnings.push({
        ...rest,
        target: own ? { start: target.start + own.start, end: target.start + own.end } : target,
      });
  }
  return { text, parts, warnings, effort };
}

export function hasContent({ symbols }: Lattice, { start, end }: TranslationOption): boolean {
  return symbols.kinds.subarray(start, end).includes(CONTENT);
}
