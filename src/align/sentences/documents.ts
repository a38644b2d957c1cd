// Document alignment: pairing the documents of two collections, by name and then by content.

import { type LanguagePair, primaryLanguage } from "../../model/language-tag.ts";
import type { Progress } from "../../model/progress.ts";
import { plainWords } from "../../model/words.ts";
import { addTo } from "../../util/lists.ts";
import type { Bead } from "./align-pair.ts";
import { parallelismOf } from "./doubts.ts";
import type { SentenceAligner } from "./index.ts";
import type { ClueLexicon } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";

export interface NamedText {
  /** Without its ending. */
  readonly name: string;
  readonly segments: readonly CluedSegment[];
}

export interface AlignedDocuments {
  readonly indexes: IndexPair;
  readonly pairedBy: "name" | "content";
  readonly beads: readonly Bead[];
}

/** Finds each document's partner and aligns them. Namesakes whose texts do not fit are tried again by content. */
export async function alignCollections(
  texts: Both<readonly NamedText[]>,
  languages: LanguagePair,
  aligner: SentenceAligner,
  progress?: Progress,
): Promise<AlignedDocuments[]> {
  const free = (side: 0 | 1, pairs: readonly IndexPair[]): number[] => {
    const taken = new Set(pairs.map((pair) => pair[side]));
    return [...texts[side].keys()].filter((at) => !taken.has(at));
  };
  const namesOf = (side: 0 | 1): string[] => texts[side].map(({ name }) => name);
  const segmentsOf = (side: 0 | 1, at: number): readonly CluedSegment[] => texts[side][at]!.segments;
  async function alignWith(named: readonly IndexPair[]): Promise<AlignedDocuments[]> {
    const [ours, theirs] = [free(0, named), free(1, named)];
    const rest = [ours.map((at) => segmentsOf(0, at)), theirs.map((at) => segmentsOf(1, at))] as const;
    const alike = pairByContent(rest, aligner.lexicon()).map(([a, b]): IndexPair => [ours[a]!, theirs[b]!]);
    const pairs = [...named, ...alike];
    const documents = pairs.map(([a, b]) => [segmentsOf(0, a), segmentsOf(1, b)] as const);
    return (await aligner.align(documents, progress)).map((beads, at) => ({
      indexes: pairs[at]!,
      pairedBy: at < named.length ? "name" : "content",
      beads,
    }));
  }

  const named = pairByName([namesOf(0), namesOf(1)], languages);
  const first = await alignWith(named);
  const misfits = first.filter(({ pairedBy, beads }) => pairedBy === "name" && parallelismOf(beads) !== "close");
  const trusted = named.filter((indexes) => !misfits.some((one) => one.indexes === indexes));
  const hasChoice = misfits.length > 0 && free(0, trusted).length + free(1, trusted).length > 2;
  const found = (hasChoice ? await alignWith(trusted) : first).filter(({ beads }) => parallelismOf(beads) === "close");
  // With no better partner, namesakes stay together.
  const namesakes = misfits.filter(
    ({ indexes }) => !found.some((one) => one.indexes[0] === indexes[0] || one.indexes[1] === indexes[1]),
  );
  return [...found, ...namesakes].sort((a, b) => a.indexes[0] - b.indexes[0]);
}

/** Places in the list of sources and in the list of targets. */
export type IndexPair = Both<number>;

/** A clue that more documents have says too little to be worth its time. */
const MAX_DOCUMENT_FREQUENCY = 200;

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether a word of a file's name stands for one of the languages: `en`, `eng`, `English`, `ang`, `angielski`. */
function tagTest({ from, to }: LanguagePair): (word: string) => boolean {
  const codes = [from, to].map(primaryLanguage);
  const names = ["en", ...codes].flatMap((locale) =>
    codes.map((code) => folded(new Intl.DisplayNames(locale, { type: "language" }).of(code) ?? code)),
  );
  const regions = [from, to].flatMap((tag) => [
    ...tag.split("-").slice(1),
    new Intl.Locale(tag).maximize().region ?? "",
  ]);
  const short = new Set([...codes, ...regions.map(folded), ...names.map((name) => name.slice(0, 3))]);
  return (word) =>
    short.has(word) ||
    names.includes(word) ||
    Intl.getCanonicalLocales(/^[a-z]{3}$/.test(word) ? word : "und").some((code) => codes.includes(code));
}

/** Pairs the names, given without endings, that are equal, or else equal but for language tags. */
export function pairByName(names: Both<readonly string[]>, languages: LanguagePair): IndexPair[] {
  const isTag = tagTest(languages);
  const untagged = (name: string): string =>
    plainWords(
      folded(
        name
          .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
          .replace(/(?<![a-z])([a-z]{2})[-_][A-Z]{2}(?![A-Za-z])/g, (tag, code) => (isTag(code) ? code : tag)),
      ),
    )
      .filter((word) => !isTag(word))
      .join(" ");
  const pairs: IndexPair[] = [];
  for (const keyOf of [(name: string): string => name.normalize("NFC"), untagged]) {
    const [ours, theirs] = names.map((list, side) => {
      const taken = new Set(pairs.map((pair) => pair[side]));
      const places = new Map<string, number[]>();
      list.forEach((name, at) => {
        if (!taken.has(at)) addTo(places, keyOf(name), at);
      });
      return places;
    });
    for (const [key, places] of ours!) {
      const others = theirs!.get(key);
      if (places.length === 1 && others?.length === 1) pairs.push([places[0]!, others[0]!]);
    }
  }
  return pairs;
}

function postingsOf(documents: readonly ReadonlySet<number>[]): Map<number, number[]> {
  const postings = new Map<number, number[]>();
  documents.forEach((clues, at) => {
    for (const clue of clues) addTo(postings, clue, at);
  });
  return postings;
}

/** Pairs documents greedily by the cosine of their IDF-weighted figures, names and cognates. */
function pairByContent(documents: Both<readonly (readonly CluedSegment[])[]>, lexicon: ClueLexicon): IndexPair[] {
  // Both sides are put into the source's clues, of which only those that can be matched count.
  const sources = documents[0].map(
    (segments) =>
      new Set(segments.flatMap(({ clues }) => clues.filter((clue) => lexicon[0].partners[clue]!.length > 0))),
  );
  const targets = documents[1].map(
    (segments) => new Set(segments.flatMap(({ clues }) => clues.flatMap((clue) => lexicon[1].partners[clue]!))),
  );
  const [ours, theirs] = [postingsOf(sources), postingsOf(targets)];
  const weightOf = (clue: number): number => {
    const frequency = Math.max(ours.get(clue)?.length ?? 0, theirs.get(clue)?.length ?? 0);
    return frequency > MAX_DOCUMENT_FREQUENCY
      ? 0
      : Math.log(1 + Math.max(sources.length, targets.length) / frequency) ** 2;
  };
  const sizeOf = (clues: ReadonlySet<number>): number =>
    Math.sqrt([...clues].reduce((sum, clue) => sum + weightOf(clue), 0));
  const targetSizes = targets.map(sizeOf);
  const candidates = sources.flatMap((clues, source) => {
    const shared = new Map<number, number>();
    for (const clue of clues) {
      const weight = weightOf(clue);
      if (weight > 0)
        for (const target of theirs.get(clue) ?? []) shared.set(target, (shared.get(target) ?? 0) + weight);
    }
    const size = sizeOf(clues);
    return [...shared]
      .map(([target, weight]) => ({ source, target, cosine: weight / (size * targetSizes[target]!) }))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, 5);
  });
  const taken = [new Set<number>(), new Set<number>()] as const;
  const pairs: IndexPair[] = [];
  for (const { source, target } of candidates.sort((a, b) => b.cosine - a.cosine)) {
    if (taken[0].has(source) || taken[1].has(target)) continue;
    taken[0].add(source);
    taken[1].add(target);
    pairs.push([source, target]);
  }
  return pairs;
}
