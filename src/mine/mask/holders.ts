import type { Corpus } from "../corpus/corpus.ts";

/** What a few documents do not know about a text's names, the others are unlikely to. */
const HOLDERS_KEPT = 4;
const OPENING = 8;

/** For each text, the first few documents that have it, whole or as part of a sentence. */
export function findHolders(corpus: Corpus, texts: ReadonlySet<string>): Map<string, Set<number>> {
  const holders = new Map([...texts].map((text) => [text, new Set<number>()]));
  const byOpening = new Map<string, string[]>();
  for (const text of texts) {
    const opening = text.slice(0, OPENING);
    byOpening.set(opening, [...(byOpening.get(opening) ?? []), text]);
  }
  corpus.texts.forEach((sentence, wording) => {
    let at = 0;
    do {
      for (const text of byOpening.get(sentence.slice(at, at + OPENING)) ?? []) {
        const known = holders.get(text)!;
        if (known.size >= HOLDERS_KEPT || !sentence.startsWith(text, at)) continue;
        for (const document of corpus.documentsOfWording.at(wording))
          if (known.size < HOLDERS_KEPT) known.add(document);
      }
      at = sentence.indexOf(" ", at) + 1;
    } while (at > 0);
  });
  return holders;
}
