import { wordEdits } from "../../evaluate/metrics/word-edits.ts";
import type { Unit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { attemptsAt, repaired, wordsOf } from "../../translate/choose.ts";
import { type DraftFacts, draftFacts, type ExampleFacts, exampleFacts } from "../../translate/ranking/features.ts";
import { EXAMPLES_RANKED, EXAMPLES_TRIED, mayBePromoted } from "../../translate/ranking/order.ts";
import { isOpen } from "../../translate/ranking/tuned.ts";
import { choiceFor, type Examples, MAX_SEGMENT_LENGTH } from "../../translate/suggester.ts";
import { Lattice } from "../../translate/tiling/lattice.ts";
import type { TestSegment } from "../held-out.ts";

/** The word edits that a text really needs, and the fold of the unit that it came from. */
interface Labelled {
  readonly edits: number;
  readonly fold: number | undefined;
}

export interface RivalExample extends ExampleFacts, Labelled {
  readonly score: number;
  /** Its edits over the longer of its target and the reference, from 0 to 1. */
  readonly editShare: number;
}

export interface RivalDraft extends DraftFacts, Labelled {
  readonly text: string;
}

/** The examples and drafts that vie for one held-out segment. Any ranking can be played out on it. */
export interface Contest extends TestSegment {
  readonly fold: number;
  readonly words: number;
  readonly examples: readonly RivalExample[];
  /** In the untuned order. There is only one where a ranking has no say. */
  readonly drafts: readonly RivalDraft[];
  /** The drafts of the examples that a ranking may promote. */
  readonly reserves: readonly RivalDraft[];
}

export const LOWEST_SCORE = 0.5;

/** Undefined where the segment has no match. */
export async function contestFor(
  segment: TestSegment & { readonly fold: number },
  memory: Examples,
  foldOf: (unit: Unit) => number | undefined,
): Promise<Contest | undefined> {
  const { source, reference } = segment;
  if (source.length > MAX_SEGMENT_LENGTH) return undefined;
  const matches = await memory.closest(source, "linguistic", { min: LOWEST_SCORE, limit: EXAMPLES_RANKED });
  if (matches.length === 0) return undefined;
  const workshop = await memory.workshop();
  const lattice = new Lattice(workshop.source.analyze(source), workshop);
  const closest = matches.slice(0, EXAMPLES_TRIED);
  const attempts = await attemptsAt(lattice, choiceFor(source, closest, memory, LOWEST_SCORE));
  const examples = exampleFacts(lattice, matches).map((facts, at): RivalExample => {
    const { unit, score } = matches[at]!;
    const edits = wordEdits(unit.target.text, reference);
    const longer = Math.max(facts.features.targetWords, plainWords(reference).length);
    return { ...facts, score, edits, editShare: edits / longer, fold: foldOf(unit) };
  });
  const hasSay = isOpen(lattice, closest, attempts);
  const reserves = matches.filter((_, at) => hasSay && mayBePromoted(examples[at]!, at));
  const rivals = (list: typeof attempts): RivalDraft[] =>
    list.map((one) => {
      const { draft, match } = one.attempt;
      const labels = { edits: wordEdits(draft.text, reference), fold: match && foldOf(match.unit) };
      return { ...draftFacts(lattice, matches, one), text: draft.text, ...labels };
    });
  return {
    ...segment,
    words: Math.max(1, wordsOf(lattice)),
    examples,
    drafts: rivals(hasSay ? attempts : attempts.slice(0, 1)),
    reserves: rivals(reserves.map((match) => repaired(lattice, match))),
  };
}
