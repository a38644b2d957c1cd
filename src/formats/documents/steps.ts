import type { Edit } from "../../model/document.ts";
import { type NativeCode, placeCodes } from "./code-order.ts";

/** A stretch of a block's text that the file holds in one way. */
export interface Piece {
  readonly text: string;
}

/** One thing to write. A `point` is the format's own, such as the start of a comment. */
export type Step<P, Code, Point> =
  | { readonly kind: "kept"; readonly piece: P; readonly text: string; readonly offset: number }
  | { readonly kind: "new"; readonly text: string; readonly replaced: readonly P[] }
  | { readonly kind: "code"; readonly code: Code }
  | { readonly kind: "point"; readonly point: Point };

/** An edited block from start to end: what stays, what is new, and the codes and points between. */
export function stepsOf<P extends Piece, Code extends NativeCode, Point extends { readonly at: number }>(
  { pieces, codes }: { readonly pieces: readonly P[]; readonly codes: readonly Code[] },
  edits: readonly Edit[],
  pointsOf: (edit: Edit) => readonly Point[],
): Step<P, Code, Point>[] {
  const steps: Step<P, Code, Point>[] = [];
  const readTo = cursorOver(pieces);
  let nextCode = 0;

  function keepTo(end: number): void {
    const keepText = (to: number): void => {
      for (const slice of readTo(to)) steps.push({ kind: "kept", ...slice });
    };
    for (let code = codes[nextCode]; code && code.at <= end; code = codes[++nextCode]) {
      keepText(code.at);
      steps.push({ kind: "code", code });
    }
    keepText(end);
  }

  for (const edit of edits) {
    keepTo(edit.start);
    const firstInside = nextCode;
    while ((codes[nextCode]?.at ?? edit.end) < edit.end) nextCode++;
    const replaced = readTo(edit.end).map(({ piece }) => piece);
    const stops: { at: number; step?: Step<P, Code, Point> }[] = [];
    for (const code of placeCodes(codes.slice(firstInside, nextCode), edit)) {
      stops.push({ at: code.at, step: { kind: "code", code } });
    }
    for (const point of pointsOf(edit)) stops.push({ at: point.at, step: { kind: "point", point } });
    stops.push({ at: edit.replacement.text.length });
    let written = 0;
    for (const { at, step } of stops.sort((a, b) => a.at - b.at)) {
      if (at > written) steps.push({ kind: "new", text: edit.replacement.text.slice(written, at), replaced });
      if (step) steps.push(step);
      written = at;
    }
  }
  keepTo(Number.POSITIVE_INFINITY);
  return steps;
}

/** Each call gives the slices of pieces from where the last one stopped up to an offset of the block's text. */
function cursorOver<P extends Piece>(
  pieces: readonly P[],
): (end: number) => { piece: P; text: string; offset: number }[] {
  let index = 0;
  let offset = 0;
  let position = 0;
  return (end) => {
    const slices: { piece: P; text: string; offset: number }[] = [];
    for (let piece = pieces[index]; piece && position < end; piece = pieces[index]) {
      const text = piece.text.slice(offset, offset + end - position);
      slices.push({ piece, text, offset });
      position += text.length;
      offset += text.length;
      if (offset === piece.text.length) [index, offset] = [index + 1, 0];
    }
    return slices;
  };
}
