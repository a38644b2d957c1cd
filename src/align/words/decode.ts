// Posterior decoding. It takes the links that both directions agree on, then known translations that have moved far and
// the further words of compounds, and last attaches function words by rule.
import { type AlignmentMatrix, columnOf, type MatrixSide, rowOf } from "./matrix.ts";
import { type Anchor, FUNCTION_TAGS, type KeyedPair, type Lexeme, LONGEST_SIDE, Tag, type WordLink } from "./pair.ts";

/** The least product of the two posteriors. */
const AGREED = 0.2;
/** The least posterior of a link that only one direction gives. */
const ONE_SIDED = 0.7;
/** How far apart the words that translate one compound may stand. */
const COMPOUND_REACH = 2;

/** For each item of a side: the first, the last and the latest item that it is linked to, or -1. */
class Partners {
  readonly first = new Int16Array(LONGEST_SIDE);
  readonly last = new Int16Array(LONGEST_SIDE);
  readonly latest = new Int16Array(LONGEST_SIDE);

  clear(items: number): void {
    this.latest.fill(-1, 0, items);
  }

  isFree(at: number): boolean {
    return this.latest[at]! < 0;
  }

  add(at: number, partner: number): void {
    const isFirst = this.isFree(at);
    if (isFirst || partner < this.first[at]!) this.first[at] = partner;
    if (isFirst || partner > this.last[at]!) this.last[at] = partner;
    this.latest[at] = partner;
  }

  areAllNear(at: number, place: number): boolean {
    return this.isFree(at) || Math.max(place - this.first[at]!, this.last[at]! - place) <= COMPOUND_REACH;
  }
}

// Working space.
const ofRow = new Partners();
const ofColumn = new Partners();

export type Affinity = (source: Lexeme, target: Lexeme) => number;

/** The links in the order in which they were found. Only the first rule links two items that both have links already. */
export function decodeLinks(
  pair: KeyedPair,
  anchors: readonly Anchor[],
  matrix: AlignmentMatrix,
  affinity: Affinity,
): WordLink[] {
  const { source, target, ofSource, ofTarget, likely, likelyCount, width } = matrix;
  const links: WordLink[] = [];
  ofRow.clear(source.length);
  ofColumn.clear(target.length);
  const link = (row: number, column: number, probability = meanPosterior(matrix, row, column)): void => {
    ofRow.add(row, column);
    ofColumn.add(column, row);
    links.push({ source: row, target: column, probability });
  };

  const oneSided: number[] = [];
  for (let at = 0; at < likelyCount; at++) {
    const cell = matrix.cellAt(likely[at]!);
    if (ofSource[cell]! * ofTarget[cell]! >= AGREED) link(rowOf(likely[at]!), columnOf(likely[at]!));
    else if (ofSource[cell]! >= ONE_SIDED || ofTarget[cell]! >= ONE_SIDED) oneSided.push(likely[at]!);
  }
  // One entity may correspond to several, however far apart they stand.
  for (const { source: row, target: column, agreement } of anchors) {
    const cell = row * width + column;
    const isFree = ofRow.isFree(row) || ofColumn.isFree(column);
    if (isFree && agreement > 0.5 && Math.max(ofSource[cell]!, ofTarget[cell]!) > 0.5) link(row, column);
  }
  for (const found of movedTranslations(pair, matrix, affinity)) link(found.source, found.target, found.probability);
  for (const place of oneSided) {
    const row = rowOf(place);
    const column = columnOf(place);
    const cell = row * width + column;
    if (source.tags[row] === Tag.punctuation || target.tags[column] === Tag.punctuation) continue;
    const rowJoins = ofSource[cell]! >= ONE_SIDED && canJoin(source, ofRow, row) && ofColumn.areAllNear(column, row);
    const columnJoins =
      ofTarget[cell]! >= ONE_SIDED && canJoin(target, ofColumn, column) && ofRow.areAllNear(row, column);
    if (rowJoins || columnJoins) link(row, column);
  }
  return links;
}

/** The links of function words, for the pair that was last decoded. */
export function attachedLinks(matrix: AlignmentMatrix): WordLink[] {
  const link = (row: number, column: number): WordLink => {
    return { source: row, target: column, probability: meanPosterior(matrix, row, column), attached: true };
  };
  return [
    ...attachments(matrix.source, ofRow).map(([row, column]) => link(row, column)),
    ...attachments(matrix.target, ofColumn).map(([column, row]) => link(row, column)),
  ];
}

function meanPosterior({ ofSource, ofTarget, width }: AlignmentMatrix, row: number, column: number): number {
  return Math.min(1, (ofSource[row * width + column]! + ofTarget[row * width + column]!) / 2);
}

/** Whether an item is a content word with no link yet. */
function canJoin({ tags }: MatrixSide, partners: Partners, place: number): boolean {
  return partners.isFree(place) && !FUNCTION_TAGS.has(tags[place]!);
}

const MIN_AFFINITY = 0.3;
/** Marks pair off by chance, and figures and entities go by their values. */
const NOT_CONTENT: ReadonlySet<number> = new Set([...FUNCTION_TAGS, Tag.punctuation, Tag.figure, Tag.entity]);

function unlinkedWords({ tags, length }: MatrixSide, partners: Partners): number[] {
  const places: number[] = [];
  for (let at = 0; at < length; at++) if (partners.isFree(at) && !NOT_CONTENT.has(tags[at]!)) places.push(at);
  return places;
}

/** Known translations that moved too far for the HMMs to follow, where neither has a rival among the unlinked. */
function movedTranslations({ source, target }: KeyedPair, matrix: AlignmentMatrix, affinity: Affinity): WordLink[] {
  const { stemEvidence, width } = matrix;
  const columns = unlinkedWords(matrix.target, ofColumn);
  const found: WordLink[] = [];
  for (const row of unlinkedWords(matrix.source, ofRow)) {
    for (const column of columns) {
      // Lemmas are never linked more often than their stems.
      if (stemEvidence[row * width + column] === 0) continue;
      const probability = affinity(source[row]!, target[column]!);
      if (probability >= MIN_AFFINITY) found.push({ source: row, target: column, probability });
    }
  }
  if (found.length < 2) return found;
  const uses = new Array<number>(source.length + target.length).fill(0);
  for (const link of found) {
    uses[link.source]!++;
    uses[source.length + link.target]!++;
  }
  return found.filter((link) => uses[link.source] === 1 && uses[source.length + link.target] === 1);
}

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
function attachments(side: MatrixSide, partners: Partners): [number, number][] {
  const tags = side.tags.subarray(0, side.length);
  const found: [number, number][] = [];
  tags.forEach((tag, at) => {
    const rule = ATTACHMENT_RULES.get(tag);
    if (!rule || !partners.isFree(at)) return;
    let head = at + 1;
    while (rule.across.has(tags[head]!)) head++;
    if (!rule.onto.has(tags[head]!)) return;
    let last = lastOfNounGroup(tags, head);
    while (last > head && partners.isFree(last)) last--;
    if (!partners.isFree(last)) found.push([at, partners.latest[last]!]);
  });
  return found;
}

/** `control` leads to `measures` in `control measures`. */
function lastOfNounGroup(tags: Int32Array, first: number): number {
  const continues = (at: number): boolean =>
    MODIFIERS.has(tags[at]!) && (tags[at + 1] === noun || (tags[at] === adjective && tags[at + 1] === adjective));
  let last = first;
  while (last - first < LONGEST_GROUP && continues(last)) last++;
  return last;
}
