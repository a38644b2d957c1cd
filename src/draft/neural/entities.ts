// An engine only shows where a figure, date, amount or reference goes. What stands there is then written by the entity
// rules, in the memory's style. Entities are paired with the source's by value first, then by the digits that they
// share, and last by type and order: an engine garbles some figures, and a steered one copies its examples'.

import { figuresOf } from "../../checks/figures/figure.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { pairOff, sidesOf } from "../../checks/side.ts";
import { type Analysis, KEPT_AS_WRITTEN } from "../../entities/analyzer.ts";
import { type Message, message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { contains, hull, overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { commonPrefixLength } from "../../util/lists.ts";
import { locatorFor } from "../codes.ts";
import { withEndingOf } from "../edit/inflection.ts";
import { linkFigures } from "../entities/figure-links.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { type MachineText, type Rewrite, rewritten } from "./machine-text.ts";

interface WrittenEntity {
  readonly text: string;
  readonly evidence: Message;
}

/** An entity of the input as the memory's units write one like it, or else as the rules do. */
export function writtenEntity(lattice: Lattice, entity: Entity): WrittenEntity | undefined {
  const { source, target } = lattice.context;
  if (entity.type === "person")
    return { text: source.language.syntax.citationForm(entity.text), evidence: message("evidence.name") };
  // A bare `2.1` may be a clause's number.
  if (KEPT_AS_WRITTEN.has(entity.type) || (entity.type === "number" && /^\d+(?:\.\d\d?)*$/.test(entity.text)))
    return { text: entity.text, evidence: message("evidence.name") };
  const start = lattice.input.items.indexOf(entity);
  const isAlone = (text: string): boolean => {
    const { items } = target.analyze(text);
    return items[0]?.kind === "entity" && items[0].type === entity.type && items[0].end === text.length;
  };
  const options = lattice.optionsAt(start).filter(({ end }) => end === start + 1);
  const fromUnits = options.filter(({ origin }) => origin === "phrase").sort((a, b) => b.score - a.score);
  for (const option of entity.type === "number" ? [] : fromUnits) {
    const wording = option.wording();
    if (wording && isAlone(wording.text)) return { text: wording.text, evidence: wording.evidence! };
  }
  const text = target.write(entity, source);
  return text === undefined ? undefined : { text, evidence: message("evidence.rule", { type: entity.type }) };
}

/** Entities with only marks between them, such as the three of `1. 13(2)`. */
interface Cluster extends Span {
  readonly entities: readonly Entity[];
  /** The type of its first entity that is no bare number. */
  readonly type: string;
  readonly digits: readonly string[];
}

export const digitRuns = (text: string): string[] =>
  (text.match(/\d+/g) ?? []).map((run) => run.replace(/^0+(?=.)/, ""));

/** How many of the first list's items the second has too. */
const sharedCount = (a: readonly string[], b: readonly string[]): number =>
  pairOff([...a], [...b], (one, other) => one === other).length;

function clustersOf({ text }: Analysis, entities: readonly Entity[]): Cluster[] {
  const groups: Entity[][] = [];
  for (const entity of entities) {
    const last = groups.at(-1)?.at(-1);
    const isNext =
      last && entity.type === "number" && /^(?:\)? ?\(|\.? |[.,:/-]|)$/.test(text.slice(last.end, entity.start));
    if (isNext) groups.at(-1)!.push(entity);
    else groups.push([entity]);
  }
  return groups.map((group) => {
    const span = hull(group)!;
    const words = textAt(text, span);
    const isOpen = words.split("(").length > words.split(")").length && text[span.end] === ")";
    return {
      start: span.start,
      end: span.end + Number(isOpen),
      entities: group,
      type: group[0]!.type,
      digits: digitRuns(words),
    };
  });
}

/** A cluster as the target writes it: each entity by rule, and the marks between them as they are. */
function writtenCluster(lattice: Lattice, cluster: Cluster): WrittenEntity | undefined {
  const written = cluster.entities.map((entity) => writtenEntity(lattice, entity));
  if (written.includes(undefined)) return undefined;
  const after = (at: number): string =>
    lattice.input.text.slice(cluster.entities[at]!.end, cluster.entities[at + 1]?.start ?? cluster.end);
  return { text: written.map((one, at) => one!.text + after(at)).join(""), evidence: written[0]!.evidence };
}

/** The engine has chosen the case and number of a reference's noun, which no rule can. */
function inFormOf(draft: Analysis, place: Span, reference: string, { context }: Lattice): string {
  const nounOf = (text: string): string => /^\p{L}+(?= )/u.exec(text)?.[0] ?? "";
  const [old, now] = [nounOf(textAt(draft.text, place)), nounOf(reference)];
  const isSameNoun = commonPrefixLength(old.toLowerCase(), now.toLowerCase()) >= Math.max(3, now.length - 3);
  return isSameNoun ? old + reference.slice(now.length) : withEndingOf(draft, place, reference, context.target);
}

/** One full stop ends both an abbreviation and its sentence. */
function fitted(draft: string, place: Span, text: string): string {
  if (place.end === draft.length && draft.endsWith(".")) return text.replace(/\.?$/, ".");
  return draft[place.end] === "." ? text.replace(/\.$/, "") : text;
}

function rewriteOf(lattice: Lattice, draft: Analysis, ours: Cluster, theirs: Cluster): Rewrite | undefined {
  const written = writtenCluster(lattice, ours);
  const source = spanOf(ours);
  // A hyphenated ending belongs to the sentence.
  const ending = theirs.entities.at(-1)!.fields.find(({ role }) => role === "ending");
  if (
    written &&
    (ours.type === theirs.type || ours.type === "date" || theirs.type !== "number") &&
    ours.type !== "number"
  ) {
    if (ending && sharedCount(ours.digits, theirs.digits) === ours.digits.length) return undefined;
    const text = ours.type === "provision" ? inFormOf(draft, theirs, written.text, lattice) : written.text;
    return { ...spanOf(theirs), text: fitted(draft.text, theirs, text), source, evidence: written.evidence };
  }
  // The words around the figures are not known to be an entity's, so they stay.
  const figures = /\d(?:.*\d)?(?:\w?\))?(?:\(\w{1,4}\))*/;
  const [now, old] = [
    figures.exec(ours.type === "provision" || !written ? textAt(lattice.input.text, ours) : written.text),
    figures.exec(textAt(draft.text, theirs)),
  ];
  if (!now || !old || /\p{L}{3}/u.test(now[0])) return undefined;
  const start = theirs.start + old.index;
  const end = start + old[0].length;
  const rest = /(?:\(\w{1,4}\))+$/.exec(now[0])?.[0] ?? "";
  const text = rest && draft.text.startsWith(rest, end) ? now[0].slice(0, -rest.length) : now[0];
  return { start, end, text, source, evidence: message("evidence.figure") };
}

/** The entities that say the same on both sides, part for part. */
function equalEntities(input: Analysis, draft: Analysis): [Entity, Entity][] {
  const { chosen } = linkFigures(input, draft);
  const [ours, theirs] = [figuresOf(input), figuresOf(draft)];
  return input.entities.flatMap((entity): [Entity, Entity][] => {
    const links = chosen.filter(({ source }) => source.entity === entity);
    const other = links[0]?.target.entity;
    const isWhole =
      other?.type === entity.type &&
      draft.entities.includes(other) &&
      links.every(({ target }) => target.entity === other) &&
      links.length === ours.filter((one) => one.entity === entity).length &&
      links.length === theirs.filter((one) => one.entity === other).length;
    return isWhole ? [[entity, other]] : [];
  });
}

const figureFaults = ({ input, context }: Lattice, text: string): Warning[] =>
  checkFigures(sidesOf(input.text, text, context));

const hasDigits = ({ text }: Entity): boolean => /\d/.test(text);

/** The figures that are still to be paired. Names have their placeholders. */
const openEntities = ({ entities }: Analysis, taken: readonly Span[]): Entity[] =>
  entities.filter(
    (one) => hasDigits(one) && !KEPT_AS_WRITTEN.has(one.type) && !taken.some((span) => overlaps(span, one)),
  );

/** A date with no day takes a case that only the engine knows. */
const isRestyled = (entity: Entity): boolean =>
  ["amount", "percentage", "provision", "act", "journal"].includes(entity.type) ||
  (entity.type === "date" && entity.fields.some(({ role }) => role === "day"));

interface Pairing {
  readonly rewrites: Rewrite[];
  readonly lost: Cluster[];
  readonly added: Cluster[];
}

function pairEntities(lattice: Lattice, machine: MachineText): Pairing {
  const { input, context } = lattice;
  const draft = context.target.analyze(machine.text);
  // Clusters must be equal as wholes: the 1 of `paragraph 1. 13` is no translation of another `paragraph 1`.
  const equal = equalEntities(input, draft);
  const restored = machine.repairs.map(({ target }) => target);
  const [ours, theirs] = [
    clustersOf(
      input,
      openEntities(
        input,
        machine.repairs.flatMap(({ source }) => source ?? []),
      ),
    ),
    clustersOf(draft, openEntities(draft, restored)),
  ];
  const rewrites: (Rewrite | undefined)[] = [];
  const isEqual = (a: Cluster, b: Cluster): boolean =>
    a.entities.length === b.entities.length &&
    a.entities.every((entity, at) => equal.some(([one, other]) => one === entity && other === b.entities[at]));
  for (const [a, b] of pairOff(ours, theirs, isEqual))
    if (isRestyled(a.entities[0]!)) rewrites.push(rewriteOf(lattice, draft, a, b));

  // A figure stays a figure, though the engine would spell it out.
  for (const [a, b] of equal) {
    const at = ours.findIndex((cluster) => cluster.entities.length === 1 && cluster.entities[0] === a);
    if (at < 0 || hasDigits(b) || a.type !== "number") continue;
    ours.splice(at, 1);
    rewrites.push({ ...spanOf(b), ...writtenEntity(lattice, a)!, source: spanOf(a) });
  }
  if (ours.length + theirs.length === 0) return { rewrites: rewrites.filter((one) => !!one), lost: [], added: [] };

  const faults = figureFaults(lattice, machine.text);
  const isFaulty = (side: "source" | "target") => (cluster: Cluster) =>
    faults.some((fault) => fault[side] && overlaps(fault[side], cluster));
  const likeness = (a: Cluster, b: Cluster): number =>
    (2 * sharedCount(a.digits, b.digits)) / (a.digits.length + b.digits.length);
  const steps: ((a: Cluster, b: Cluster) => boolean)[] = [
    (a, b) => likeness(a, b) === 1 && a.type === b.type,
    (a, b) => likeness(a, b) === 1 || a.digits.join("") === b.digits.join(""),
    (a, b) => likeness(a, b) >= 0.5 && a.type === b.type,
    (a, b) => likeness(a, b) > 0 && (a.type === b.type || (b.type === "number" && a.type !== "date")),
  ];
  for (const [a, b] of steps.flatMap((step) => pairOff(ours, theirs, step))) {
    // A language may say in several entities what another says in one.
    const isRight = !isFaulty("source")(a) && !isFaulty("target")(b);
    const isSplit = [...ours, ...theirs].some((rest) => likeness(rest, a) + likeness(rest, b) > 0);
    const isKept = isRight && (likeness(a, b) < 1 ? isSplit : a.type !== b.type);
    if (!isKept) rewrites.push(rewriteOf(lattice, draft, a, b));
  }

  const [lost, added] = [ours.filter(isFaulty("source")), theirs.filter(isFaulty("target"))];
  const isOnly = lost.length === 1 && added.length === 1;
  const guesses = [
    ...pairOff(lost, added, (a, b) => a.type === b.type),
    ...pairOff(lost, added, (a, b) => isOnly && a.type !== "date" && [a.type, b.type].includes("number")),
  ];
  for (const [a, b] of guesses) {
    const rewrite = rewriteOf(lattice, draft, a, b);
    const said = rewrite && message("repair.check-figure", { was: textAt(draft.text, rewrite), now: rewrite.text });
    rewrites.push(rewrite && { ...rewrite, warning: warning("figure", said!, a) });
  }
  return { rewrites: rewrites.filter((one) => !!one), lost, added };
}

/** Every entity that has a place in the draft, written there by rule. */
export function withEntitiesWritten(lattice: Lattice, draft: MachineText): MachineText {
  if (!/\d/.test(lattice.input.text)) return draft;
  const { rewrites } = pairEntities(lattice, draft);
  if (rewrites.length === 0) return draft;
  const mended = rewritten(draft, rewrites);
  const faults = figureFaults(lattice, mended.text).length;
  return faults > 0 && faults > figureFaults(lattice, draft.text).length ? draft : mended;
}

/** What a draft lacks, as the target writes it. */
export interface LostText {
  readonly source: Span;
  readonly text: string;
}

/** The figures of the source that a draft has no place for, and the places of those that it has made up. */
export function unpairedEntities(lattice: Lattice, draft: MachineText): { lost: LostText[]; added: Span[] } {
  if (!/\d/.test(lattice.input.text + draft.text)) return { lost: [], added: [] };
  const { lost, added } = pairEntities(lattice, {
    ...draft,
    repairs: draft.repairs.filter(({ code }) => code === "evidence.name"),
  });
  const textOf = (cluster: Cluster): string =>
    writtenCluster(lattice, cluster)?.text ?? textAt(lattice.input.text, cluster);
  return { lost: lost.map((cluster) => ({ source: spanOf(cluster), text: textOf(cluster) })), added };
}

/** A place with the brackets that hold nothing else. */
function withBrackets(text: string, { start, end }: Span): Span {
  return text[start - 1] === "(" && text[end] === ")" ? { start: start - 1, end: end + 1 } : { start, end };
}

/** The last resort: what is lost goes after the translation of the words before it, and what is made up goes out. */
export function withEntitiesForced(
  { input, context }: Lattice,
  draft: MachineText,
  lost: readonly LostText[],
  added: readonly Span[],
): MachineText {
  const deletions = added.map((span): Rewrite => {
    const { start, end } = withBrackets(draft.text, span);
    const isFirst = start === 0 && draft.text[end] === " ";
    return {
      start: start - Number(draft.text[start - 1] === " "),
      end: end + Number(isFirst),
      text: "",
      evidence: message("evidence.not-in-source"),
      warning: warning("figure", message("draft.figure-invented", { text: textAt(draft.text, span) })),
    };
  });
  const locate = locatorFor(input.text, draft.text, context);
  const insertions = lost.map(({ source, text }): Rewrite => {
    const whole = withBrackets(input.text, source);
    const words = input.items.filter((item) => item.kind === "word");
    const [before, isLast] = [
      words.filter(({ end }) => end <= source.start),
      words.every(({ end }) => end <= source.end),
    ];
    const anchor = isLast
      ? undefined
      : before
          .slice(-3)
          .reverse()
          .map(locate)
          .find((place) => place);
    const end = draft.text.search(/[\s.,;:!?"”“]*$/);
    const wanted = before.length === 0 && !isLast ? 0 : (anchor?.end ?? end);
    const at = deletions.find((one) => contains(one, { start: wanted, end: wanted }))?.end ?? wanted;
    const said = whole.start < source.start ? `(${text})` : text;
    return {
      start: at,
      end: at,
      text: at === 0 ? `${said} ` : ` ${said}`,
      source,
      evidence: message("evidence.figure"),
      warning: warning("figure", message("draft.figure-lost", { text }), source),
    };
  });
  return rewritten(draft, [...deletions, ...insertions]);
}
