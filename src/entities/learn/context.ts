import { describeScore } from "../score.ts";
import { type Both, type Context, type Frame, replacing, type Side, withNote } from "./frame.ts";
import { type Bar, clears, type Hit, hitsOf, isRight, tallyOf } from "./trial.ts";

const FARTHEST_REACH = 4;
const STEM_LENGTH = 5;
const SHORTEST_WORD = 3;
const LEAST_SUPPORT = 5;
// A wrong translation costs more than a missing one.
const COST_OF_A_MISTAKE = 4;

/** The words that stand on one side of a hit with nothing but spaces between, the nearest first. */
function neighbours({ unit, start, end }: Hit, side: Side, place: Context["place"]): string[] {
  const [text, width] = [unit[side].toLowerCase(), 32 * (FARTHEST_REACH + 1)];
  const run =
    place === "after"
      ? /^(?:\s\p{L}+)*/u.exec(text.slice(end, end + width))
      : /(?:\p{L}+\s)*$/u.exec(text.slice(Math.max(0, start - width), start));
  const words = run?.[0].match(/\p{L}+/gu) ?? [];
  return (place === "after" ? words : words.toReversed()).slice(0, FARTHEST_REACH + 1);
}

function commonStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

function bestContext(frame: Frame, side: Side, hits: readonly Hit[]): Context | undefined {
  const candidates = new Map<string, Context & { worth: number }>();
  for (const hit of hits) {
    const worth = isRight(frame, side, hit) ? 1 : -COST_OF_A_MISTAKE;
    for (const place of ["before", "after"] as const) {
      const words = neighbours(hit, side, place);
      for (let reach = 0; reach <= FARTHEST_REACH; reach++) {
        const near = words.slice(0, reach + 1).filter(({ length }) => length >= SHORTEST_WORD);
        for (const [start, word] of new Map(near.map((one) => [one.slice(0, STEM_LENGTH), one]))) {
          const key = `${place} ${reach} ${start}`;
          const known = candidates.get(key) ?? { stem: word, worth: 0 };
          candidates.set(key, { place, reach, stem: commonStart(known.stem, word), worth: known.worth + worth });
        }
      }
    }
  }
  return [...candidates.values()].sort((a, b) => b.worth - a.worth || a.reach - b.reach)[0];
}

/**
 * Where one shape means two things, as `889/2002/EK` a regulation and `2009/12/EK` a directive, looks for a word
 * nearby that tells them apart.
 */
export function narrowed(frame: Frame, side: Side, units: readonly Both<string>[], bar: Bar): Frame {
  const hits = hitsOf(frame, side, units);
  const alone = tallyOf(frame, side, hits);
  const context = clears(alone, bar) ? undefined : bestContext(frame, side, hits);
  if (!context) return frame;
  const candidate = { ...frame, contexts: replacing(frame.contexts, side, context) };
  const tally = tallyOf(candidate, side, hitsOf(candidate, side, units));
  // A word that explains few of the right matches is an accident.
  if (!clears(tally, bar) || tally.support < Math.max(LEAST_SUPPORT, alone.support / 2)) return frame;
  return withNote(
    candidate,
    side,
    `only ${context.place === "after" ? "before" : "after"} "${context.stem}…"; anywhere it has ${describeScore(alone)}`,
  );
}
