// Greedy hill climbing on a memory: a schema is narrowed by a context word where it is imprecise, then widened.

import { contains } from "../../model/segment.ts";
import { commonPrefixLength, groupBy } from "../../util/lists.ts";
import { describeScore } from "../score.ts";
import { countMatches, isRight, meets, type Occurrence, occurrencesOf, type Thresholds } from "./occurrences.ts";
import {
  type Both,
  type ContextWord,
  patternOfParts,
  type RuleSchema,
  replacing,
  SIDES,
  type SideIndex,
  withNote,
} from "./schema.ts";
import { variantsOf } from "./variants.ts";

const MAX_STEPS = 25;

/** The schema with the one variant that adds most right matches; undefined where none meets the thresholds. */
function step(
  schema: RuleSchema,
  side: SideIndex,
  units: readonly Both<string>[],
  thresholds: Thresholds,
): RuleSchema | undefined {
  const known = groupBy(occurrencesOf(schema, side, units, patternOfParts(schema.parts[side])), ({ unit }) => unit);
  const isNew = (occurrence: Occurrence): boolean =>
    !known.get(occurrence.unit)?.some((old) => contains(old, occurrence));
  // A variant is judged by its own matches alone, or the schema's many right ones would carry any mistake.
  const [best] = variantsOf(schema, side, (match) => occurrencesOf(schema, side, units, match).filter(isNew))
    .map((variant) => ({
      ...variant,
      counts: countMatches(variant.schema, side, occurrencesOf(variant.schema, side, units).filter(isNew)),
    }))
    .filter(({ counts }) => meets(counts, thresholds))
    .sort((a, b) => b.counts.support - a.counts.support);
  return best && withNote(best.schema, side, `${best.change} (${describeScore(best.counts)})`);
}

/** Widens a schema, a step at a time, to the near variants that the memory bears out. */
export function grow(seed: RuleSchema, units: readonly Both<string>[], thresholds: Thresholds): RuleSchema {
  let schema = seed;
  for (const side of SIDES) {
    const hasFigure = schema.parts[side].some((part) => part.kind === "slot" && part.holds === "figure");
    const possible = hasFigure ? units.filter((unit) => /\d/.test(unit[side])) : units;
    schema = narrowed(schema, side, possible, thresholds);
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const next = step(schema, side, possible, thresholds);
      if (!next) break;
      schema = next;
    }
  }
  return schema;
}

const FARTHEST_REACH = 4;
const STEM_LENGTH = 5;
const SHORTEST_WORD = 3;
const MIN_SUPPORT = 5;
// A wrong translation costs more than a missing one.
const COST_OF_A_MISTAKE = 4;

/** The words that stand on one side of an occurrence with nothing but spaces between, the nearest first. */
function neighbours({ unit, start, end }: Occurrence, side: SideIndex, place: ContextWord["place"]): string[] {
  const [text, width] = [unit[side].toLowerCase(), 32 * (FARTHEST_REACH + 1)];
  const run =
    place === "after"
      ? /^(?:\s\p{L}+)*/u.exec(text.slice(end, end + width))
      : /(?:\p{L}+\s)*$/u.exec(text.slice(Math.max(0, start - width), start));
  const words = run?.[0].match(/\p{L}+/gu) ?? [];
  return (place === "after" ? words : words.toReversed()).slice(0, FARTHEST_REACH + 1);
}

function bestContext(schema: RuleSchema, side: SideIndex, occurrences: readonly Occurrence[]): ContextWord | undefined {
  const candidates = new Map<string, ContextWord & { gain: number }>();
  for (const occurrence of occurrences) {
    const gain = isRight(schema, side, occurrence) ? 1 : -COST_OF_A_MISTAKE;
    for (const place of ["before", "after"] as const) {
      const words = neighbours(occurrence, side, place);
      for (let reach = 0; reach <= FARTHEST_REACH; reach++) {
        const near = words.slice(0, reach + 1).filter(({ length }) => length >= SHORTEST_WORD);
        for (const [start, word] of new Map(near.map((one) => [one.slice(0, STEM_LENGTH), one]))) {
          const key = `${place} ${reach} ${start}`;
          const known = candidates.get(key) ?? { stem: word, gain: 0 };
          candidates.set(key, {
            place,
            reach,
            stem: word.slice(0, commonPrefixLength(known.stem, word)),
            gain: known.gain + gain,
          });
        }
      }
    }
  }
  return [...candidates.values()].sort((a, b) => b.gain - a.gain || a.reach - b.reach)[0];
}

/**
 * Where one shape means two things, as `889/2002/EK` a regulation and `2009/12/EK` a directive, looks for a word
 * nearby that tells them apart.
 */
function narrowed(
  schema: RuleSchema,
  side: SideIndex,
  units: readonly Both<string>[],
  thresholds: Thresholds,
): RuleSchema {
  const occurrences = occurrencesOf(schema, side, units);
  const alone = countMatches(schema, side, occurrences);
  const context = meets(alone, thresholds) ? undefined : bestContext(schema, side, occurrences);
  if (!context) return schema;
  const candidate = { ...schema, contexts: replacing(schema.contexts, side, context) };
  const counts = countMatches(candidate, side, occurrencesOf(candidate, side, units));
  // A word that explains few of the right matches is an accident.
  if (!meets(counts, thresholds) || counts.support < Math.max(MIN_SUPPORT, alone.support / 2)) return schema;
  return withNote(
    candidate,
    side,
    `only ${context.place === "after" ? "before" : "after"} "${context.stem}…"; anywhere it has ${describeScore(alone)}`,
  );
}
