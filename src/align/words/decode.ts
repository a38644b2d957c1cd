import type { Grid } from "./grid.ts";
import type { KeyedPair, WordLink } from "./pair.ts";
import { Role } from "./roles.ts";
import { P } from "./tune.ts";

/** For each item of a side, the items of the other side that it is linked to. */
type Partners = number[][];

const LEANING: ReadonlySet<number> = new Set([
  Role.adposition,
  Role.determiner,
  Role.auxiliary,
  Role.pronoun,
  Role.particle,
  Role.shortWord,
]);
const BOUNDARIES: ReadonlySet<number> = new Set([Role.punctuation, Role.conjunction]);

export function decodeLinks({ source, target, anchors }: KeyedPair, { ofSource, ofTarget }: Grid): WordLink[] {
  const [rows, columns] = [source.terms.length, target.terms.length];
  const ofRow: Partners = source.terms.map(() => []);
  const ofColumn: Partners = target.terms.map(() => []);
  const link = (row: number, column: number): void => {
    if (ofRow[row]!.includes(column)) return;
    ofRow[row]!.push(column);
    ofColumn[column]!.push(row);
  };
  const oneSided: [number, number][] = [];
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (ofSource[cell]! * ofTarget[cell]! >= P.sure) link(row, column);
      else if (ofSource[cell]! >= P.grow || ofTarget[cell]! >= P.grow) oneSided.push([row, column]);
    }
  }
  for (const anchor of anchors) {
    const cell = anchor.source * columns + anchor.target;
    if (
      anchor.agreement > 0.5 &&
      Math.max(ofSource[cell]!, ofTarget[cell]!) > 0.5 &&
      (ofRow[anchor.source]!.length === 0 || ofColumn[anchor.target]!.length === 0)
    )
      link(anchor.source, anchor.target);
  }
  for (const [row, column] of oneSided) {
    const cell = row * columns + column;
    if (source.roles[row] === Role.punctuation || target.roles[column] === Role.punctuation) continue;
    const rowJoins =
      ofSource[cell]! >= P.grow &&
      ofRow[row]!.length === 0 &&
      !LEANING.has(source.roles[row]!) &&
      ofColumn[column]!.every((other) => Math.abs(other - row) <= 2);
    const columnJoins =
      ofTarget[cell]! >= P.grow &&
      ofColumn[column]!.length === 0 &&
      !LEANING.has(target.roles[column]!) &&
      ofRow[row]!.every((other) => Math.abs(other - column) <= 2);
    if (rowJoins || columnJoins) link(row, column);
  }
  if (P.attach) {
    const rowsAttached = attachments(source.roles, ofRow);
    const columnsAttached = attachments(target.roles, ofColumn);
    for (const [row, column] of rowsAttached) link(row, column);
    for (const [column, row] of columnsAttached) link(row, column);
  }
  return ofRow.flatMap((partners, row) =>
    partners
      .sort((a, b) => a - b)
      .map((column) => {
        const cell = row * columns + column;
        return { source: row, target: column, probability: Math.min(1, (ofSource[cell]! + ofTarget[cell]!) / 2) };
      }),
  );
}

function attachments(roles: Uint8Array, partners: Partners): [number, number][] {
  const found: [number, number][] = [];
  for (let at = 0; at < roles.length; at++) {
    if (partners[at]!.length > 0 || !LEANING.has(roles[at]!) || !(P.attach === 1 || P.attach & (2 << roles[at]!)))
      continue;
    let head = at + 1;
    while (head < roles.length && LEANING.has(roles[head]!)) head++;
    if (head >= roles.length || BOUNDARIES.has(roles[head]!)) continue;
    if (roles[at] === Role.adposition || roles[at] === Role.determiner) {
      while (
        head - at < P.reach &&
        (roles[head] === Role.adjective || roles[head] === Role.noun || roles[head] === Role.figure) &&
        (roles[head + 1] === Role.noun || (roles[head] === Role.adjective && roles[head + 1] === Role.adjective))
      )
        head++;
    }
    const partner = partners[head]!.at(-1);
    if (partner !== undefined) found.push([at, partner]);
  }
  return found;
}
