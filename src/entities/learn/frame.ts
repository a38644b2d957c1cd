/** 0 is the first language of the examples, and 1 the second. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const otherSide = (side: Side): Side => (side === 0 ? 1 : 0);

export type Both<T> = readonly [T, T];

export function replacing<T>([first, second]: Both<T>, side: Side, value: T): Both<T> {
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

export type Part = Content & {
  /** Whether a space is written before it. */
  readonly isSpaced: boolean;
  /** Whether it is found both with and without that space. */
  readonly isLoose?: boolean;
  readonly isOptional?: boolean;
  /** Found, but never written. */
  readonly isExtra?: boolean;
};

/** A word that must stand near a match. */
export interface Context {
  readonly place: "before" | "after";
  readonly stem: string;
  /** How many words may stand between. */
  readonly reach: number;
}

/** The forms of one constant in both languages. */
export type Row = Both<readonly string[]>;

/** What some examples have in common: one rule for each direction. */
export interface Frame {
  readonly parts: Both<readonly Part[]>;
  readonly contexts: Both<Context | undefined>;
  readonly tables: ReadonlyMap<string, readonly Row[]>;
  readonly examples: readonly Both<string>[];
  /** What the memory added, for the person who will judge the rule. */
  readonly notes: Both<readonly string[]>;
}

/** A frame as the rule that translates out of one side. */
export interface DirectedFrame {
  readonly frame: Frame;
  readonly side: Side;
}

export const isWord = (text: string): boolean => /^\p{L}/u.test(text);
export const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Named after its first row, so that tables learned at different times do not meet by chance. */
export function tableName([[first = ""], [second = ""]]: Row, taken: ReadonlyMap<string, unknown>): string {
  const plain = `${first}_${second}`.normalize("NFD").toLowerCase().replace(/\W/g, "");
  let name = /^[a-z]/.test(plain) ? plain : `word${plain}`;
  while (taken.has(name)) name += "_";
  return name;
}

export function withParts(frame: Frame, side: Side, parts: readonly Part[]): Frame {
  return { ...frame, parts: replacing(frame.parts, side, parts) };
}

export function withNote(frame: Frame, side: Side, note: string): Frame {
  return { ...frame, notes: replacing(frame.notes, side, [...frame.notes[side], note]) };
}
