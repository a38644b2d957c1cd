// Brings a memory's matches, terms and engine to draft/, for some lines or for a whole document.
import { DefinedTerms } from "../draft/defined-terms.ts";
import { type Examples, type SuggestOptions, suggestEach } from "../draft/index.ts";
import { type LookUpSource, lookUpEach } from "../draft/look-up.ts";
import type { Translator } from "../engine/translator.ts";
import type { Neighbours } from "../model/context.ts";
import type { Progress } from "../model/progress.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import type { Match, Query, Search } from "../search/closest.ts";
import { lazy } from "../util/cache.ts";
import { segmentOf } from "./catalogue.ts";
import type { Caches } from "./connection.ts";
import { ENGINE_BATCH } from "./engine.ts";
import type { MeasureName } from "./indexes.ts";

/** A segment with its neighbours. */
export interface Line extends Neighbours {
  readonly source: string | Segment;
}

interface DraftSource {
  examples(neighbours?: Neighbours): Examples & LookUpSource;
  translator(options: SuggestOptions): Promise<Translator | undefined>;
}

/** How many segments are drafted together where there is no engine: a tenth of a second or so. */
export const DRAFT_BATCH = 16;

/** The closest units of a memory and of its references together. */
export async function closestIn(
  { own, references }: Caches,
  queries: readonly Query[],
  measure: MeasureName,
  search: Search,
): Promise<Match[][]> {
  let found = await own.closestEach(queries, measure, search);
  for (const reference of references) {
    const theirs = await reference.closestEach(queries, measure, search);
    found = found.map((ours, at) => [...ours, ...theirs[at]!].sort((a, b) => b.score - a.score).slice(0, search.limit));
  }
  return found;
}

export async function draftEach(
  memory: DraftSource,
  lines: readonly Line[],
  options: SuggestOptions,
  terms?: DefinedTerms,
): Promise<Suggestion[]> {
  const shared = memory.examples();
  if (options.repair === false) {
    const placed = lines.map(({ source, before, after }) => ({ segment: segmentOf(source), before, after }));
    return lookUpEach(placed, shared, options);
  }
  // Each of these reads the store, which is done once for all the lines.
  const once = { ranking: lazy(async () => shared.ranking?.()), draftContext: lazy(shared.draftContext) };
  const inputs = lines.map(({ source, before, after }) => ({
    segment: segmentOf(source),
    examples: { ...memory.examples({ before, after }), ...once },
    before,
  }));
  return suggestEach(inputs, options, { terms, translator: await memory.translator(options) });
}

/** A document's segments, each between its neighbours. */
export function linesOf<Source extends Line["source"]>(
  sources: readonly Source[],
): (Line & { readonly source: Source })[] {
  const texts = sources.map((source) => segmentOf(source).text);
  return sources.map((source, at) => ({ source, before: texts[at - 1], after: texts[at + 1] }));
}

export async function draftAll(
  memory: DraftSource,
  sources: readonly Line["source"][],
  options: SuggestOptions,
  progress?: Progress,
): Promise<Suggestion[]> {
  const { draftContext } = memory.examples();
  const texts = sources.map((source) => segmentOf(source).text);
  const terms = options.repair === false ? undefined : DefinedTerms.of(texts, await draftContext());
  const lines = linesOf(sources);
  const hasEngine = (await memory.translator(options)) !== undefined;
  const [size, batchOptions] = hasEngine ? [ENGINE_BATCH, options] : [DRAFT_BATCH, { ...options, engine: false }];
  const suggestions: Suggestion[] = [];
  for (let at = 0; at < lines.length; at += size) {
    progress?.("Drafting", at, lines.length);
    suggestions.push(...(await draftEach(memory, lines.slice(at, at + size), batchOptions, terms)));
  }
  return suggestions;
}
