/** 0 is the first language of the examples, and 1 the second. */
export type SideIndex = 0 | 1;
export const SIDES: readonly SideIndex[] = [0, 1];
export const otherSide = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);

export type Both<T> = readonly [T, T];

export function replacing<T>([first, second]: Both<T>, side: SideIndex, value: T): Both<T> {
  return side === 0 ? [value, second] : [first, value];
}

export type SlotKind = "figure" | "letters" | "name";

export type Content =
  /** A word or a mark. The first form is the one that is written. */
  | { readonly kind: "constant"; readonly forms: readonly string[] }
  /** Copied to the part of the other side that has the same role. */
  | { readonly kind: "slot"; readonly role: string; readonly holds: SlotKind | "figure and letter" }
  /** Translated by the table of this role. */
  | { readonly kind: "choice"; readonly role: string };

export type SchemaPart = Content & {
  /** Whether a space is written before it. */
  readonly isSpaced: boolean;
  /** Whether it is found both with and without that space. */
  readonly isLoose?: boolean;
  readonly isOptional?: boolean;
  /** Found, but never written. */
  readonly isExtra?: boolean;
};

/** A word that must stand near a match. */
export interface ContextWord {
  readonly place: "before" | "after";
  readonly stem: string;
  /** How many words may stand between. */
  readonly reach: number;
}

/** The forms of one constant in both languages. */
export type TableRow = Both<readonly string[]>;

/** What some examples have in common: one rule for each direction. */
export interface RuleSchema {
  readonly parts: Both<readonly SchemaPart[]>;
  readonly contexts: Both<ContextWord | undefined>;
  readonly tables: ReadonlyMap<string, readonly TableRow[]>;
  readonly examples: readonly Both<string>[];
  /** What the memory added, for the person who will judge the rule. */
  readonly notes: Both<readonly string[]>;
}

/** A schema as the rule that translates out of one side. */
export interface DirectedSchema {
  readonly schema: RuleSchema;
  readonly side: SideIndex;
}

export const isWord = (text: string): boolean => /^\p{L}/u.test(text);
export const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Named after its first row, so that tables learned at different times do not meet by chance. */
export function tableName([[first = ""], [second = ""]]: TableRow, taken: ReadonlyMap<string, unknown>): string {
  const plain = `${first}_${second}`.normalize("NFD").toLowerCase().replace(/\W/g, "");
  let name = /^[a-z]/.test(plain) ? plain : `word${plain}`;
  while (taken.has(name)) name += "_";
  return name;
}

export function withParts(schema: RuleSchema, side: SideIndex, parts: readonly SchemaPart[]): RuleSchema {
  return { ...schema, parts: replacing(schema.parts, side, parts) };
}

export function withNote(schema: RuleSchema, side: SideIndex, note: string): RuleSchema {
  return { ...schema, notes: replacing(schema.notes, side, [...schema.notes[side], note]) };
}

// Bounded, because schemas are tried on the memory with the runtime's own, backtracking, expressions.
const SLOTS = {
  figure: "\\d{1,12}",
  "figure and letter": "\\d{1,12}[a-z]?",
  letters: "\\p{L}{1,30}",
  name: "[A-Z][\\w&'’-]{0,30}(?: [A-Z][\\w&'’-]{0,30}){0,5}",
};
export const ANY_WORD = "\\p{L}{1,30}";

const escaped = (mark: string): string => (/[\\^$.*+?()[\]{}|<>`]/.test(mark) ? `\\${mark}` : mark);

function patternOfContent(part: SchemaPart): string {
  if (part.kind === "choice") return `<${part.role}>`;
  if (part.kind === "slot") return `<${part.role}: ${SLOTS[part.holds]}>`;
  return part.forms.every(isWord) ? `\`${part.forms.join("|")}\`` : [...part.forms[0]!].map(escaped).join("");
}

/** `instead` may give another pattern for a part. */
export function patternOfParts(parts: readonly SchemaPart[], instead?: (at: number) => string | undefined): string {
  return parts
    .map((part, at) => {
      const space = at === 0 ? "" : part.isLoose ? " ?" : part.isSpaced ? " " : "";
      const pattern = space + (instead?.(at) ?? patternOfContent(part));
      return part.isOptional ? `(?:${pattern})?` : pattern;
    })
    .join("");
}

export function inContext(pattern: string, context?: ContextWord): string {
  if (!context) return pattern;
  const between = context.reach > 0 ? `(?: ${ANY_WORD}){0,${context.reach}}?` : "";
  const word = `\`${context.stem}\`\\p{L}{0,20}`;
  return context.place === "after"
    ? `<entity: ${pattern}>${between} ${word}`
    : `${word}${between} <entity: ${pattern}>`;
}

/** A side as a rule's `Match`. */
export function matchOf({ parts, contexts }: RuleSchema, side: SideIndex): string {
  return inContext(patternOfParts(parts[side]), contexts[side]);
}

/** A side as it is written, with `fill` giving the text of each role. */
export function textOf(parts: readonly SchemaPart[], fill: (part: SchemaPart & { role: string }) => string): string {
  return parts
    .filter(({ isExtra }) => !isExtra)
    .map((part, at) => (at > 0 && part.isSpaced ? " " : "") + (part.kind === "constant" ? part.forms[0] : fill(part)))
    .join("");
}
