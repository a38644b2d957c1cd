// Aligns the figures of an example's two sides, by greedy one-to-one matching. The affinities only rank the rivals for
// a figure, and no fit is recorded for them.
import { canTranslate, type Figure, figuresOf, occurrences } from "../../checks/figures/figure.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Entity } from "../../model/entity.ts";
import { overlaps } from "../../model/segment.ts";

/** A figure of an example's source, and a place in its target that could be its translation. */
export interface FigureLink {
  readonly source: Figure;
  readonly target: Figure;
  /** How well role and surroundings agree. Position is no evidence: languages order figures differently. It is 0 with no rival. */
  readonly affinity: number;
}

export interface FigureLinks {
  /** One to one. */
  readonly chosen: readonly FigureLink[];
  readonly possible: readonly FigureLink[];
}

/** Further evidence, from 0 to 1, that two places translate each other. */
export type Nearness = (source: Figure, target: Figure) => number;

/** A name or code that the target holds as it is, though its own rules saw no entity there. */
function copies(figure: Figure, target: Analysis, figures: readonly Figure[]): Figure[] {
  const isLetter = figure.role === "letter";
  if (figure.role === "words" || figure.role === "month" || (figure.text.length < 2 && !isLetter)) return [];
  const cutsFigure = (span: { start: number; end: number }): boolean =>
    figures.some(
      (other) => other.role === "number" && overlaps(other, span) && (other.start < span.start || other.end > span.end),
    );
  return occurrences(target.text, figure.text)
    .filter((span) => (isLetter ? target.text[span.end] === ")" : !cutsFigure(span)))
    .map((span) => {
      const field = { ...span, role: figure.role, value: figure.value };
      const entity: Entity = { ...span, kind: "entity", type: figure.entity.type, text: figure.text, fields: [field] };
      return { ...figure, ...span, entity };
    });
}

/** The year of a date and the year in an act's number are two things, however equal. */
function joinsDateAndNumber(...both: Figure[]): boolean {
  const isNumbered = ({ entity }: Figure): boolean =>
    entity.type === "act" && entity.fields.some(({ role }) => role === "community");
  return both.some(({ entity }) => entity.type === "date") && both.some(isNumbered);
}

function affinityOf(a: Figure, sources: readonly Figure[], b: Figure, targets: readonly Figure[]): number {
  const siblings = (figure: Figure, all: readonly Figure[]): Figure[] =>
    all.filter((other) => other !== figure && other.entity === figure.entity);
  const theirs = siblings(b, targets);
  const ours = siblings(a, sources);
  const shared = ours.filter((one) => theirs.some((other) => other.key === one.key)).length;
  const sameKind = Number(a.role === "words") === Number(b.role === "words") ? 4 : 0;
  const sameShape = ours.length === theirs.length && shared === ours.length;
  return (
    sameKind + 2 * Number(a.role === b.role) + Number(a.entity.type === b.entity.type) + 3 * shared + Number(sameShape)
  );
}

/** Pairs the figures of an example's two sides by value, and those of one value by role. */
export function linkFigures(source: Analysis, target: Analysis, nearness?: Nearness): FigureLinks {
  const sources = figuresOf(source);
  const targets = figuresOf(target);
  const pairs = sources.flatMap((figure) => {
    const equal = targets.filter((other) => canTranslate(figure, other));
    const others = equal.length > 0 && figure.role !== "letter" ? [] : copies(figure, target, targets);
    const places = [...equal, ...others.filter((copy) => !equal.some((other) => overlaps(other, copy)))];
    return places
      .filter((other) => !joinsDateAndNumber(figure, other))
      .map((other) => ({ source: figure, target: other }));
  });
  const possible = pairs.map(({ source: a, target: b }, at): FigureLink => {
    const hasRival = pairs.some((other, place) => place !== at && (other.source === a || overlaps(other.target, b)));
    return {
      source: a,
      target: b,
      affinity: hasRival ? affinityOf(a, sources, b, targets) + (nearness?.(a, b) ?? 0) : 0,
    };
  });
  const chosen: FigureLink[] = [];
  // The sort is stable, so equals pair in the order of the text.
  for (const link of possible.toSorted((a, b) => b.affinity - a.affinity)) {
    if (!chosen.some(({ source: a, target: b }) => a === link.source || overlaps(b, link.target))) chosen.push(link);
  }
  return { chosen, possible };
}

/** A rival pairing whose affinity falls short by less than this is as good. */
const MARGIN = 0.75;

/** The source figures that have as good a claim to a link's target as its own source has. */
export function rivalsOf(link: FigureLink, { chosen, possible }: FigureLinks): Figure[] {
  const affinity = (source: Figure, target: Figure): number =>
    possible.find((one) => one.source === source && overlaps(one.target, target))?.affinity ?? 0;
  return possible
    .filter(({ source, target }) => source !== link.source && overlaps(target, link.target))
    .filter((rival) => {
      const own = chosen.find(({ source }) => source === rival.source);
      const swapped = rival.affinity + (own ? affinity(link.source, own.target) : 0);
      return swapped > link.affinity + (own?.affinity ?? 0) - MARGIN;
    })
    .map(({ source }) => source);
}
