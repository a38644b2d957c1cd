import type { Analyzer } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import { type Documents, documentsWith, Usage } from "./collection.ts";
import { findDetails } from "./details.ts";
import { Glossary } from "./glossary.ts";
import { type Lexicon, spanOf } from "./lexicon.ts";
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
    const names = (known: readonly Secret[]): Secret[] =>
      findNames({ text, words, entities, details }, known, evidence);
    return { original, words, details, names, own: names([]), glossaries: evidence.glossaries };
  });

  // A name that one sentence shows up is a name all through its document, even at the start of a sentence.
  for (const { words, own, glossaries } of readings) {
    for (const secret of own.filter(({ kind }) => kind === "name" || kind === "person")) {
      const name = words.filter((word) => liesWithin([secret], word));
      if (
        name.every(
          (word) =>
            lexicon.isHarmless(word) ||
            (name.length === 1 && usage.isMostlyLowerCase(word) && !lexicon.isUnknown(word)),
        )
      )
        continue;
      for (const { namesFound } of glossaries) namesFound.add(name, secret.kind);
    }
  }
  return new Map(
    readings.map(({ original, words, details, names, own, glossaries }) => {
      const overlooked = glossaries
        .flatMap(({ namesFound }) => namesFound.findIn(words))
        .filter((found) =>
          [found.words[0]!, found.words.at(-1)!].every((word) => word.hasCapital || lexicon.isUnknown(word)),
        )
        .map((found): Secret => ({ ...spanOf(found.words), kind: found.value, rule: "name elsewhere" }))
        .filter((name) => !liesWithin([...details, ...own.filter(({ kind }) => kind !== "doubt")], name));
      return [original, joined([...details, ...(overlooked.length > 0 ? names(overlooked) : own)], () => false)];
    }),
  );
}

/** Clean text with one kind of space and of hyphen, so that no pattern has to know the others. */
function plain(text: string): string {
  return cleanText(text)
    .replace(/\s/g, " ")
    .replace(/[\u2010-\u2012\u2212]/g, "-");
}
