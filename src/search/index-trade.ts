import { Analyzer, type AnalyzerRecipe } from "../entities/analyzer.ts";
import type { Side } from "../model/unit.ts";
import type { Trade } from "../parallel/pool.ts";
import { lemmaKeyer } from "./concordance.ts";
import { linguisticMeasure, wordsMeasure } from "./measures.ts";
import { ShardBuilder } from "./shard-builder.ts";
import type { Keyer } from "./unit-index.ts";

export interface IndexJob {
  readonly side: Side;
  readonly ids: readonly number[];
  readonly texts: readonly string[];
}

async function keyersOf(recipe: AnalyzerRecipe): Promise<Keyer[]> {
  const analyzer = await Analyzer.from(recipe);
  return [wordsMeasure, linguisticMeasure("", "", (text) => analyzer.analyze(text)), lemmaKeyer(analyzer)];
}

/** Makes a side's three shards: of words, of items and of lemmas. */
const prepare: Trade<Record<Side, AnalyzerRecipe>, IndexJob, Uint8Array[]> = async (recipes) => {
  const keyers = { source: await keyersOf(recipes.source), target: await keyersOf(recipes.target) };
  return ({ side, ids, texts }) =>
    keyers[side].map((keyer) => {
      const builder = new ShardBuilder();
      for (const [at, text] of texts.entries()) builder.add(ids[at]!, keyer.rowOf(text));
      return builder.toBytes();
    });
};

export default prepare;
