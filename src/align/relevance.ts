// Which words of an example's target translate something that a sentence has too, by the example's word links.
import type { Analysis } from "../entities/analyzer.ts";
import type { Language } from "../language/language.ts";
import type { AnalysedPair, WordLink } from "./words/index.ts";

/**
 * For each run of the target between spaces: 1 where it translates content words that the sentence has, -1 where the
 * sentence lacks one of them, and 0 where it translates none.
 */
export function relevanceOf(
  { source, target }: AnalysedPair,
  links: readonly WordLink[],
  sentence: Analysis,
  language: Language,
): number[] {
  const lemmas = new Set(sentence.items.flatMap((item) => (item.kind === "word" ? item.lemma : [])));
  const content = links.flatMap((link) => {
    const [word, { kind, start, end }] = [source.items[link.source]!, target.items[link.target]!];
    if (link.attached || kind === "punctuation" || word.kind !== "word" || language.isStopWord(word.text)) return [];
    return { start, end, isShared: lemmas.has(word.lemma) };
  });
  return [...target.text.matchAll(/\S+/g)].map(({ 0: run, index }) => {
    const linked = content.filter(({ start, end }) => start < index + run.length && end > index);
    return linked.length === 0 ? 0 : linked.every(({ isShared }) => isShared) ? 1 : -1;
  });
}
