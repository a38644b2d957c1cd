import { contains } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import type { Unit } from "../model/unit.ts";
import { plainWords } from "../model/words.ts";
import type { Match } from "../search/closest.ts";
import { checkTranslation } from "./checks/index.ts";
import type { Direction } from "./direction.ts";
import type { Drafted, FinishedDraft } from "./draft.ts";
import { draftWithoutWords } from "./figures-only.ts";
import { repairExample } from "./repair/repair.ts";
import { wordsIn } from "./tiling/assemble.ts";
import { clausePieces } from "./tiling/clauses.ts";
import type { Lattice } from "./tiling/lattice.ts";
import { tile } from "./tiling/tile.ts";
import { LIMITS } from "./tiling/weights.ts";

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

export function reviewWarnings({ status, doubts, reference }: Unit): Warning[] {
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
  const warnings = [
    ...draft.warnings,
    ...faults,
    ...(match ? [...reviewWarnings(match.unit), ...conflictWarnings(match)] : []),
  ];
  return { ...attempt, draft: { ...draft, warnings, effort: draft.effort + faults.length } };
}

const isSure = ({ draft }: Attempt): boolean => draft.warnings.length === 0;
const digitsOf = (text: string): string => (text.match(/\d+/g) ?? []).map(Number).sort().join();
const pairOf = ({ unit }: Match): { source: string; target: string } => ({
  source: unit.source.text,
  target: unit.target.text,
});

/** The draft that leaves a translator least to do, which is not always the closest example's. */
export async function bestAttempt(
  lattice: Lattice,
  { matches, mayTile, distant, unitOf }: Choice,
): Promise<Attempt | undefined> {
  const { input, workshop } = lattice;
  const length = wordsIn(lattice, 0, input.items.length);
  const attempts: { attempt: Attempt; effort: number }[] = [];
  const consider = (unchecked: Attempt, handicap: number): Attempt => {
    const attempt = checked(input.text, unchecked, workshop);
    attempts.push({ attempt, effort: attempt.draft.effort + handicap });
    return attempt;
  };
  for (const match of matches) {
    const draft = repairExample(lattice, pairOf(match));
    // "The second paragraph" is no fault for "paragraph 2", but an example that keeps the figure is better.
    const keepsFigures = digitsOf(draft.text) === digitsOf(input.text);
    const attempt = consider({ draft, match }, LIMITS.distance * length * (1 - match.score) + Number(!keepsFigures));
    // Nothing beats a sure draft, or the translator's own version of this very sentence.
    if ((isSure(attempt) && keepsFigures) || match.score === 1) return attempt;
  }
  const sure = attempts.find(({ attempt }) => isSure(attempt));
  if (sure) return sure.attempt;
  const byRule = draftWithoutWords(input, workshop);
  if (byRule && (matches.length === 0 || byRule.warnings.length === 0)) return { draft: byRule };

  if (mayTile && (matches[0]?.score ?? 0) < LIMITS.close && length > 0) {
    for (const match of matches.length > 0 ? [] : await distant()) {
      const draft = repairExample(lattice, pairOf(match));
      const note: Warning = { kind: "assembled", message: "made on the frame of a distant example: read it all" };
      if (draft.isSkeleton && draft.effort <= LIMITS.skeleton * length)
        consider(
          { draft: { ...draft, warnings: [note, ...draft.warnings] }, match, isTiled: true },
          LIMITS.distance * length * (1 - match.score),
        );
    }
    const draft = tile(lattice, await clausePieces(lattice, unitOf));
    if (draft) consider({ draft, isTiled: true }, LIMITS.tiling * length);
  }
  return attempts.sort((a, b) => a.effort - b.effort)[0]?.attempt;
}
