import { type LanguagePair, primaryLanguage } from "../../model/language-tag.ts";
import type { Progress } from "../../model/progress.ts";
import { plainWords } from "../../model/words.ts";
import type { Bead } from "./align-pair.ts";
import { kinshipOf } from "./doubts.ts";
import type { SentenceAligner } from "./index.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Both, CluedSegment } from "./segments.ts";

export interface NamedText {
  /** Without its ending. */
  readonly name: string;
  readonly passages: readonly CluedSegment[];
}

export interface AlignedDocuments {
  readonly couple: Couple;
  readonly pairedBy: "name" | "content";
  readonly pairings: readonly Bead[];
}

/** Finds each document's partner and aligns them. A name that the text belies is tried again by content. */
export async function alignCollections(
  texts: Both<readonly NamedText[]>,
  languages: LanguagePair,
  aligner: SentenceAligner,
  progress?: Progress,
): Promise<AlignedDocuments[]> {
  const free = (side: 0 | 1, couples: readonly Couple[]): number[] => {
    const taken = new Set(couples.map((couple) => couple[side]));
    return [...texts[side].keys()].filter((at) => !taken.has(at));
  };
  const namesOf = (side: 0 | 1): string[] => texts[side].map(({ name }) => name);
  const passagesOf = (side: 0 | 1, at: number): readonly CluedSegment[] => texts[side][at]!.passages;
  async function alignWith(named: readonly Couple[]): Promise<AlignedDocuments[]> {
    const [ours, theirs] = [free(0, named), free(1, named)];
    const rest = [ours.map((at) => passagesOf(0, at)), theirs.map((at) => passagesOf(1, at))] as const;
    const alike = couplesByContent(rest, aligner.lexicon()).map(([a, b]): Couple => [ours[a]!, theirs[b]!]);
    const couples = [...named, ...alike];
    const documents = couples.map(([a, b]) => [passagesOf(0, a), passagesOf(1, b)] as const);
    return (await aligner.align(documents, progress)).map((pairings, at) => ({
      couple: couples[at]!,
      pairedBy: at < named.length ? "name" : "content",
      pairings,
    }));
  }

  const named = couplesByName([namesOf(0), namesOf(1)], languages);
  const first = await alignWith(named);
  const belied = first.filter(({ pairedBy, pairings }) => pairedBy === "name" && kinshipOf(pairings) !== "close");
  const trusted = named.filter((couple) => !belied.some((one) => one.couple === couple));
  const hasChoice = belied.length > 0 && free(0, trusted).length + free(1, trusted).length > 2;
  const found = (hasChoice ? await alignWith(trusted) : first).filter(
    ({ pairings }) => kinshipOf(pairings) === "close",
  );
  // With no better partner, namesakes stay together.
  const namesakes = belied.filter(
    ({ couple }) => !found.some((one) => one.couple[0] === couple[0] || one.couple[1] === couple[1]),
  );
  return [...found, ...namesakes].sort((a, b) => a.couple[0] - b.couple[0]);
}

/** Places in the list of sources and in the list of targets. */
export type Couple = Both<number>;

/** A clue that more documents have says too little to be worth its time. */
const MOST_HOLDERS = 200;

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

/** Couples the names, given without endings, that are equal, or else equal but for language tags. */
export function couplesByName(names: Both<readonly string[]>, languages: LanguagePair): Couple[] {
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
  const couples: Couple[] = [];
  for (const keyOf of [(name: string): string => name.normalize("NFC"), untagged]) {
    const [ours, theirs] = names.map((list, side) => {
      const taken = new Set(couples.map((couple) => couple[side]));
      const places = new Map<string, number[]>();
      list.forEach((name, at) => {
        if (!taken.has(at) && !places.get(keyOf(name))?.push(at)) places.set(keyOf(name), [at]);
      });
      return places;
    });
    for (const [key, places] of ours!) {
      const others = theirs!.get(key);
      if (places.length === 1 && others?.length === 1) couples.push([places[0]!, others[0]!]);
    }
  }
  return couples;
}

function holdersOf(documents: readonly ReadonlySet<number>[]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  documents.forEach((clues, at) => {
    for (const clue of clues) if (!holders.get(clue)?.push(at)) holders.set(clue, [at]);
  });
  return holders;
}

/** Couples documents by the rare figures, names and cognates that they share, the most alike first. */
export function couplesByContent(documents: Both<readonly (readonly CluedSegment[])[]>, lexicon: Lexicon): Couple[] {
  // Both sides are put into the source's clues, of which only those that can be answered count.
  const sources = documents[0].map(
    (passages) =>
      new Set(passages.flatMap(({ clues }) => clues.filter((clue) => lexicon[0].partners[clue]!.length > 0))),
  );
  const targets = documents[1].map(
    (passages) => new Set(passages.flatMap(({ clues }) => clues.flatMap((clue) => lexicon[1].partners[clue]!))),
  );
  const [ours, theirs] = [holdersOf(sources), holdersOf(targets)];
  const weightOf = (clue: number): number => {
    const holders = Math.max(ours.get(clue)?.length ?? 0, theirs.get(clue)?.length ?? 0);
    return holders > MOST_HOLDERS ? 0 : Math.log(1 + Math.max(sources.length, targets.length) / holders) ** 2;
  };
  const sizeOf = (clues: ReadonlySet<number>): number =>
    Math.sqrt([...clues].reduce((sum, clue) => sum + weightOf(clue), 0));
  const targetSizes = targets.map(sizeOf);
  const offers = sources.flatMap((clues, source) => {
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
  const couples: Couple[] = [];
  for (const { source, target } of offers.sort((a, b) => b.cosine - a.cosine)) {
    if (taken[0].has(source) || taken[1].has(target)) continue;
    taken[0].add(source);
    taken[1].add(target);
    couples.push([source, target]);
  }
  return couples;
}
