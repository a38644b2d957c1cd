import { Analyzer, type AnalyzerRecipe } from "../../entities/analyzer.ts";
import { cleanUnit } from "../../model/clean-text.ts";
import type { Side } from "../../model/unit.ts";
import type { Task } from "../../parallel/task.ts";
import type { UnitRevision } from "../../store/store.ts";
import { type AnalysedPair, WordAligner, type WordLink } from "../words/index.ts";
import { AlignedShard, type AlignedUnit, alignedText, MAX_CHARACTERS, MAX_ITEMS } from "./aligned-shard.ts";

export interface Unaligned extends Record<Side, string> {
  readonly id: number;
  readonly revision: number;
}

interface AlignSetup extends Record<Side, AnalyzerRecipe> {
  readonly model: Uint8Array;
}

/** An article that was only attached to its noun stays loose, so that a draft can take it or leave it. */
export const firmLinks = (aligner: WordAligner, pair: AnalysedPair): WordLink[] =>
  aligner.align(pair).filter(({ attached }) => !attached);

/** A unit that waits for review, or is very long, keeps its place, but has no items to cut phrases from. */
export function unalignedOf({ revision, unit }: UnitRevision): Unaligned {
  const { id, status, source, target } = cleanUnit(unit);
  const isUsable = status !== "review" && Math.max(source.text.length, target.text.length) <= MAX_CHARACTERS;
  return { id, revision, source: isUsable ? source.text : "", target: isUsable ? target.text : "" };
}

export function alignUnit(
  unit: Unaligned,
  aligner: WordAligner,
  { source, target }: Record<Side, Analyzer>,
): AlignedUnit {
  let pair = { source: source.analyze(unit.source), target: target.analyze(unit.target) };
  if (Math.max(pair.source.items.length, pair.target.items.length) > MAX_ITEMS) {
    pair = { source: source.analyze(""), target: target.analyze("") };
  }
  const links = firmLinks(aligner, pair);
  return {
    id: unit.id,
    revision: unit.revision,
    source: alignedText(pair.source, source.language, links, "source"),
    target: alignedText(pair.target, target.language, links, "target"),
  };
}

/** Makes one shard of aligned units. */
export const ALIGN_UNITS: Task<AlignSetup, readonly Unaligned[], Uint8Array[]> = {
  name: "align units",
  module: import.meta.url,
  async prepare({ source, target, model }) {
    const sides = { source: await Analyzer.from(source), target: await Analyzer.from(target) };
    const aligner = WordAligner.fromBytes(model);
    return { perform: (units) => [AlignedShard.of(units.map((unit) => alignUnit(unit, aligner, sides))).bytes] };
  },
};
