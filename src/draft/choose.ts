import type { Direction } from "../checks/direction.ts";
import { checkTranslation } from "../checks/index.ts";
import { contains } from "../model/segment.ts";
import type { Example, Warning } from "../model/suggestion.ts";
import type { Unit } from "../model/unit.ts";
import { plainWords } from "../model/words.ts";
import type { Match } from "../search/closest.ts";
import type { Drafted, FinishedDraft } from "./draft.ts";
import { draftWithoutWords } from "./figures-only.ts";
import { fillSkeleton, repairExample } from "./repair/repair.ts";
import { wordsIn } from "./tile/assemble.ts";
import { clausePieces } from "./tile/clauses.ts";
import type { Lattice } from "./tile/lattice.ts";
import { tile } from "./tile/tile.ts";
import { LIMITS } from "./tile/weights.ts";

/** One way to draft a segment, with all its warnings. */
export interface Attempt {
  readonly draft: Drafted & Partial<FinishedDraft>;
  readonly match?: Match;
  readonly isTiled?: boolean;
}

export interface Choice {
  readonly matches: readonly Match[];
  readonly mayTile: boolean;
  /** Examples below the threshold, which may still serve as skeletons. */
  distant(): Promise<readonly Match[]>;
  unitOf(id: number): Promise<Unit | undefined>;
}

function reviewWarnings({ status, doubts, reference }: Unit): Warning[] {
  if (reference) {
    const message = `the example comes from the reference memory ${reference}`;
    return [{ kind: "reference", message: status === "review" ? `${message}, where it waits for review` : message }];
  }
  if (status === "confirmed") return [];
  return [
    { kind: "review", message: `the example is waiting for review${doubts?.length ? `: ${doubts.join("; ")}` : ""}` },
  ];
}

/** Being newer is too little to settle between two translations of this very sentence. */
function conflictWarnings({ unit, score, outranks }: Match): Warning[] {
  const rival = score === 1 && outranks?.by === "newest" ? outranks.unit.target.text : undefined;
  if (rival === undefined || plainWords(rival).join() === plainWords(unit.target.text).join()) return [];
  return [{ kind: "conflict", message: `the memory also has an older translation of this: "${rival}"` }];
}

/** What is known against an example, whatever is made of it. */
export const warningsOfMatch = (match: Match): Warning[] => [...reviewWarnings(match.unit), ...conflictWarnings(match)];

export const exampleOf = ({ unit, score }: Match): Example => ({
  id: unit.id,
  ...(unit.reference && { reference: unit.reference }),
  source: unit.source.text,
  target: unit.target.text,
  score,
});

/** Adds what the checks find in the finished draft, and what is known against its example. */
export function checked(input: string, attempt: Attempt, direction: Direction): Attempt {
  const { draft, match } = attempt;
  const isToldOf = (found: Warning): boolean =>
    draft.warnings.some(
      (known) =>
        (known.kind === found.kind || known.kind === "gap") &&
        (["source", "target"] as const).some(
          (side) => known[side] && found[side] && contains(known[side], found[side]),
        ),
    );
  const faults = checkTranslation(input, draft.text, direction).filter((found) => !isToldOf(found));
  const warnings = [...draft.warnings, ...faults, ...(match ? warningsOfMatch(match) : [])];
  return { ...attempt, draft: { ...draft, warnings, effort: draft.effort + faults.length } };
}

export const isSure = ({ draft }: Attempt): boolean => draft.warnings.length === 0;
const digitsOf = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).sort().join();

/** A checked attempt, with the words that it is expected to leave to type. */
export interface Weighed {
  readonly attempt: Attempt;
  readonly effort: number;
  /** How many of its warnings the checks added. */
  readonly faults: number;
}

function weighed({ input, workshop }: Lattice, unchecked: Attempt, handicap: number): Weighed {
  const attempt = checked(input.text, unchecked, workshop);
  return { attempt, effort: attempt.draft.effort + handicap, faults: attempt.draft.effort - unchecked.draft.effort };
}

export const wordsOf = (lattice: Lattice): number => wordsIn(lattice, 0, lattice.input.items.length);
const distanceOf = (lattice: Lattice, { score }: Match): number => LIMITS.distance * wordsOf(lattice) * (1 - score);
const keepsFigures = ({ input }: Lattice, { text }: Drafted): boolean => digitsOf(text) === digitsOf(input.text);

export function repaired(lattice: Lattice, match: Match): Weighed {
  const draft = repairExample(lattice, exampleOf(match));
  // "The second paragraph" is no fault for "paragraph 2", but an example that keeps the figure is better.
  return weighed(lattice, { draft, match }, distanceOf(lattice, match) + Number(!keepsFigures(lattice, draft)));
}

/** The drafts worth choosing among. The first leaves least to do, and is not always the closest example's. */
export async function attemptsAt(lattice: Lattice, { matches, mayTile, distant, unitOf }: Choice): Promise<Weighed[]> {
  const length = wordsOf(lattice);
  const attempts: Weighed[] = [];
  for (const match of matches) {
    const one = repaired(lattice, match);
    // Nothing beats a sure draft, or the translator's own version of this very sentence.
    if ((isSure(one.attempt) && keepsFigures(lattice, one.attempt.draft)) || match.score === 1) return [one];
    attempts.push(one);
  }
  const sure = attempts.find(({ attempt }) => isSure(attempt));
  if (sure) return [sure];
  const byRule = draftWithoutWords(lattice.input, lattice.workshop);
  if (byRule && (matches.length === 0 || byRule.warnings.length === 0))
    return [{ attempt: { draft: byRule }, effort: 0, faults: 0 }];

  if (mayTile && (matches[0]?.score ?? 0) < LIMITS.close && length > 0) {
    for (const match of matches.length > 0 ? [] : await distant()) {
      const draft = fillSkeleton(lattice, exampleOf(match));
      if (!draft || draft.effort > LIMITS.skeleton * length) continue;
      const note: Warning = { kind: "assembled", message: "made on the frame of a distant example: read it all" };
      const attempt = { draft: { ...draft, warnings: [note, ...draft.warnings] }, match, isTiled: true };
      attempts.push(weighed(lattice, attempt, distanceOf(lattice, match)));
    }
    const draft = tile(lattice, await clausePieces(lattice, unitOf));
    if (draft) attempts.push(weighed(lattice, { draft, isTiled: true }, LIMITS.tiling * length));
  }
  return attempts.sort((a, b) => a.effort - b.effort);
}
