import { candidatesFor } from "../../draft/candidates.ts";
import { type Examples, MAX_SEGMENT_LENGTH } from "../../draft/index.ts";
import { wordsOf } from "../../draft/phrases/assemble.ts";
import { Lattice } from "../../draft/phrases/lattice.ts";
import { type DraftFacts, draftFacts, type ExampleFacts, exampleFacts } from "../../draft/ranking/features.ts";
import { mayRerank, promotedCandidate } from "../../draft/ranking/index.ts";
import { EXAMPLES_RANKED, EXAMPLES_TRIED, mayBePromoted } from "../../draft/ranking/order.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Progress } from "../../model/progress.ts";
import type { NewUnit, Unit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { withScratchMemory } from "../dataset/scratch-memory.ts";
import {
  heldOut,
  outsideFold,
  progressInFold,
  type Split,
  sampleOf,
  type TestSegment,
  unitsOf,
} from "../dataset/split.ts";
import { wordEdits } from "../metrics/word-edits.ts";

/** The word edits that a text really needs, and the fold of the unit that it came from. */
interface Labelled {
  readonly edits: number;
  readonly fold: number | undefined;
}

export interface CandidateExample extends ExampleFacts, Labelled {
  readonly score: number;
  /** Its edits over the longer of its target and the reference, from 0 to 1. */
  readonly editShare: number;
}

export interface CandidateDraft extends DraftFacts, Labelled {
  readonly text: string;
}

/** The candidate examples and drafts of one held-out segment. Any ranking can be tried on them without drafting again. */
export interface NBestList extends TestSegment {
  readonly fold: number;
  readonly words: number;
  readonly examples: readonly CandidateExample[];
  /** In the untuned order. There is only one where a ranking cannot change the draft. */
  readonly drafts: readonly CandidateDraft[];
  /** The drafts of the examples that a ranking may promote. */
  readonly reserves: readonly CandidateDraft[];
}

export const LOWEST_SCORE = 0.5;

/** Undefined where the segment has no match. */
export async function nBestListFor(
  segment: TestSegment & { readonly fold: number },
  memory: Examples,
  foldOf: (unit: Unit) => number | undefined,
): Promise<NBestList | undefined> {
  const { source, reference } = segment;
  if (source.length > MAX_SEGMENT_LENGTH) return undefined;
  const matches = await memory.closest(source, "linguistic", { min: LOWEST_SCORE, limit: EXAMPLES_RANKED });
  if (matches.length === 0) return undefined;
  const context = await memory.draftContext();
  const lattice = new Lattice(context.source.analyze(source), context);
  const closest = matches.slice(0, EXAMPLES_TRIED);
  const candidates = await candidatesFor({ lattice, matches: closest, min: LOWEST_SCORE, examples: memory });
  const examples = exampleFacts(lattice, matches).map((facts, at): CandidateExample => {
    const { unit, score } = matches[at]!;
    const edits = wordEdits(unit.target.text, reference);
    const longer = Math.max(facts.features.targetWords, plainWords(reference).length);
    return { ...facts, score, edits, editShare: edits / longer, fold: foldOf(unit) };
  });
  const isRankable = mayRerank(lattice, closest, candidates);
  const reserves = matches.filter((_, at) => isRankable && mayBePromoted(examples[at]!, at));
  const labelled = (list: typeof candidates): CandidateDraft[] =>
    list.map((one) => {
      const { text, match } = one;
      const labels = { edits: wordEdits(text, reference), fold: match && foldOf(match.unit) };
      return { ...draftFacts(lattice, matches, one), text, ...labels };
    });
  return {
    ...segment,
    words: Math.max(1, wordsOf(lattice)),
    examples,
    drafts: labelled(isRankable ? candidates : candidates.slice(0, 1)),
    reserves: labelled(reserves.map((match) => promotedCandidate(lattice, match))),
  };
}

const pairOf = ({ source, target }: NewUnit): string => JSON.stringify([source.text, target.text]);

/** Drafts each fold's segments from a memory of the other folds. */
export async function nBestListsOf(
  split: Split,
  memory: Memory,
  options: { readonly sample: number; readonly seed: number; readonly progress?: Progress },
): Promise<NBestList[]> {
  const known = (fold: number): NewUnit[] => unitsOf(outsideFold(split, fold));
  const foldOfPair = new Map(split.folds.flatMap((own, fold) => unitsOf(own).map((unit) => [pairOf(unit), fold])));
  const segments = split.folds.flatMap((own, fold) =>
    heldOut(own, known(fold)).segments.map((one) => ({ ...one, fold })),
  );
  const chosen = sampleOf(segments, options.sample, options.seed);
  const nBestLists: NBestList[] = [];
  for (const fold of split.folds.keys()) {
    const own = chosen.filter((segment) => segment.fold === fold);
    if (own.length === 0) continue;
    const progress = progressInFold(fold, split.folds.length, options.progress);
    await withScratchMemory(
      known(fold),
      { ...memory.languages, sharedRules: memory.rules, progress },
      async (others) => {
        for (const [at, segment] of own.entries()) {
          progress("Drafting", at, own.length);
          const nBest = await nBestListFor(segment, others.examples(), (unit) => foldOfPair.get(pairOf(unit)));
          if (nBest) nBestLists.push(nBest);
        }
      },
    );
  }
  return nBestLists;
}
