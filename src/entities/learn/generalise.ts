import { groupBy } from "../../util/lists.ts";
import {
  type Both,
  type Content,
  type Frame,
  type Part,
  type Row,
  SIDES,
  type Side,
  type SlotKind,
  tableName,
} from "./frame.ts";
import { type Piece, piecesOfPair } from "./pieces.ts";

interface Example {
  readonly texts: Both<string>;
  readonly pieces: Both<Piece[]>;
}

/** One place of a shape, with what each example has there. */
interface Column {
  readonly pieces: readonly Piece[];
  readonly texts: readonly string[];
  content?: Content;
}

const groupsOf = <T>(items: readonly T[], keyOf: (item: T, at: number) => string): T[][] => [
  ...groupBy(items, keyOf).values(),
];

/** The commonest first. */
const distinct = (texts: readonly string[]): string[] =>
  groupsOf(texts, (text) => text.toLowerCase())
    .sort((a, b) => b.length - a.length)
    .map(([text]) => text!);

const varies = ({ texts }: Column): boolean => distinct(texts).length > 1;
const isOpen = ({ content }: Column): boolean => content === undefined;

function shapeOf({ pieces }: Example): string {
  const signOf = ({ kind, text }: Piece): string => (kind === "mark" ? text : kind === "figure" ? "9" : "a");
  return JSON.stringify(pieces.map((side) => side.map(signOf)));
}

function columnsOf(examples: readonly Example[], side: Side): Column[] {
  return examples[0]!.pieces[side].map((_, at) => {
    const pieces = examples.map((example) => example.pieces[side][at]!);
    return { pieces, texts: pieces.map(({ text }) => text) };
  });
}

/** What a copied column stands for. A word that never changes is a constant, unless one example is all there is. */
function slotKindOf(column: Column): SlotKind | undefined {
  const { pieces, texts } = column;
  if (pieces[0]!.kind === "figure") return "figure";
  if (pieces[0]!.kind === "mark") return undefined;
  const isName = texts.every((text) => /^\p{Lu}/u.test(text)) && texts.some((text) => /\p{Ll}| /u.test(text));
  if (varies(column) || (texts.length === 1 && isName)) return isName ? "name" : "letters";
  return undefined;
}

function markCopies([ours, theirs]: Both<Column[]>): void {
  const counts = new Map<SlotKind, number>();
  for (const column of ours) {
    const holds = slotKindOf(column);
    const twin = theirs.find((other) => isOpen(other) && other.texts.every((text, at) => text === column.texts[at]));
    if (!holds || !twin) continue;
    const count = (counts.get(holds) ?? 0) + 1;
    counts.set(holds, count);
    // The engine keeps `The` or `Neither` out of a group that is called `name`.
    const role = holds === "name" && count === 1 ? holds : `${holds}${count}`;
    column.content = twin.content = { kind: "slot", role, holds };
  }
}

/** Two columns of words translate each other where each one decides the other. */
function markChoices([ours, theirs]: Both<Column[]>): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  const isCandidate = (column: Column): boolean =>
    isOpen(column) && varies(column) && column.pieces.every(({ kind }) => kind !== "figure");
  for (const column of ours.filter(isCandidate)) {
    const pairsWith = (other: Column): string[] =>
      distinct(column.texts.map((text, at) => `${text}\t${other.texts[at]}`));
    const twin = theirs
      .filter(isCandidate)
      .find((other) => [column, other].every(({ texts }) => distinct(texts).length === pairsWith(other).length));
    if (!twin) continue;
    const rows = pairsWith(twin).map((pair): Row => [pair.split("\t").slice(0, 1), pair.split("\t").slice(1)]);
    const role = tableName(rows[0]!, tables);
    tables.set(role, rows);
    column.content = twin.content = { kind: "choice", role };
  }
  return tables;
}

function partOf({ content, pieces, texts }: Column): Part {
  const spaced = pieces.filter(({ isSpaced }) => isSpaced).length;
  return {
    ...(content ?? { kind: "constant", forms: distinct(texts) }),
    isSpaced: 2 * spaced >= pieces.length,
    isLoose: spaced > 0 && spaced < pieces.length,
  };
}

function framesOf(examples: readonly Example[]): Frame[] {
  const columns = [columnsOf(examples, 0), columnsOf(examples, 1)] as const;
  markCopies(columns);
  const tables = markChoices(columns);
  const unexplained = SIDES.map((side) => columns[side].filter((column) => isOpen(column) && varies(column)));
  // Words that vary on one side alone are forms of one constant. Anything else calls for several rules.
  const hasFigure = unexplained.flat().some(({ pieces }) => pieces[0]!.kind === "figure");
  if (hasFigure || unexplained.every(({ length }) => length > 0)) {
    const orderOf = ({ pieces }: Example): string =>
      String(pieces[0].map((piece) => pieces[1].findIndex(({ text }) => text === piece.text)));
    const byOrder = groupsOf(examples, orderOf);
    const [simplest] = unexplained.flat().sort((a, b) => distinct(a.texts).length - distinct(b.texts).length);
    const groups = byOrder.length > 1 ? byOrder : groupsOf(examples, (_, at) => simplest!.texts[at]!);
    return groups.flatMap(framesOf);
  }
  return [
    {
      parts: [columns[0].map(partOf), columns[1].map(partOf)],
      contexts: [undefined, undefined],
      tables,
      examples: examples.map(({ texts }) => texts),
      notes: [[], []],
    },
  ];
}

/** One frame for each shape that the examples have. */
export function generalise(pairs: readonly Both<string>[]): Frame[] {
  const examples = pairs.map((texts) => ({ texts, pieces: piecesOfPair(texts) }));
  return groupsOf(examples, shapeOf).flatMap(framesOf);
}
