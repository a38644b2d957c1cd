import { byFrequency } from "../../util/lists.ts";
import type { Corpus } from "../indexing/corpus.ts";
import type { Lemmas } from "../indexing/lemmas.ts";
import { PairTable } from "../structures/interning.ts";
import { IntBuffer, Lists } from "../structures/lists.ts";

const ROOT = -1;

/** The positions at which each of some distinct sequences of lemmas starts, in rising order. One pass, over a trie. */
export function placesOf(phrases: readonly Int32Array[], { sentences }: Corpus, lemmas: Lemmas): Lists {
  const trie = new PairTable();
  const phraseOfNode: number[] = [];
  phrases.forEach((phrase, number) => {
    phraseOfNode[phrase.reduce((node, lemma) => trie.add(node, lemma), ROOT)] = number;
  });
  const { starts, values: words } = sentences;
  const firstNodes = lemmas.ofWord.map((lemma) => trie.find(ROOT, lemma));
  const found = new IntBuffer();
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    const end = starts[sentence + 1]!;
    for (let start = starts[sentence]!; start < end; start++) {
      for (let node = firstNodes[words[start]!]!, at = start + 1; node >= 0; at++) {
        if (phraseOfNode[node] !== undefined) {
          found.push(phraseOfNode[node]!);
          found.push(start);
        }
        node = at < end ? trie.find(node, lemmas.ofWord[words[at]!]!) : ROOT;
      }
    }
  }
  return Lists.grouped(phrases.length, (add) => {
    for (let at = 0; at < found.length; at += 2) add(found.values[at]!, found.values[at + 1]!);
  });
}

/** The distinct runs of so many words that start at these positions, with spaces between the words, the commonest first. */
export function formsAt({ sentences, vocabulary }: Corpus, places: Int32Array, length: number): string[] {
  const forms = Array.from(places, (place) => {
    let form = vocabulary[sentences.values[place]!]!;
    for (let at = place + 1; at < place + length; at++) form += ` ${vocabulary[sentences.values[at]!]}`;
    return form;
  });
  return byFrequency(forms).map(([form]) => form);
}
