import { UNKNOWN } from "../../align/phrases/fluency.ts";
import { CONTENT, FUNCTION, MARK } from "../../align/phrases/symbols.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import type { Span } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import { bestRow, type Stretch } from "./decode.ts";
import type { Lattice } from "./lattice.ts";
import { chanceOf, type Piece } from "./piece.ts";
import { TRUST } from "./weights.ts";

export interface Tile {
  readonly piece: Piece;
  /** The chance that its words will be kept. */
  readonly trust: number;
}

export interface Assembly {
  readonly text: string;
  /** Each tile that is no mark, with its places in the input and in `text`. */
  readonly parts: readonly (Tile & { source: Span; target: Span; evidence: string })[];
  readonly warnings: readonly Warning[];
  /** How many words a translator is expected to have to type. */
  readonly effort: number;
}

export function wordsIn({ symbols }: Lattice, start: number, end: number): number {
  let words = 0;
  for (let at = start; at < end; at++) if (symbols.kinds[at] !== MARK) words++;
  return words;
}

/** The best row whose pieces can all be worded, each with its trust. */
export function tilesOver(
  lattice: Lattice,
  stretch: Stretch,
  { extra = [], only }: { extra?: readonly Piece[]; only?: (piece: Piece) => boolean } = {},
): Tile[] {
  const { fluency } = lattice.workshop.lexicon.phrases;
  const failed = new Set<Piece>();
  const piecesAt = (start: number): Piece[] =>
    [...extra.filter((piece) => piece.start === start), ...lattice.piecesAt(start)].filter(
      (piece) =>
        !failed.has(piece) &&
        (only?.(piece) ?? true) &&
        (failed.size < 12 || piece.origin !== "phrase" || piece.wording()),
    );
  for (;;) {
    const { pieces } = bestRow(piecesAt, stretch, fluency);
    const unworded = pieces.filter((piece) => !piece.wording());
    for (const piece of unworded) failed.add(piece);
    if (unworded.length > 0) continue;
    const edge = (piece: Piece | undefined, at: number, outer: number): number =>
      piece ? (piece.forms[at < 0 ? piece.forms.length - 1 : 0] ?? UNKNOWN) : outer;
    const said = pieces.filter(({ forms, origin }) => forms.length > 0 || origin === "gap");
    return pieces.map((piece) => {
      const at = said.indexOf(piece);
      const joins =
        Number(at >= 0 && fluency.hasPair(edge(said[at - 1], -1, stretch.before[1]), edge(piece, 0, UNKNOWN))) +
        Number(
          at >= 0 && fluency.hasPair(edge(piece, -1, UNKNOWN), edge(said[at + 1], 0, stretch.after[0] ?? UNKNOWN)),
        );
      return { piece, trust: chanceOf(piece.odds + TRUST.joins * joins) };
    });
  }
}

/** Which of the input's items a row leaves to gaps. */
function openItems(
  { symbols: { kinds } }: Lattice,
  tiles: readonly Tile[],
  isRefused: (tile: Tile) => boolean,
): Uint8Array {
  const open = new Uint8Array(kinds.length);
  const isSlight = ({ piece: { origin, start, end } }: Tile): boolean =>
    origin === "mark" ||
    (origin !== "gap" && kinds.subarray(start, end).every((kind) => kind === FUNCTION || kind === MARK));
  const inOrder = tiles.toSorted((a, b) => a.piece.start - b.piece.start);
  const heavy = inOrder.filter((tile) => !isSlight(tile));
  for (const tile of heavy)
    if (tile.piece.origin === "gap" || isRefused(tile)) open.fill(1, tile.piece.start, tile.piece.end);
  for (const tile of inOrder.filter(isSlight)) {
    const { start, end, origin } = tile.piece;
    const next = heavy.find(({ piece }) => piece.start >= end)?.piece.start ?? end;
    // Function words and marks go with the gaps around them; a doubtful function word also with the gap that it leads into.
    const isDoubtful = origin !== "mark" && (isRefused(tile) || tile.piece.forms.length === 0) && kinds[start] !== MARK;
    if (open[next] && (open[start - 1] || isDoubtful)) open.fill(1, start, end);
  }
  return open;
}

/** A comma or a full stop at the edge of a gap needs no translating. */
function gapWithMarks(lattice: Lattice, start: number, end: number): Tile[] {
  const isStop = (at: number): boolean => end - start > 2 && /^[.,;:]$/.test(lattice.input.items[at]!.text);
  const [first, last] = [start + Number(isStop(start)), end - Number(isStop(end - 1))];
  const mark = (from: number, to: number): Tile[] =>
    to > from ? [{ piece: lattice.marksAt(from, to), trust: 1 }] : [];
  return [...mark(start, first), { piece: lattice.gapAt(first, last), trust: 0 }, ...mark(last, end)];
}

/** Turns the refused tiles into gaps, and joins gaps that only marks or function words part. */
export function withGaps(lattice: Lattice, row: readonly Tile[], isRefused: (tile: Tile) => boolean): Tile[] {
  const open = openItems(lattice, row, isRefused);
  const tiles = [...row];
  tiles.forEach((tile, at) => {
    const next = tiles[at + 1];
    const isBrokenSwap =
      next && next.piece.start < tile.piece.start && (open[tile.piece.start] || open[next.piece.start]);
    if (isBrokenSwap) tiles.splice(at, 2, next, tile);
  });
  return tiles.flatMap((tile) => {
    const { start } = tile.piece;
    if (!open[start]) return [tile];
    return open[start - 1] ? [] : gapWithMarks(lattice, start, [...open, 0].indexOf(0, start));
  });
}

function spaceBetween(left: string, right: string, { input }: Lattice, piece: Piece): string {
  if (!left || /[([„“]$/.test(left) || /^(?:[,.;:!?)\]”%]|['’]s\b)/.test(right)) return "";
  const touches = input.items[piece.start - 1]?.end === input.items[piece.start]!.start;
  return touches && (/[^\p{L}\p{N},.;:)\]⟧]$/u.test(left) || /^[^\p{L}\p{N}⟦]/u.test(right)) ? "" : " ";
}

/** Mends an article at the end of `text` for the words that come next. */
function ledInto(text: string, next: string, { workshop }: Lattice): string {
  const { formBefore } = workshop.target.language.conventions;
  if (!formBefore || next.startsWith("⟦")) return text;
  return text.replace(/(?<![\p{L}\p{N}(])\p{Ll}{1,3}$/u, (word) => formBefore(word, next.replace(/^[("„“']+/, "")));
}

export function assemble(lattice: Lattice, tiles: readonly Tile[]): Assembly {
  let text = "";
  let effort = 0;
  const parts: Assembly["parts"][number][] = [];
  const warnings: Warning[] = [];
  for (const tile of tiles) {
    const { piece, trust } = tile;
    const wording = piece.wording()!;
    effort += (1 - trust) * wordsIn(lattice, piece.start, piece.end);
    // One full stop ends both an abbreviation and its sentence.
    const rest = text.endsWith(".") ? wording.text.replace(/^\./, "") : wording.text;
    const [previous, first] = [lattice.input.items[piece.start - 1]?.text, lattice.input.items[piece.start]!.text];
    const words = previous === "." && text.endsWith(".") ? inCaseOf(first.charAt(0), rest) : rest;
    if (!words) continue;
    text = ledInto(text, words, lattice) + spaceBetween(text, words, lattice, piece);
    const target = { start: text.length, end: text.length + words.length };
    const source = lattice.spanOf(piece.start, piece.end);
    text += words;
    if (piece.origin !== "mark") parts.push({ piece, trust, source, target, evidence: wording.evidence });
    if (piece.origin === "gap")
      warnings.push({ kind: "gap", message: `the memory has no translation of ${words}`, source, target });
    for (const warning of wording.warnings) {
      const place = warning.target && {
        start: target.start + warning.target.start,
        end: target.start + warning.target.end,
      };
      warnings.push({ ...warning, target: place ?? target });
    }
  }
  return { text, parts, warnings, effort };
}

export function hasContent({ symbols }: Lattice, { start, end }: Piece): boolean {
  return symbols.kinds.subarray(start, end).includes(CONTENT);
}
