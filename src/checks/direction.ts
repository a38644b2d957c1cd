import type { Glossary } from "../align/terms/glossary.ts";
import type { Analyzer } from "../entities/analyzer.ts";

/** What checks and drafts know of a language pair, in the direction of the work. */
export interface Direction {
  readonly source: Analyzer;
  readonly target: Analyzer;
  readonly glossary: Glossary;
}
