import type { Analyzer } from "../entities/analyzer.ts";
import { loadDetector } from "../language/detect.ts";
import type { Progress } from "../model/progress.ts";
import type { Strategy } from "../model/worklist.ts";
import type { Draw } from "./archive/archive.ts";
import { unpackSentences } from "./archive/digest.ts";
import { frequency, random } from "./controls.ts";
import { buildCorpus } from "./corpus/corpus.ts";
import { coverage } from "./coverage/index.ts";
import { Ground } from "./ground.ts";
import { qt } from "./qt/index.ts";
import type { Limits, Selector, StrategyFactory } from "./strategy.ts";
import { Editor } from "./text/editor.ts";
import { isForeign, requireLanguage } from "./text/foreign.ts";
import { Grammar } from "./text/grammar.ts";

/** All that decides a list, but the analyzer. It is plain data, so another thread can come to the same lists. */
export interface Order {
  readonly draw: Draw;
  readonly strategy: Strategy;
  readonly limits: Limits;
  readonly covered: readonly string[];
  readonly seed: number;
}

/** An order's documents, indexed and ready to be chosen from. */
export interface Quarry {
  readonly ground: Ground;
  readonly select: Selector;
  readonly limits: Limits;
}

type Maker = (analyzer: Analyzer, covered: readonly string[], progress?: Progress) => StrategyFactory;

export const STRATEGIES: Readonly<Record<Strategy, Maker>> = {
  coverage: (analyzer, covered) => coverage(analyzer, covered),
  qt: (analyzer, _, progress) => qt(analyzer, progress),
  frequency: () => frequency,
  random: () => random,
};

export async function openQuarry(order: Order, analyzer: Analyzer, progress?: Progress): Promise<Quarry> {
  const { draw, strategy, limits, covered, seed } = order;
  const { language } = analyzer;
  function* documents(): Generator<string[]> {
    for (const packed of draw.packed) yield unpackSentences(packed);
  }
  const corpus = buildCorpus(documents(), progress, draw.familyOfDocument);
  const detect = await loadDetector();
  requireLanguage(corpus, language, detect);
  const editor = new Editor(corpus, new Grammar(language), (text) => isForeign(text, language, detect));
  progress?.("Indexing", 0);
  const ground = new Ground(corpus, editor, covered, seed);
  progress?.("Choosing", 0);
  return { ground, select: STRATEGIES[strategy](analyzer, covered, progress)(ground), limits };
}
