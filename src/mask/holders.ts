import type { Collection } from "./collection.ts";

/** What a few documents do not know about a text's names, the others are unlikely to. */
const HOLDERS_KEPT = 4;
const OPENING = 8;

/** For each text, the first few documents that have it, whole or as part of a sentence. */
export function findHolders(corpus: Collection, texts: ReadonlySet<string>): Map<string, Set<number>> {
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
  addHoldersOfEndings(corpus, holders);
  return holders;
}

/** No sentence has a list item together with its lead-in. Its documents are those of the longest one that it ends in. */
function addHoldersOfEndings(corpus: Collection, holders: ReadonlyMap<string, Set<number>>): void {
  const endingsOf = (text: string): string[] => [...text.matchAll(/ /g)].map(({ index }) => text.slice(index + 1));
  const unheld = [...holders].filter(([, known]) => known.size === 0);
  const wordings = new Map(unheld.flatMap(([text]) => endingsOf(text)).map((ending) => [ending, -1]));
  corpus.texts.forEach((sentence, wording) => {
    if (wordings.has(sentence)) wordings.set(sentence, wording);
  });
  for (const [text, known] of unheld) {
    const longest = endingsOf(text)
      .map((ending) => wordings.get(ending)!)
      .find((wording) => wording >= 0);
    for (const document of longest === undefined ? [] : corpus.documentsOfWording.at(longest))
      if (known.size < HOLDERS_KEPT) known.add(document);
  }
}
