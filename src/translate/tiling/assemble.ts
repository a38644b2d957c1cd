import { UNKNOWN } from "../../align/phrases/fluency.ts";
import { CONTENT, MARK } from "../../align/phrases/symbols.ts";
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
  return symbols.kinds.subarray(start, end).filter((kind) => kind !== MARK).length;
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

/** Turns the refused tiles into gaps, and joins gaps that only marks or lone function words part. */
export function withGaps(lattice: Lattice, tiles: readonly Tile[], isRefused: (tile: Tile) => boolean): Tile[] {
  const { kinds } = lattice.symbols;
  const open = new Uint8Array(kinds.length);
  const isSlight = ({ piece }: Tile): boolean => piece.origin === "mark" || piece.forms.length === 0;
  for (const tile of tiles) {
    const isGap = tile.piece.origin === "gap" || (!isSlight(tile) && isRefused(tile));
    if (isGap) open.fill(1, tile.piece.start, tile.piece.end);
  }
  const inOrder = tiles.toSorted((a, b) => a.piece.start - b.piece.start);
  inOrder.forEach((tile, at) => {
    const { start, end, origin } = tile.piece;
    const next = inOrder.slice(at + 1).find((one) => open[one.piece.start] || !isSlight(one));
    const bridges = open[start - 1] && next && open[next.piece.start];
    // A function word that was to go untranslated belongs to the gap after it.
    if (isSlight(tile) && (bridges || (origin !== "mark" && open[end] && kinds[start] !== MARK)))
      open.fill(1, start, end);
  });
  const result: Tile[] = [];
  const done = new Uint8Array(kinds.length);
  for (const tile of tiles) {
    let { start, end } = tile.piece;
    if (!open[start]) result.push(tile);
    else if (!done[start]) {
      while (open[start - 1]) start--;
      while (open[end]) end++;
      done.fill(1, start, end);
      result.push({ piece: lattice.gapAt(start, end), trust: 0 });
    }
  }
  return result;
}

function spaceBetween(left: string, right: string, { input }: Lattice, piece: Piece): string {
  if (!left || /[([„“]$/.test(left) || /^(?:[,.;:!?)\]”%]|['’]s\b)/.test(right)) return "";
  const touches = input.items[piece.start - 1]?.end === input.items[piece.start]!.start;
  return touches && (/[^\p{L}\p{N},.;:)\]⟧]$/u.test(left) || /^[^\p{L}\p{N}⟦]/u.test(right)) ? "" : " ";
}

/** Mends an article at the end of `text` for the words that come next. */
function ledInto(text: string, next: string, { workshop }: Lattice): string {
  const { formBefore } = workshop.target.analyzer.language.conventions;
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
    const words = text.endsWith(".") ? wording.text.replace(/^\./, "") : wording.text;
    if (!words) continue;
    text = ledInto(text, words, lattice) + spaceBetween(text, words, lattice, piece);
    const target = { start: text.length, end: text.length + words.length };
    const source = lattice.spanOf(piece.start, piece.end);
    text += words;
    if (piece.origin !== "mark") parts.push({ ...tile, source, target, evidence: wording.evidence });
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
