import { Analyzer, type AnalyzerRecipe } from "../entities/analyzer.ts";
import type { Side } from "../model/unit.ts";
import type { Task } from "../parallel/task.ts";
import { lemmaEncoder } from "./concordance.ts";
import type { Encoder } from "./encoding.ts";
import { linguisticMeasure, wordsMeasure } from "./measures.ts";
import { ShardBuilder } from "./shard-builder.ts";

export interface SideTexts {
  readonly side: Side;
  readonly ids: readonly number[];
  readonly texts: readonly string[];
}

async function encodersOf(recipe: AnalyzerRecipe): Promise<Encoder[]> {
  const analyzer = await Analyzer.from(recipe);
  return [wordsMeasure, linguisticMeasure("", "", (text) => analyzer.analyze(text)), lemmaEncoder(analyzer)];
}

/** Makes a side's three shards: of words, of items and of lemmas. */
export const INDEX_SIDE: Task<Record<Side, AnalyzerRecipe>, SideTexts, Uint8Array[]> = {
  name: "index a side",
  module: import.meta.url,
  async prepare(recipes) {
    const encoders = { source: await encodersOf(recipes.source), target: await encodersOf(recipes.target) };
    return {
      perform: ({ side, ids, texts }) =>
        encoders[side].map((encoder) => {
          const builder = new ShardBuilder();
          for (const [at, text] of texts.entries()) builder.add(ids[at]!, encoder.encode(text));
          return builder.toBytes();
        }),
    };
  },
};
