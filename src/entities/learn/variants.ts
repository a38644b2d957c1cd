import { literal } from "../../util/literal.ts";
import {
  type Frame,
  isWord,
  otherSide,
  type Part,
  type Row,
  replacing,
  type Side,
  sameWord,
  tableName,
  withParts,
} from "./frame.ts";
import { ANY_WORD, inContext, patternOfParts } from "./notation.ts";
import { type Hit, translatedRole } from "./trial.ts";

/** A frame one step away from another. */
export interface Variant {
  readonly frame: Frame;
  readonly change: string;
}

/** The hits of a pattern that the frame does not have yet. */
export type Probe = (match: string) => Hit[];

const MOST_WORDS_TRIED = 30;

const isWordPart = (part: Part): boolean =>
  !part.isExtra && (part.kind === "choice" || (part.kind === "constant" && isWord(part.forms[0]!)));
const shown = (part: Part): string => (part.kind === "constant" ? `"${part.forms[0]}"` : `<${part.role}>`);

/** Each text with its items, the commonest first. */
function ranked<T>(items: readonly T[], textOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(textOf(item)) ?? [];
    group.push(item);
    groups.set(textOf(item), group);
  }
  return [...groups].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_WORDS_TRIED);
}

/** Other spacing, a part left out, a letter after a figure. */
function* loosenings(frame: Frame, side: Side): Generator<Variant> {
  const parts = frame.parts[side];
  for (const [at, part] of parts.entries()) {
    const variant = (changed: Part, change: string): Variant => ({
      frame: withParts(frame, side, parts.with(at, changed)),
      change,
    });
    if (at > 0 && !part.isLoose) {
      yield variant({ ...part, isLoose: true }, `${part.isSpaced ? "no" : "a"} space before ${shown(part)}`);
    }
    // Without its first or last part, a frame would find pieces of other things.
    if (part.kind === "constant" && !part.isOptional && at > 0 && at < parts.length - 1) {
      yield variant({ ...part, isOptional: true }, `no ${shown(part)}`);
    }
    if (part.kind === "slot" && part.holds === "figure") {
      yield variant({ ...part, holds: "figure and letter" }, `a letter after ${shown(part)}`);
    }
  }
}

/** A word or a mark more, such as the full stop of `No.` */
function* insertions(frame: Frame, side: Side, probe: Probe): Generator<Variant> {
  const parts = frame.parts[side];
  for (let at = 1; at < parts.length; at++) {
    const adding = (form: string): Part[] =>
      parts.toSpliced(at, 0, { kind: "constant", forms: [form], isSpaced: false, isLoose: true, isExtra: true });
    const anything = `<probe: ${ANY_WORD}|[^\\w\\s]>`;
    const match = patternOfParts(adding(""), (place) => (place === at ? anything : undefined));
    for (const [form] of ranked(probe(inContext(match, frame.contexts[side])), ({ texts }) => texts.get("probe")!)) {
      const added = adding(form);
      const optional = added.with(at, { ...added[at]!, isOptional: true });
      yield { frame: withParts(frame, side, optional), change: `"${form}" before ${shown(parts[at]!)}` };
    }
  }
}

/** The word that a hit's translation has in one place, where all the rest of it is as the frame says. */
function wordInTarget(frame: Frame, side: Side, hit: Hit, place: number): string | undefined {
  const other = otherSide(side);
  const source = frame.parts[other].flatMap((part, at) => {
    if (at === place) return [`(?<!\\p{L})(${ANY_WORD})(?!\\p{L})`];
    if (part.isExtra) return [];
    return [literal(part.kind === "constant" ? part.forms[0]! : translatedRole(frame, side, hit, part.role))];
  });
  return new RegExp(`(?<!\\d)${source.join("\\s{0,3}")}(?!\\d)`, "iu").exec(hit.unit[other])?.[1];
}

function withRow(rows: readonly Row[], side: Side, word: string, translation: string): Row[] {
  const at = rows.findIndex((row) => row[otherSide(side)].some((form) => sameWord(form, translation)));
  const known = rows[at];
  if (known) return rows.with(at, replacing(known, side, [...known[side], word]));
  return [...rows, replacing<readonly string[]>([[translation], [translation]], side, [word])];
}

/** The frame in which part `at` may be `word`, and part `place` of the other side is then `translation`. */
function withPair(frame: Frame, side: Side, at: number, word: string, place: number, translation: string): Frame {
  const other = otherSide(side);
  const [ours, theirs] = [frame.parts[side][at]!, frame.parts[other][place]!];
  const withTable = (role: string, rows: readonly Row[]): Frame => ({
    ...frame,
    tables: new Map(frame.tables).set(role, withRow(rows, side, word, translation)),
  });
  if (ours.kind === "choice") return withTable(ours.role, frame.tables.get(ours.role)!);
  if (ours.kind !== "constant" || theirs.kind !== "constant") return frame;
  if (theirs.forms.some((form) => sameWord(form, translation))) {
    return withParts(frame, side, frame.parts[side].with(at, { ...ours, forms: [...ours.forms, word] }));
  }
  if (ours.isOptional || theirs.isOptional) return frame;
  const first = replacing([theirs.forms, theirs.forms], side, ours.forms);
  const role = tableName(first, frame.tables);
  const asChoice = ({ isSpaced, isLoose }: Part): Part => ({ kind: "choice", role, isSpaced, isLoose });
  const half = withParts(withTable(role, [first]), side, frame.parts[side].with(at, asChoice(ours)));
  return withParts(half, other, frame.parts[other].with(place, asChoice(theirs)));
}

/** Another word in the place of a known one, with the translation that the targets give it. */
function* substitutions(frame: Frame, side: Side, probe: Probe): Generator<Variant> {
  const parts = frame.parts[side];
  for (const [at, part] of parts.entries()) {
    if (!isWordPart(part)) continue;
    const answers = (other: Part): boolean =>
      isWordPart(other) &&
      (part.kind === "choice" ? other.kind === "choice" && other.role === part.role : other.kind === "constant");
    const places = frame.parts[otherSide(side)].flatMap((other, place) => (answers(other) ? [place] : []));
    const match = patternOfParts(parts, (place) => (place === at ? `<probe: ${ANY_WORD}>` : undefined));
    const hits = probe(inContext(match, frame.contexts[side])).filter(({ texts }) => texts.has("probe"));
    for (const [word, own] of ranked(hits, ({ texts }) => texts.get("probe")!)) {
      if (part.kind === "constant") {
        const grown = withParts(frame, side, parts.with(at, { ...part, forms: [...part.forms, word] }));
        yield { frame: grown, change: `"${word}" for ${shown(part)}` };
      }
      for (const place of places) {
        const seen = own.flatMap((hit) => wordInTarget(frame, side, hit, place) ?? []);
        const [[translation] = []] = ranked(seen, (text) => text);
        if (!translation) continue;
        yield { frame: withPair(frame, side, at, word, place, translation), change: `"${word}" as "${translation}"` };
      }
    }
  }
}

export function variantsOf(frame: Frame, side: Side, probe: Probe): Variant[] {
  return [...substitutions(frame, side, probe), ...loosenings(frame, side), ...insertions(frame, side, probe)];
}
