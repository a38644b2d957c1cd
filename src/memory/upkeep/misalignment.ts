import { pairOff } from "../../checks/side.ts";
import { type Message, message } from "../../messages/index.ts";
import type { Side } from "../../model/unit.ts";
import type { Coverage } from "./coverage.ts";
import type { Verdict } from "./fault.ts";
import { Ending, type Shape } from "./shape.ts";

type Both<T> = Readonly<Record<Side, T>>;

/** One side, weighed against the other. */
interface Evidence extends Shape, Coverage {
  readonly name: Side;
  readonly ownFigures: readonly string[];
  readonly sharedFigures: number;
  /** The share of its known words and figures that nothing answers. */
  readonly unanswered: number;
  /** Its length, were both languages equally wordy. */
  readonly evenLength: number;
}

// Log-odds, from a logistic regression on faults planted in half of the documents: see docs/upkeep.md.
const UNRELATED = { base: -7, unanswered: 5, lengths: 3.1, answered: -2.2, figures: 2.3, surprise: 2, endings: 0.3 };
const CUT = { base: -7.9, lengths: 9.1, lost: 6.7, foreign: -7.2, breaksOff: 4.3, ends: -3, noFigures: 2.2 };
const LEAST_ODDS = 0.3;
const FIGURE_WEIGHT = 0.5;
/** Headings differ in length too freely, so length counts in full only from this many words. */
const TELLING_WORDS = 10;
const LENGTH_SMOOTHING = 10;
const SHORTEST_MEASURED = 20;
const LONGEST_LABEL = 3;
const FIGURES_SHOWN = 4;

/** How long a target usually is, as a multiple of its source. */
export function usualRatio(units: readonly Both<Shape>[]): number {
  const ratios = units
    .filter(({ source, target }) => source.length > SHORTEST_MEASURED && target.length > 0)
    .map(({ source, target }) => target.length / source.length);
  // The two ones keep a lone faulty unit from setting the norm.
  const sorted = [...ratios, 1, 1].sort((a, b) => a - b);
  return sorted[sorted.length >> 1]!;
}

function weighed(shapes: Both<Shape>, coverage: Both<Coverage>, ratio: number): [Evidence, Evidence] {
  const own = { source: [...shapes.source.figures], target: [...shapes.target.figures] };
  const sharedFigures = pairOff(own.source, own.target, (a, b) => a === b).length;
  const of = (name: Side, scale: number): Evidence => {
    const { expected, answered } = coverage[name];
    const missing = expected - answered + FIGURE_WEIGHT * own[name].length;
    const unanswered = missing / (expected + FIGURE_WEIGHT * shapes[name].figures.length + 1);
    const evenLength = shapes[name].length * scale + LENGTH_SMOOTHING;
    return { ...shapes[name], ...coverage[name], name, ownFigures: own[name], sharedFigures, unanswered, evenLength };
  };
  return [of("source", Math.sqrt(ratio)), of("target", 1 / Math.sqrt(ratio))];
}

const trust = (a: Evidence, b: Evidence): number => Math.min(1, Math.max(a.words, b.words) / TELLING_WORDS);
const excess = (a: Evidence, b: Evidence): number => Math.log(a.evenLength / b.evenLength) * trust(a, b);

/** One language ends the items of a list with commas where the other has semicolons. */
const breaksOff = (whole: Evidence, part: Evidence): boolean =>
  part.ending === Ending.none
    ? whole.ending !== Ending.none
    : part.ending === Ending.comma && whole.ending === Ending.stop;

function oddsOfUnrelated(a: Evidence, b: Evidence): number {
  return (
    UNRELATED.base +
    UNRELATED.unanswered * Math.min(a.unanswered, b.unanswered) +
    UNRELATED.lengths * Math.abs(excess(a, b)) +
    UNRELATED.answered * Math.log1p(a.answered + b.answered + a.sharedFigures) +
    UNRELATED.figures * [a, b].filter(({ ownFigures }) => ownFigures.length > 0).length +
    UNRELATED.surprise * Math.log1p(a.surprise + b.surprise) +
    UNRELATED.endings * Number(a.ending !== b.ending)
  );
}

function oddsOfCut(whole: Evidence, part: Evidence): number {
  const hasNoFigures = whole.figures.length > 0 && part.figures.length === 0;
  // What is left of `Article 5` is `Article` or `5`.
  const isStub =
    whole.words > 0 &&
    (part.words === 0 || (hasNoFigures && whole.words <= LONGEST_LABEL && part.words <= whole.words));
  if (isStub) return Number.POSITIVE_INFINITY;
  return (
    CUT.base +
    CUT.lengths * excess(whole, part) +
    CUT.lost * whole.unanswered * trust(whole, part) +
    CUT.foreign * part.unanswered +
    CUT.breaksOff * Number(breaksOff(whole, part)) +
    CUT.ends * Number(part.ending >= Ending.semicolon) +
    CUT.noFigures * Number(hasNoFigures)
  );
}

const inPercent = (share: number): { percent: number } => ({ percent: Math.round(100 * share) });

/** What a side has that the other lacks. */
function lacks({ name, expected, answered, ownFigures }: Evidence): Message[] {
  const share = 1 - answered / expected;
  const figures = [...new Set(ownFigures)];
  const shown = figures.slice(0, FIGURES_SHOWN).join(", ") + (figures.length > FIGURES_SHOWN ? "…" : "");
  return [
    ...(expected >= 1 && share >= 0.2 ? [message(`upkeep.${name}-words`, inPercent(share))] : []),
    ...(figures.length > 0 ? [message(`upkeep.${name}-figures`, { figures: shown })] : []),
  ];
}

/** Whether the two sides are about different things, or one of them says only a part of the other. */
export function misalignment(shapes: Both<Shape>, coverage: Both<Coverage>, ratio: number): Verdict | undefined {
  const [source, target] = weighed(shapes, coverage, ratio);
  const [whole, part] = oddsOfCut(source, target) >= oddsOfCut(target, source) ? [source, target] : [target, source];
  const [cut, unrelated] = [oddsOfCut(whole, part), oddsOfUnrelated(source, target)];
  if (Math.max(cut, unrelated) < LEAST_ODDS) return undefined;
  const length = (of: Evidence, other: Evidence): Message =>
    message(
      `upkeep.${of.name}-length`,
      inPercent((of.evenLength - LENGTH_SMOOTHING) / Math.max(1, other.evenLength - LENGTH_SMOOTHING)),
    );
  if (unrelated > cut) {
    const reasons = [...lacks(source), ...lacks(target), length(target, source)];
    return { kind: "misaligned", reason: message("upkeep.unrelated", { reasons }) };
  }
  const reasons = [
    length(part, whole),
    ...(breaksOff(whole, part) ? [message("upkeep.breaks-off")] : []),
    ...lacks(whole),
  ];
  return { kind: "misaligned", reason: message(`upkeep.${part.name}-cut`, { reasons }) };
}
