import { attachments, type Partners } from "./attach.ts";
import type { Grid } from "./grid.ts";
import { type Affinity, leftovers } from "./leftovers.ts";
import type { KeyedPair, Side, WordLink } from "./pair.ts";
import { FUNCTION_ROLES, Role } from "./roles.ts";

/** The least product of the two posteriors. */
const AGREED = 0.2;
/** The least posterior of a link that only one direction gives. */
const ONE_SIDED = 0.7;
/** How far apart the words that answer to one compound may stand. */
const COMPOUND_REACH = 2;

/** Links that both directions agree on; then leftovers, and those that one is sure of; then function words. */
export function decodeLinks(pair: KeyedPair, { ofSource, ofTarget }: Grid, affinity: Affinity): WordLink[] {
  const { source, target, anchors } = pair;
  const columns = target.terms.length;
  const links: WordLink[] = [];
  const ofRow: Partners = source.terms.map(() => []);
  const ofColumn: Partners = target.terms.map(() => []);
  const link = (row: number, column: number, details?: Partial<WordLink>): void => {
    if (ofRow[row]!.includes(column)) return;
    ofRow[row]!.push(column);
    ofColumn[column]!.push(row);
    const cell = row * columns + column;
    const probability = Math.min(1, (ofSource[cell]! + ofTarget[cell]!) / 2);
    links.push({ source: row, target: column, probability, ...details });
  };

  const oneSided: [number, number][] = [];
  for (let row = 0, cell = 0; row < source.terms.length; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (ofSource[cell]! * ofTarget[cell]! >= AGREED) link(row, column);
      else if (ofSource[cell]! >= ONE_SIDED || ofTarget[cell]! >= ONE_SIDED) oneSided.push([row, column]);
    }
  }
  // One entity may answer to several, however far apart they stand.
  for (const { source: row, target: column, agreement } of anchors) {
    const cell = row * columns + column;
    const isFree = ofRow[row]!.length === 0 || ofColumn[column]!.length === 0;
    if (isFree && agreement > 0.5 && Math.max(ofSource[cell]!, ofTarget[cell]!) > 0.5) link(row, column);
  }
  for (const found of leftovers(pair, ofRow, ofColumn, affinity)) link(found.source, found.target, found);
  for (const [row, column] of oneSided) {
    const cell = row * columns + column;
    if (source.roles[row] === Role.punctuation || target.roles[column] === Role.punctuation) continue;
    const rowJoins = ofSource[cell]! >= ONE_SIDED && canJoin(source, row, ofRow, ofColumn[column]!);
    const columnJoins = ofTarget[cell]! >= ONE_SIDED && canJoin(target, column, ofColumn, ofRow[row]!);
    if (rowJoins || columnJoins) link(row, column);
  }
  const rowsAttached = attachments(source.roles, ofRow);
  const columnsAttached = attachments(target.roles, ofColumn);
  for (const [row, column] of rowsAttached) link(row, column, { attached: true });
  for (const [column, row] of columnsAttached) link(row, column, { attached: true });
  return links.sort((a, b) => a.source - b.source || a.target - b.target);
}

/** Whether an item is a content word with no link yet, beside the `others` that share the partner it wants. */
function canJoin({ roles }: Side, place: number, partners: Partners, others: readonly number[]): boolean {
  if (partners[place]!.length > 0 || FUNCTION_ROLES.has(roles[place]!)) return false;
  return others.every((other) => Math.abs(other - place) <= COMPOUND_REACH);
}
