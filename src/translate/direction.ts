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

/** Some 20,000 sentences, so that an import of that size analyses each of them once. */
const RECENT_CHARACTERS = 2_500_000;
const sizeOf = (text: string): number => text.length + 20;

export function tongueOf(analyzer: Analyzer): Tongue {
  return { analyzer, analyze: cachedByWord((text) => analyzer.analyze(text), RECENT_CHARACTERS, sizeOf) };
}
