// Generalises examples of one shape, column by column (anti-unification): what both sides copy becomes a slot, words
// that vary together become a table, and the rest stays constant.
import { cleanText } from "../../model/clean-text.ts";
import { groupBy } from "../../util/lists.ts";
import {
  type Both,
  type Content,
  type RuleSchema,
  type SchemaPart,
  SIDES,
  type SideIndex,
  type SlotKind,
  type TableRow,
  tableName,
} from "./schema.ts";

interface TokenizedExample {
  readonly texts: Both<string>;
  readonly tokens: Both<ExampleToken[]>;
}

/** One place of a shape, with what each example has there. */
interface Column {
  readonly tokens: readonly ExampleToken[];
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

function shapeOf({ tokens }: TokenizedExample): string {
  const signOf = ({ kind, text }: ExampleToken): string => (kind === "mark" ? text : kind === "figure" ? "9" : "a");
  return JSON.stringify(tokens.map((side) => side.map(signOf)));
}

function columnsOf(examples: readonly TokenizedExample[], side: SideIndex): Column[] {
  return examples[0]!.tokens[side].map((_, at) => {
    const tokens = examples.map((example) => example.tokens[side][at]!);
    return { tokens, texts: tokens.map(({ text }) => text) };
  });
}

/** What a copied column stands for. A word that never changes is a constant, unless one example is all there is. */
function slotKindOf(column: Column): SlotKind | undefined {
  const { tokens, texts } = column;
  if (tokens[0]!.kind === "figure") return "figure";
  if (tokens[0]!.kind === "mark") return undefined;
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
function markChoices([ours, theirs]: Both<Column[]>): Map<string, TableRow[]> {
  const tables = new Map<string, TableRow[]>();
  const isCandidate = (column: Column): boolean =>
    isOpen(column) && varies(column) && column.tokens.every(({ kind }) => kind !== "figure");
  for (const column of ours.filter(isCandidate)) {
    const pairsWith = (other: Column): string[] =>
      distinct(column.texts.map((text, at) => `${text}\t${other.texts[at]}`));
    const twin = theirs
      .filter(isCandidate)
      .find((other) => [column, other].every(({ texts }) => distinct(texts).length === pairsWith(other).length));
    if (!twin) continue;
    const rows = pairsWith(twin).map((pair): TableRow => [pair.split("\t").slice(0, 1), pair.split("\t").slice(1)]);
    const role = tableName(rows[0]!, tables);
    tables.set(role, rows);
    column.content = twin.content = { kind: "choice", role };
  }
  return tables;
}

function partOf({ content, tokens, texts }: Column): SchemaPart {
  const spaced = tokens.filter(({ isSpaced }) => isSpaced).length;
  return {
    ...(content ?? { kind: "constant", forms: distinct(texts) }),
    isSpaced: 2 * spaced >= tokens.length,
    isLoose: spaced > 0 && spaced < tokens.length,
  };
}

function schemasOf(examples: readonly TokenizedExample[]): RuleSchema[] {
  const columns = [columnsOf(examples, 0), columnsOf(examples, 1)] as const;
  markCopies(columns);
  const tables = markChoices(columns);
  const unexplained = SIDES.map((side) => columns[side].filter((column) => isOpen(column) && varies(column)));
  // Words that vary on one side alone are forms of one constant. Anything else calls for several rules.
  const hasFigure = unexplained.flat().some(({ tokens }) => tokens[0]!.kind === "figure");
  if (hasFigure || unexplained.every(({ length }) => length > 0)) {
    const orderOf = ({ tokens }: TokenizedExample): string =>
      String(tokens[0].map((token) => tokens[1].findIndex(({ text }) => text === token.text)));
    const byOrder = groupsOf(examples, orderOf);
    const [simplest] = unexplained.flat().sort((a, b) => distinct(a.texts).length - distinct(b.texts).length);
    const groups = byOrder.length > 1 ? byOrder : groupsOf(examples, (_, at) => simplest!.texts[at]!);
    return groups.flatMap(schemasOf);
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

/** One schema for each shape that the examples have. */
export function generalise(pairs: readonly Both<string>[]): RuleSchema[] {
  const examples = pairs.map((texts) => ({ texts, tokens: tokensOfPair(texts) }));
  return groupsOf(examples, shapeOf).flatMap(schemasOf);
}

/** A run of letters or of digits, one mark, or a name of several words. */
export interface ExampleToken {
  readonly kind: "figure" | "word" | "name" | "mark";
  readonly text: string;
  readonly isSpaced: boolean;
}

function tokensOf(text: string): ExampleToken[] {
  const found = cleanText(text)
    .trim()
    .matchAll(/(\s*)((\p{L}+)|(\d+)|\S)/gu);
  return [...found].map(([, space, whole = "", word, figure]) => ({
    kind: word ? "word" : figure ? "figure" : "mark",
    text: whole,
    isSpaced: Boolean(space),
  }));
}

/** Capitalised words that both sides have are a name, so that names of any length make one shape. */
function withNames(tokens: readonly ExampleToken[], others: readonly ExampleToken[]): ExampleToken[] {
  const isName = (token?: ExampleToken): boolean =>
    token !== undefined && /^\p{Lu}./u.test(token.text) && others.some(({ text }) => text === token.text);
  const joined: ExampleToken[] = [];
  tokens.forEach((token, at) => {
    if (!token.isSpaced || !isName(token) || !isName(tokens[at - 1])) joined.push(token);
    else {
      const last = joined.pop()!;
      joined.push({ ...last, kind: "name", text: `${last.text} ${token.text}` });
    }
  });
  return joined;
}

function tokensOfPair([first, second]: Both<string>): Both<ExampleToken[]> {
  const [ours, theirs] = [tokensOf(first), tokensOf(second)];
  const named = [withNames(ours, theirs), withNames(theirs, ours)] as const;
  const namesIn = (tokens: ExampleToken[]): string =>
    String(tokens.flatMap(({ kind, text }) => (kind === "name" ? [text] : [])).sort());
  return namesIn(named[0]) === namesIn(named[1]) ? named : [ours, theirs];
}
