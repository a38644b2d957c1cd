// Indexing a long backlog of units on all cores. Each text is analysed once, for its three indexes and for the aligner.

import { type CodedTexts, TextCoder } from "../align/bulk/coded-texts.ts";
import {
  analyzersFrom,
  BatchTexts,
  type CodedUnits,
  type SideTexts,
  type UnitHead,
} from "../align/bulk/coded-units.ts";
import type { Analysis, Analyzer, AnalyzerRecipe } from "../entities/analyzer.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import type { PreparedTask, Task } from "../parallel/task.ts";
import { isTimeToPause, pause, type TeamTask, type ThreadTeam } from "../parallel/team.ts";
import { lemmaEncoder } from "../search/concordance.ts";
import { linguisticMeasure, wordsMeasure } from "../search/measures.ts";
import { ShardBuilder } from "../search/shard-builder.ts";
import type { UnitIndex } from "../search/unit-index.ts";
import type { CacheStore } from "../store/store.ts";
import { batchesSince } from "../store/stored-shards.ts";
import { unpackTexts } from "../util/packed-texts.ts";

interface TextsToIndex extends SideTexts {
  readonly ids: readonly number[];
  /** The place of the first text that the aligner wants. */
  readonly firstCoded: number;
}

interface IndexedTexts {
  /** Of words, of items and of lemmas. */
  readonly shards: readonly Uint8Array[];
  readonly coded: CodedTexts;
}

export type IndexingTask = TeamTask<TextsToIndex, IndexedTexts>;

function indexingBy(analyzerOf: (side: Side) => Promise<Analyzer>): PreparedTask<TextsToIndex, IndexedTexts> {
  return {
    async perform({ side, ids, texts, firstCoded }) {
      const analyzer = await analyzerOf(side);
      let analysis: Analysis;
      const encoders = [wordsMeasure, linguisticMeasure("", "", () => analysis), lemmaEncoder(analyzer)];
      const builders = encoders.map(() => new ShardBuilder());
      const coder = new TextCoder(analyzer);
      let at = 0;
      for (const text of unpackTexts(texts)) {
        if (isTimeToPause(at)) await pause();
        analysis = analyzer.analyzeOnce(text);
        for (const [kind, encoder] of encoders.entries()) builders[kind]!.add(ids[at]!, encoder.encode(text));
        if (at++ >= firstCoded) coder.add(text, analysis);
      }
      return { shards: builders.map((builder) => builder.toBytes()), coded: coder.finish() };
    },
  };
}

export const INDEX_SIDE: Task<Record<Side, AnalyzerRecipe>, TextsToIndex, IndexedTexts> = {
  name: "index a side",
  module: import.meta.url,
  prepare: async (recipes) => indexingBy(analyzersFrom(recipes)),
};

/** The analyzers are those of the store's own sides. */
export function loadIndexing(team: ThreadTeam, analyzers: Record<Side, Analyzer>): Promise<IndexingTask> {
  const recipes = { source: analyzers.source.recipe, target: analyzers.target.recipe };
  return team.load(
    INDEX_SIDE,
    recipes,
    indexingBy(async (side) => analyzers[side]),
  );
}

export interface Backlog {
  /** Those of the store's source side and then of its target side, each in the order of `IndexedTexts.shards`. */
  readonly indexes: readonly UnitIndex[];
  /** Where each index ends. Look-ups may have taken some further than others. */
  readonly ends: readonly number[];
  readonly latest: number;
  readonly epoch: number;
  /** The aligner wants no unit up to this revision. */
  readonly codesAfter: number;
}

const STAGE = "Indexing";

/** Builds the shards that each index would build by itself, and gives the units that the aligner wants of them. */
export async function indexInBulk(
  store: CacheStore,
  { indexes, ends, latest, epoch, codesAfter }: Backlog,
  task: IndexingTask,
  progress?: Progress,
): Promise<CodedUnits[]> {
  const start = Math.min(...ends);
  const unsaved: { after: number; through: number; heads: UnitHead[] }[] = [];
  async function* inputs(): AsyncGenerator<TextsToIndex> {
    const texts = new BatchTexts();
    const batches = batchesSince(store, indexes[0]!.cache, { after: start, latest }, texts.add);
    for await (const { items, ...range } of batches) {
      const heads = items.filter(({ revision }) => revision > codesAfter);
      const [ids, firstCoded] = [items.map(({ id }) => id), items.length - heads.length];
      unsaved.push({ ...range, heads });
      for (const side of texts.take()) yield { ...side, ids, firstCoded };
    }
  }
  progress?.(STAGE, 0, latest - start);
  const coded: CodedUnits[] = [];
  const sides: IndexedTexts[] = [];
  for await (const output of task.map(inputs())) {
    if (sides.push(output) < 2) continue;
    const { after, through, heads } = unsaved.shift()!;
    const [source, target] = sides.splice(0);
    for (const [at, bytes] of [...source!.shards, ...target!.shards].entries()) {
      const part = { after: Math.max(after, ends[at]!), through, bytes };
      if (through > part.after) await indexes[at]!.add(part, epoch, { mayMerge: after === start });
    }
    if (through > codesAfter)
      coded.push({ after: Math.max(after, codesAfter), through, heads, source: source!.coded, target: target!.coded });
    progress?.(STAGE, through - start, latest - start);
  }
  return coded;
}
