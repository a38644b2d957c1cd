import { EDGE, type Fluency, UNKNOWN } from "../../align/phrases/fluency.ts";
import { MARK } from "../../align/phrases/symbols.ts";
import type { Piece } from "./piece.ts";
import { CHOICE } from "./weights.ts";

/** The input's items to translate, and the forms that stand around their place in the draft. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly kinds: Uint32Array;
  readonly before: readonly [number, number];
  readonly after: readonly number[];
}

export interface Row {
  /** In the order of the target. */
  readonly pieces: readonly Piece[];
  readonly score: number;
}

interface Path {
  readonly score: number;
  /** The last two forms, as signed numbers, which the engine keeps without allocating. */
  readonly first: number;
  readonly second: number;
  readonly piece?: Pick<Piece, "forms" | "score" | "origin">;
  readonly from?: Path;
}

const BEAM = 5;
const ROUNDING = 1e-9;
const SWAPPED_OPTIONS = 3;
const LONGEST_SWAP = 6;

/** Two pieces may each bring the same article. */
function fluencyOf(first: number, second: number, form: number, fluency: Fluency): number {
  return CHOICE.fluency * fluency.after(first, second, form) + (form === second && form !== EDGE ? CHOICE.gap : 0);
}

function opening([first, second]: Stretch["before"]): Path {
  return { score: 0, first: first | 0, second: second | 0, piece: undefined, from: undefined };
}

type Step = NonNullable<Path["piece"]>;

/** From its third form on, a piece reads the same after any other. */
function innerScores({ forms }: Step, fluency: Fluency): number[] {
  const scores: number[] = [];
  for (let at = 2; at < forms.length; at++) {
    scores.push(fluencyOf(forms[at - 2]! | 0, forms[at - 1]! | 0, forms[at]! | 0, fluency) + CHOICE.word);
  }
  return scores;
}

function extended(path: Path, piece: Step, fluency: Fluency, inner = innerScores(piece, fluency), bonus = 0): Path {
  const { forms } = piece;
  let first = piece.origin === "gap" ? UNKNOWN : path.first;
  let second = piece.origin === "gap" ? UNKNOWN : path.second;
  let score = path.score + piece.score + bonus;
  for (let at = 0; at < forms.length; at++) {
    const form = forms[at]! | 0;
    score += at < 2 ? fluencyOf(first, second, form, fluency) + CHOICE.word : inner[at - 2]!;
    first = second;
    second = form;
  }
  return { score, first, second, piece, from: path };
}

function closing({ first, second }: Path, after: readonly number[], fluency: Fluency): number {
  const forms = [first, second, ...after.map((form) => form | 0)];
  return after.reduce((sum, form, at) => sum + fluencyOf(forms[at]!, forms[at + 1]!, form | 0, fluency), 0);
}

/** How well words that are already there read in a stretch's place, on the scale of a row's score. */
export function scoreOfForms(forms: readonly number[], { before, after }: Stretch, fluency: Fluency): number {
  const path = extended(opening(before), { forms, score: 0, origin: "phrase" }, fluency);
  return path.score + closing(path, after, fluency);
}

function keep(beam: Path[], path: Path): void {
  let rival = 0;
  let at = 0;
  for (; at < beam.length && (beam[at]!.first !== path.first || beam[at]!.second !== path.second); at++) {
    if (beam[at]!.score < beam[rival]!.score) rival = at;
  }
  if (at < BEAM) rival = at;
  if (path.score > (rival < beam.length ? beam[rival]!.score : Number.NEGATIVE_INFINITY)) beam[rival] = path;
}

/** No path that ends with this piece enters the beam with a lower score. */
function scoreToBeat(beam: readonly Path[], { forms }: Step): number {
  let worst = beam.length < BEAM ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  const isLong = forms.length > 1;
  const last = isLong ? forms[forms.length - 1]! | 0 : 0;
  const beforeLast = isLong ? forms[forms.length - 2]! | 0 : 0;
  for (let at = 0; at < beam.length; at++) {
    const { first, second, score } = beam[at]!;
    if (isLong && second === last && first === beforeLast) return score;
    if (score < worst) worst = score;
  }
  return worst;
}

function hasMark(kinds: Uint32Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (kinds[at] === MARK) return true;
  return false;
}

/** The best row of pieces over a stretch. Pieces keep the input's order, except that two short neighbours may swap. */
export function bestRow(piecesAt: (start: number) => readonly Piece[], stretch: Stretch, fluency: Fluency): Row {
  const { start, end, kinds, before, after } = stretch;
  const beams: Path[][] = Array.from({ length: end - start + 1 }, () => []);
  beams[0]!.push(opening(before));
  const within = Array.from({ length: end - start }, (_, at) =>
    piecesAt(start + at).filter((piece) => piece.end <= end),
  );
  const swappable = within.map((pieces) =>
    pieces
      .filter(
        ({ forms, start: from, end: to }) => forms.length > 0 && to - from < LONGEST_SWAP && !hasMark(kinds, from, to),
      )
      .sort((a, b) => b.odds - a.odds)
      .slice(0, 2 * SWAPPED_OPTIONS),
  );
  within.forEach((pieces, at) => {
    const beam = beams[at]!.sort((a, b) => b.score - a.score);
    for (const piece of pieces) {
      const next = beams[piece.end - start]!;
      let inner: number[] | undefined;
      // Fluency only takes away, so most paths are beaten before it is looked up.
      let most = piece.score + piece.forms.length * CHOICE.word + ROUNDING;
      for (const path of beam) {
        if (path.score + most <= scoreToBeat(next, piece)) break;
        if (!inner) {
          inner = innerScores(piece, fluency);
          for (const score of inner) most += score - CHOICE.word;
          if (path.score + most <= scoreToBeat(next, piece)) break;
        }
        keep(next, extended(path, piece, fluency, inner));
      }
    }
    for (const left of swappable[at]!) {
      for (const right of swappable[left.end - start] ?? []) {
        const most = left.score + right.score + CHOICE.swap + (left.forms.length + right.forms.length) * CHOICE.word;
        if (beam.length === 0 || beam[0]!.score + most + ROUNDING <= scoreToBeat(beams[right.end - start]!, left))
          continue;
        // Only where the memory has the two side by side in that order.
        if (!fluency.hasPair(right.forms[right.forms.length - 1]!, left.forms[0]!)) continue;
        for (const path of beam.slice(0, 2))
          keep(
            beams[right.end - start]!,
            extended(extended(path, right, fluency, undefined, CHOICE.swap), left, fluency),
          );
      }
    }
  });
  const closed = beams.at(-1)!.map((path) => ({ path, score: path.score + closing(path, after, fluency) }));
  const best = closed.reduce((a, b) => (b.score > a.score ? b : a));
  const pieces: Piece[] = [];
  for (let path: Path | undefined = best.path; path?.piece; path = path.from) pieces.unshift(path.piece as Piece);
  return { pieces, score: best.score };
}
