import { contains } from "../../model/segment.ts";
import { groupBy } from "../../util/lists.ts";
import { describeScore } from "../score.ts";
import { narrowed } from "./context.ts";
import { type Both, type Frame, SIDES, type Side, withNote } from "./frame.ts";
import { patternOfParts } from "./notation.ts";
import { type Bar, clears, type Hit, hitsOf, tallyOf } from "./trial.ts";
import { variantsOf } from "./variants.ts";

const MOST_STEPS = 25;

/** The frame with the one variant that adds most right matches; undefined where none clears the bar. */
function step(frame: Frame, side: Side, units: readonly Both<string>[], bar: Bar): Frame | undefined {
  const known = groupBy(hitsOf(frame, side, units, patternOfParts(frame.parts[side])), ({ unit }) => unit);
  const isNew = (hit: Hit): boolean => !known.get(hit.unit)?.some((old) => contains(old, hit));
  // A variant is judged by its own matches alone, or the frame's many right ones would carry any mistake.
  const [best] = variantsOf(frame, side, (match) => hitsOf(frame, side, units, match).filter(isNew))
    .map((variant) => ({
      ...variant,
      tally: tallyOf(variant.frame, side, hitsOf(variant.frame, side, units).filter(isNew)),
    }))
    .filter(({ tally }) => clears(tally, bar))
    .sort((a, b) => b.tally.support - a.tally.support);
  return best && withNote(best.frame, side, `${best.change} (${describeScore(best.tally)})`);
}

/** Widens a frame, a step at a time, to the near variants that the memory bears out. */
export function grow(seed: Frame, units: readonly Both<string>[], bar: Bar): Frame {
  let frame = seed;
  for (const side of SIDES) {
    const hasFigure = frame.parts[side].some((part) => part.kind === "slot" && part.holds === "figure");
    const possible = hasFigure ? units.filter((unit) => /\d/.test(unit[side])) : units;
    frame = narrowed(frame, side, possible, bar);
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const next = step(frame, side, possible, bar);
      if (!next) break;
      frame = next;
    }
  }
  return frame;
}
