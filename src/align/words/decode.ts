// Posterior decoding. It takes the links that both directions agree on, then known translations that have moved far and
// the further words of compounds, and last attaches function words by rule.
import type { AlignmentMatrix } from "./matrix.ts";
import { FUNCTION_TAGS, type KeyedPair, type Lexeme, type PairSide, Tag, type WordLink } from "./pair.ts";

/** The least product of the two posteriors. */
const AGREED = 0.2;
/** The least posterior of a link that only one direction gives. */
const ONE_SIDED = 0.7;
/** How far apart the words that translate one compound may stand. */
const COMPOUND_REACH = 2;

export function decodeLinks(pair: KeyedPair, { ofSource, ofTarget }: AlignmentMatrix, affinity: Affinity): WordLink[] {
  const { source, target, anchors } = pair;
  const columns = target.lexemes.length;
  const links: WordLink[] = [];
  const ofRow: Partners = source.lexemes.map(() => []);
  const ofColumn: Partners = target.lexemes.map(() => []);
  const link = (row: number, column: number, details?: Partial<WordLink>): void => {
    if (ofRow[row]!.includes(column)) return;
    ofRow[row]!.push(column);
    ofColumn[column]!.push(row);
    const cell = row * columns + column;
    const probability = Math.min(1, (ofSource[cell]! + ofTarget[cell]!) / 2);
    links.push({ source: row, target: column, probability, ...details });
  };

  const oneSided: [number, number][] = [];
  for (let row = 0, cell = 0; row < source.lexemes.length; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (ofSource[cell]! * ofTarget[cell]! >= AGREED) link(row, column);
      else if (ofSource[cell]! >= ONE_SIDED || ofTarget[cell]! >= ONE_SIDED) oneSided.push([row, column]);
    }
  }
  // One entity may correspond to several, however far apart they stand.
  for (const { source: row, target: column, agreement } of anchors) {
    const cell = row * columns + column;
    const isFree = ofRow[row]!.length === 0 || ofColumn[column]!.length === 0;
    if (isFree && agreement > 0.5 && Math.max(ofSource[cell]!, ofTarget[cell]!) > 0.5) link(row, column);
  }
  for (const found of movedTranslations(pair, ofRow, ofColumn, affinity)) link(found.source, found.target, found);
  for (const [row, column] of oneSided) {
    const cell = row * columns + column;
    if (source.tags[row] === Tag.punctuation || target.tags[column] === Tag.punctuation) continue;
    const rowJoins = ofSource[cell]! >= ONE_SIDED && canJoin(source, row, ofRow, ofColumn[column]!);
    const columnJoins = ofTarget[cell]! >= ONE_SIDED && canJoin(target, column, ofColumn, ofRow[row]!);
    if (rowJoins || columnJoins) link(row, column);
  }
  const rowsAttached = attachments(source.tags, ofRow);
  const columnsAttached = attachments(target.tags, ofColumn);
  for (const [row, column] of rowsAttached) link(row, column, { attached: true });
  for (const [column, row] of columnsAttached) link(row, column, { attached: true });
  return links.sort((a, b) => a.source - b.source || a.target - b.target);
}

/** Whether an item is a content word with no link yet, beside the `others` that share the partner it wants. */
function canJoin({ tags }: PairSide, place: number, partners: Partners, others: readonly number[]): boolean {
  if (partners[place]!.length > 0 || FUNCTION_TAGS.has(tags[place]!)) return false;
  return others.every((other) => Math.abs(other - place) <= COMPOUND_REACH);
}

export type Affinity = (source: Lexeme, target: Lexeme) => number;

const MIN_AFFINITY = 0.3;
/** Marks pair off by chance, and figures and entities go by their values. */
const NOT_WORDS: ReadonlySet<number> = new Set([Tag.punctuation, Tag.figure, Tag.entity]);

function unlinkedWords({ tags }: PairSide, partners: Partners): number[] {
  const isContent = (tag: number): boolean => !FUNCTION_TAGS.has(tag) && !NOT_WORDS.has(tag);
  return [...tags.keys()].filter((at) => partners[at]!.length === 0 && isContent(tags[at]!));
}

/** Known translations that moved too far for the HMMs to follow, where neither has a rival among the unlinked. */
function movedTranslations(
  { source, target }: KeyedPair,
  ofRow: Partners,
  ofColumn: Partners,
  affinity: Affinity,
): WordLink[] {
  const columns = unlinkedWords(target, ofColumn);
  const found: WordLink[] = [];
  const rowUses = new Uint16Array(ofRow.length);
  const columnUses = new Uint16Array(ofColumn.length);
  for (const row of unlinkedWords(source, ofRow)) {
    for (const column of columns) {
      const probability = affinity(source.lexemes[row]!, target.lexemes[column]!);
      if (probability < MIN_AFFINITY) continue;
      found.push({ source: row, target: column, probability });
      rowUses[row]!++;
      columnUses[column]!++;
    }
  }
  return found.filter((link) => rowUses[link.source] === 1 && columnUses[link.target] === 1);
}

/** For each item of a side, the items of the other side that it is linked to. */
export type Partners = readonly number[][];

/** Which tags may stand between a function word and its head, and what that head may be. */
interface AttachmentRule {
  readonly across: ReadonlySet<number>;
  readonly onto: ReadonlySet<number>;
}

const { noun, verb, adjective, adverb, adposition, determiner, pronoun, auxiliary, particle, figure, entity } = Tag;

const ATTACHMENT_RULES: ReadonlyMap<number, AttachmentRule> = new Map([
  [adposition, { across: new Set([determiner]), onto: new Set([noun, adjective, verb, pronoun, figure, entity]) }],
  [determiner, { across: new Set([adverb]), onto: new Set([noun, adjective, verb]) }],
  [auxiliary, { across: new Set([auxiliary, adverb, particle]), onto: new Set([verb]) }],
  [particle, { across: new Set([auxiliary]), onto: new Set([verb]) }],
]);

const LONGEST_GROUP = 4;
const MODIFIERS: ReadonlySet<number> = new Set([noun, adjective, figure]);

/**
 * Links for the articles, prepositions and auxiliaries that have none: the other language says them by an ending,
 * or not at all, so they go with the word after them. Gives places on this side and on the other.
 */
function attachments(tags: Uint8Array, partners: Partners): [number, number][] {
  const found: [number, number][] = [];
  tags.forEach((tag, at) => {
    const rule = ATTACHMENT_RULES.get(tag);
    if (!rule || partners[at]!.length > 0) return;
    let head = at + 1;
    while (rule.across.has(tags[head]!)) head++;
    if (!rule.onto.has(tags[head]!)) return;
    let last = lastOfNounGroup(tags, head);
    while (last > head && partners[last]!.length === 0) last--;
    const partner = partners[last]!.at(-1);
    if (partner !== undefined) found.push([at, partner]);
  });
  return found;
}

/** `control` leads to `measures` in `control measures`. */
function lastOfNounGroup(tags: Uint8Array, first: number): number {
  const continues = (at: number): boolean =>
    MODIFIERS.has(tags[at]!) && (tags[at + 1] === noun || (tags[at] === adjective && tags[at + 1] === adjective));
  let last = first;
  while (last - first < LONGEST_GROUP && continues(last)) last++;
  return last;
}
