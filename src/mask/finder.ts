import type { Analyzer } from "../entities/analyzer.ts";
import { Cast } from "./cast.ts";
import type { Collection } from "./collection.ts";
import { findDetails } from "./details.ts";
import { findHolders } from "./holders.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Name, NameFinder } from "./names.ts";
import { NamePhrases } from "./phrases.ts";
import { liesWithin, type Secret } from "./secret.ts";
import { Usage } from "./usage.ts";

/** Gathers what the corpus knows about some of its texts, and returns what finds the secrets of each, in order. */
export function secretFinder(
  texts: ReadonlySet<string>,
  corpus: Collection,
  analyzer: Analyzer,
  lexicon: Lexicon,
): (text: string) => Secret[] {
  const capitalised = [...texts].flatMap((text) => lexicon.wordsOf(text).filter(({ hasCapital }) => hasCapital));
  const usage = new Usage(
    corpus,
    lexicon,
    new Set(capitalised.flatMap((word) => [word.stem, lexicon.baseOf(word).stem])),
  );
  const names = new NameFinder(analyzer, lexicon, usage);
  const holders = findHolders(corpus, texts);
  const casts: Cast[] = [];
  const castOf = (document: number): Cast => {
    const sentences = (): string[] =>
      [...new Set(corpus.documents.at(document))].map((wording) => corpus.texts[wording]!);
    casts[document] ??= new Cast(sentences(), analyzer, lexicon);
    return casts[document];
  };
  const holdersOf = (text: string): number[] => [...(holders.get(text) ?? [])];
  const find = (text: string, known: readonly Name[]): Secret[] => {
    const entities = analyzer.entities(text);
    const details = findDetails(text, entities, analyzer.language.standIns);
    const own = holdersOf(text).map(castOf);
    return [...details, ...names.find(text, entities, own, details, known)].sort((a, b) => a.start - b.start);
  };
  const alone = new Map([...texts].map((text) => [text, find(text, [])]));
  const phrases = new NamePhrases();
  for (const [text, secrets] of alone) phrases.learn(secrets, holdersOf(text));
  return (text) => {
    const secrets = alone.get(text)!;
    const overlooked = phrases.foundIn(text, holdersOf(text)).filter((name) => !liesWithin(secrets, name));
    return overlooked.length === 0 ? secrets : find(text, overlooked);
  };
}
