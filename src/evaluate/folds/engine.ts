// What the user's engine saves on a sample of the folds' segments: alone, and with the memory steering it. Unlike the
// stages, these are the drafts that `suggest` gives, so a scrap counts as no draft.
import type { Language } from "../../language/language.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Progress } from "../../model/progress.ts";
import { sum } from "../../util/lists.ts";
import { clustersOf, type TestSegment } from "../dataset/split.ts";
import { type Counts, Scorer, scoresOf, sumCounts } from "../metrics/scorer.ts";
import { bootstrapAll, type Estimate } from "../statistics/bootstrap.ts";

/** The memory with no engine, the engine with no memory, and both together. */
export const SYSTEMS = ["memory", "alone", "steered"] as const;
export type System = (typeof SYSTEMS)[number];

/** Small enough for the progress to move within a fold. */
const BATCH = 16;

const FIGURES = ["saved", "bleu", "chrf", "suggested"] as const;
/** `saved` is the per cent of word edits saved, against typing everything. */
export type EngineMeasure = (typeof FIGURES)[number];

export interface EngineDrafted extends TestSegment {
  readonly drafts: Readonly<Record<System, string | null>>;
}

export interface EngineFindings {
  readonly model: string;
  readonly segments: number;
  readonly words: number;
  readonly systems: Readonly<Record<System, Readonly<Record<EngineMeasure, Estimate>>>>;
  /** The points of `saved` by which both together beat each alone, by the paired bootstrap. */
  readonly gainOver: Readonly<Record<Exclude<System, "steered">, Estimate>>;
}

const recordOf = <Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;

/** Nothing where the engine has failed, since the memory's drafts would then pass for its own. */
export async function draftBySystems(
  segments: readonly TestSegment[],
  { memory, empty }: Record<"memory" | "empty", Memory>,
  min: number,
  progress: Progress,
): Promise<EngineDrafted[] | undefined> {
  const drafted: EngineDrafted[] = [];
  for (let from = 0; from < segments.length; from += BATCH) {
    progress("Drafting with the engine", from, segments.length);
    const some = segments.slice(from, from + BATCH);
    const lines = some.map(({ source }) => ({ source }));
    const alone = await empty.suggestEach(lines, { min });
    if (empty.engineFailure) return undefined;
    const steered = await memory.suggestEach(lines, { min });
    if (memory.engineFailure) return undefined;
    const all = { alone, steered, memory: await memory.suggestEach(lines, { min, engine: false }) };
    drafted.push(...some.map((one, at) => ({ ...one, drafts: recordOf(SYSTEMS, (name) => all[name][at]!.target) })));
  }
  return drafted;
}

function figuresOf(clusters: readonly Record<System, Counts>[]): Record<string, number> {
  const figures = recordOf(SYSTEMS, (system): Record<EngineMeasure, number> => {
    const own = scoresOf(clusters.map((counts) => counts[system]));
    const saved = 100 * (1 - own.wordEdits / own.referenceWords);
    return { ...own, saved, suggested: (100 * own.suggested) / own.segments };
  });
  return Object.fromEntries(
    SYSTEMS.flatMap((system) => [
      ...FIGURES.map((name) => [system + name, figures[system][name]]),
      [system, figures.steered.saved - figures[system].saved],
    ]),
  );
}

export function engineFindings(
  model: string,
  drafted: readonly EngineDrafted[],
  language: Language,
  seed: number,
): EngineFindings {
  const references = drafted.map(({ reference }) => reference);
  const scorer = new Scorer(language, references, { dropGaps: true });
  const clusters = clustersOf(drafted).map((own) =>
    recordOf(SYSTEMS, (system) =>
      sumCounts(own.map((one) => scorer.count({ ...one, suggestion: one.drafts[system] }))),
    ),
  );
  const estimates = bootstrapAll(clusters, figuresOf, { seed });
  return {
    model,
    segments: drafted.length,
    words: sum(clusters.map(({ memory }) => memory.referenceWords)),
    systems: recordOf(SYSTEMS, (system) => recordOf(FIGURES, (name) => estimates[system + name]!)),
    gainOver: { memory: estimates.memory!, alone: estimates.alone! },
  };
}
