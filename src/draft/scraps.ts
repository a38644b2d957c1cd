// A scrap is an assembled draft that is mostly gaps. Translators delete those, so its pieces go beside the segment.

import { message } from "../messages/index.ts";
import { GAPS } from "../model/gap.ts";
import { contains, enclosingSpan, textAt } from "../model/segment.ts";
import { type Suggestion, type TranslatedPiece, warning } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import { type Candidate, type CheckedCandidate, noSuggestion } from "./method/method.ts";

/** The most of its source's words that an assembled draft may leave in gaps. */
const MAX_GAP_SHARE = 1 / 3;

export function isScrap(source: string, { method, text }: Pick<CheckedCandidate, "method" | "text">): boolean {
  if (method.kind !== "tiled") return false;
  const inGaps = plainWords((text.match(GAPS) ?? []).join(" "));
  return inGaps.length > MAX_GAP_SHARE * plainWords(source).length;
}

/** The runs of words between a draft's gaps. */
function piecesOf(source: string, { text, repairs }: Candidate): TranslatedPiece[] {
  return [...text.matchAll(/(?<=^|⟧)[^⟦⟧]+/g)].flatMap(({ 0: run, index }) => {
    const own = repairs.filter(({ target }) => contains({ start: index, end: index + run.length }, target));
    const place = enclosingSpan(own.flatMap((repair) => repair.source ?? []));
    const trimmed = (words: string): string => words.replace(/^[\s,;:.]+|[\s,;:]+$/g, "");
    const piece = place && { source: trimmed(textAt(source, place)), target: trimmed(run) };
    return piece && /\p{L}/u.test(piece.target) && piece.source !== piece.target ? [piece] : [];
  });
}

export function suggestionOfPieces(source: string, scrap: Candidate): Suggestion {
  const pieces = piecesOf(source, scrap);
  const none = noSuggestion({ text: source, codes: [] });
  if (pieces.length === 0) return none;
  const reasons = pieces.map((piece) => message("draft.piece", { ...piece }));
  return { ...none, pieces, warnings: [warning("gap", message("draft.pieces", { reasons }))] };
}
