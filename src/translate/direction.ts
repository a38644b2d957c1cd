import type { Glossary } from "../align/terms/glossary.ts";
import type { Analysis, Analyzer } from "../entities/analyzer.ts";
import { cachedByWord } from "../language/cache.ts";

/** One language of a pair, with the analyses of the texts that it has seen lately. */
export interface Tongue {
  readonly analyzer: Analyzer;
  analyze(text: string): Analysis;
}

export interface Direction {
  readonly source: Tongue;
  readonly target: Tongue;
  readonly glossary: Glossary;
}

const RECENT_ANALYSES = 5000;

export function tongueOf(analyzer: Analyzer): Tongue {
  return { analyzer, analyze: cachedByWord((text) => analyzer.analyze(text), RECENT_ANALYSES) };
}
