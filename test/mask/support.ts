import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { maskItems } from "../../src/mask/index.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";
import { plainWords } from "../../src/model/words.ts";

export const analyzerOf = async (code, options = {}) => Analyzer.load(await loadLanguage(code, options));

export const variant = (text, documents = 1) => ({ text, documents, occurrences: documents });

export function item(source, rest = {}) {
  const words = plainWords(source).length;
  return { source, kind: "sentence", words, documents: 1, occurrences: 1, variants: [], standIns: [], ...rest };
}

/** Masks items that all come from one document, which also has the sentences `around`. */
export function mask(analyzer, items, around = [], budget = 10_000) {
  const own = items.flatMap(({ source, context, variants }) => [
    context ?? source,
    ...variants.map(({ text }) => text),
  ]);
  return maskItems(items, buildCorpus([[...around, ...own]]), analyzer, { budget }).items;
}

export const masked = (analyzer, source, ...around) => mask(analyzer, [item(source)], around)[0].source;
