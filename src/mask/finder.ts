import type { Analyzer } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import { type Documents, documentsWith, Usage } from "./collection.ts";
import { findDetails } from "./details.ts";
import { Glossary } from "./glossary.ts";
import type { Lexicon } from "./lexicon.ts";
import { findNames } from "./names.ts";
import { joined, liesWithin, type Secret } from "./secret.ts";

/** The secrets of each text, in order, with offsets into its clean form. */
export function findSecrets(
  texts: ReadonlySet<string>,
  collection: Documents,
  analyzer: Analyzer,
  lexicon: Lexicon,
): Map<string, Secret[]> {
  const usage = new Usage(texts, collection, lexicon);
  const documents = documentsWith(texts, collection);
  const glossaries: Glossary[] = [];
  const glossaryOf = (document: number): Glossary => {
    glossaries[document] ??= new Glossary(
      [...new Set(collection.documents.at(document))].map((wording) => plain(collection.texts[wording]!)),
      analyzer,
      lexicon,
    );
    return glossaries[document];
  };
  const readings = [...texts].map((original) => {
    const text = plain(original);
    const words = lexicon.wordsOf(text);
    const entities = analyzer.entities(text);
    const details = findDetails(text, words, entities, lexicon);
    const evidence = { analyzer, lexicon, usage, glossaries: [...documents.get(original)!].map(glossaryOf) };
    return { original, words, details, evidence, names: () => findNames(text, words, entities, details, evidence) };
  });
  // A name that one sentence shows up is a name all through its document, even at the start of a sentence.
  const learned = readings.map(({ words, names }) =>
    names().map(({ kind, ...span }) => ({ kind, name: words.filter((word) => liesWithin([span], word)) })),
  );
  readings.forEach(({ evidence }, at) => {
    for (const { kind, name } of learned[at]!) {
      if (kind === "doubt" || name.every((word) => lexicon.isHarmless(word))) continue;
      for (const { parties } of evidence.glossaries)
        if (!parties.has(name)) parties.add(name, { kind, isWhole: false, isLearned: true });
    }
  });
  return new Map(
    readings.map(({ original, details, names }) => [original, joined([...details, ...names()], () => false)]),
  );
}

/** Clean text with one kind of space and of hyphen, so that no pattern has to know the others. */
function plain(text: string): string {
  return cleanText(text)
    .replace(/\s/g, " ")
    .replace(/[\u2010-\u2012\u2212]/g, "-");
}
