import { DefinedTerms } from "../draft/defined-terms.ts";
import { type Examples, type SuggestOptions, suggest } from "../draft/index.ts";
import { refuseDraftingForAll } from "../model/client.ts";
import type { Neighbours } from "../model/context.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import type { Segment } from "../model/segment.ts";
import type { Suggestion } from "../model/suggestion.ts";
import type { Opened, UserFiles } from "./open.ts";

/** All that another process needs to draft from the same memory as this one would. */
export interface DraftOrder {
  readonly languages: LanguagePair;
  readonly client?: string;
  readonly generic?: boolean;
  readonly userFiles: UserFiles;
  readonly stamps: readonly string[];
  readonly suggesting: SuggestOptions;
}

export type Drafter = (order: DraftOrder, segments: readonly Segment[]) => Promise<Suggestion[]>;

export async function stampsOf({ source, target }: Opened["analyzers"]): Promise<string[]> {
  return [(await source()).stamp, (await target()).stamp];
}

/** The closest units of a memory and of its references. */
export function closestIn({ own, references, scope }: Opened, neighbours?: Neighbours): Examples["closest"] {
  return async (text, measure, { min, limit }) => {
    refuseDraftingForAll(scope);
    const search = { min, limit, scope, neighbours };
    const matches = await own.closest(text, measure, search);
    if (references.length === 0) return matches;
    for (const reference of references) matches.push(...(await reference.closest(text, measure, search)));
    return matches.sort((a, b) => b.score - a.score).slice(0, limit);
  };
}

/** Drafts the segments of one document, here or through the memory's drafter. */
export async function draftAll(
  parts: Opened,
  examples: (neighbours?: Neighbours) => Examples,
  segments: readonly Segment[],
  options: SuggestOptions = {},
): Promise<Suggestion[]> {
  const { drafter, languages, scope, generic, userFiles, progress } = parts;
  refuseDraftingForAll(scope);
  if (drafter) {
    const suggesting = { min: options.min, repair: options.repair, measure: options.measure };
    progress?.("Drafting", 0);
    return drafter(
      { languages, client: scope.client, generic, userFiles, stamps: await stampsOf(parts.analyzers), suggesting },
      segments,
    );
  }
  const texts = segments.map(({ text }) => text);
  const terms = options.repair === false ? undefined : new DefinedTerms(texts, await examples().draftContext());
  const suggestions: Suggestion[] = [];
  for (const [at, segment] of segments.entries()) {
    progress?.("Drafting", at, segments.length);
    suggestions.push(await suggest(segment, examples({ before: texts[at - 1], after: texts[at + 1] }), options, terms));
  }
  return suggestions;
}
