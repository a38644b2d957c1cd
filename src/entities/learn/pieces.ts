import type { Both } from "./frame.ts";

/** A run of letters or of digits, one mark, or a name of several words. */
export interface Piece {
  readonly kind: "figure" | "word" | "name" | "mark";
  readonly text: string;
  readonly isSpaced: boolean;
}

function piecesOf(text: string): Piece[] {
  return [
    ...text
      .normalize("NFC")
      .trim()
      .matchAll(/(\s*)((\p{L}+)|(\d+)|\S)/gu),
  ].map(([, space, whole = "", word, figure]) => ({
    kind: word ? "word" : figure ? "figure" : "mark",
    text: whole,
    isSpaced: Boolean(space),
  }));
}

/** Capitalised words that both sides have are a name, so that names of any length make one shape. */
function withNames(pieces: readonly Piece[], others: readonly Piece[]): Piece[] {
  const isName = (piece?: Piece): boolean =>
    piece !== undefined && /^\p{Lu}./u.test(piece.text) && others.some(({ text }) => text === piece.text);
  const joined: Piece[] = [];
  pieces.forEach((piece, at) => {
    if (!piece.isSpaced || !isName(piece) || !isName(pieces[at - 1])) joined.push(piece);
    else {
      const last = joined.pop()!;
      joined.push({ ...last, kind: "name", text: `${last.text} ${piece.text}` });
    }
  });
  return joined;
}

export function piecesOfPair([first, second]: Both<string>): Both<Piece[]> {
  const [ours, theirs] = [piecesOf(first), piecesOf(second)];
  const named = [withNames(ours, theirs), withNames(theirs, ours)] as const;
  const namesIn = (pieces: Piece[]): string =>
    String(pieces.flatMap(({ kind, text }) => (kind === "name" ? [text] : [])).sort());
  return namesIn(named[0]) === namesIn(named[1]) ? named : [ours, theirs];
}
