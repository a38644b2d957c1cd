// The sentence aligner's lexicon: which clues match across the languages, and how reliably.
import { groupBy } from "../../util/lists.ts";
import type { Clue, ClueKind } from "./segments.ts";

/** A source clue and a target clue, by their numbers. */
export type ClueLink = readonly [source: number, target: number];

/** The clues of a text and of its translation. */
export type CluePair = readonly [source: readonly number[], target: readonly number[]];

/** One direction of the lexicon. */
export interface LexiconSide {
  /** For each clue, those of the other language that match it. */
  readonly partners: readonly (readonly number[])[];
  /** For each clue, how often a translation matches it; 0 where nothing is known. */
  readonly reliability: Float64Array;
}

export type ClueLexicon = readonly [source: LexiconSide, target: LexiconSide];

const COGNATE_LENGTH = 5;
const PRIOR_RELIABILITY: Readonly<Record<ClueKind, number>> = { figure: 0.85, numbering: 0.85, mark: 0.7, word: 0.5 };
/** The prior weighs as much as this many pairs. */
const PRIOR_WEIGHT = 3;
const MAX_RELIABILITY = 0.93;
/** A link from one pair alone would only confirm that pair, right or wrong. */
const MIN_COOCCURRENCES = 2;
const MIN_DICE = 0.12;
const MAX_CLUES_LEARNED = 80;

/** The start of a word, without the differences that spellings of one Latin root usually have. */
function spellingOf({ kind, text }: Clue): string {
  if (kind !== "word") return `${kind} ${text}`;
  return text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replaceAll("ph", "f")
    .replaceAll("x", "ks")
    .replace(/[cq]/g, "k")
    .replace(/[yj]/g, "i")
    .replaceAll("w", "v")
    .replace(/sz|z/g, "s")
    .replace(/(.)\1/g, "$1")
    .slice(0, COGNATE_LENGTH);
}

/** Links clues that are the same, or cognates. */
export function linksBySpelling(source: readonly Clue[], target: readonly Clue[]): ClueLink[] {
  const spelled = groupBy(target.keys(), (number) => spellingOf(target[number]!));
  return source.flatMap((clue, ours) =>
    (spelled.get(spellingOf(clue)) ?? []).map((theirs): ClueLink => [ours, theirs]),
  );
}

/** Competitive linking: in each pair the words with the highest Dice coefficient are linked first, each word once. */
export function learnLinks(all: readonly CluePair[], source: readonly Clue[], target: readonly Clue[]): ClueLink[] {
  const pairs = all
    .map(
      ([ours, theirs]): CluePair => [
        ours.filter((clue) => source[clue]!.kind === "word"),
        theirs.filter((clue) => target[clue]!.kind === "word"),
      ],
    )
    .filter((sides) => sides.every(({ length }) => length <= MAX_CLUES_LEARNED));
  const postings = source.map((): number[] => []);
  const targetCounts = new Uint32Array(target.length);
  pairs.forEach(([ours, theirs], at) => {
    for (const clue of ours) postings[clue]!.push(at);
    for (const clue of theirs) targetCounts[clue]!++;
  });

  const candidates = pairs.map((): { link: ClueLink; strength: number }[] => []);
  const cooccurrences = new Uint32Array(target.length);
  postings.forEach((places, ours) => {
    for (const at of places) for (const theirs of pairs[at]![1]) cooccurrences[theirs]!++;
    for (const at of places) {
      for (const theirs of pairs[at]![1]) {
        const [met, theirCount] = [cooccurrences[theirs]!, targetCounts[theirs]!];
        const strength = (2 * met) / (places.length + theirCount + 2);
        const isBeyondChance = met * pairs.length > 2 * places.length * theirCount;
        if (met >= MIN_COOCCURRENCES && strength >= MIN_DICE && isBeyondChance)
          candidates[at]!.push({ link: [ours, theirs], strength });
      }
    }
    for (const at of places) for (const theirs of pairs[at]![1]) cooccurrences[theirs] = 0;
  });

  const wins = new Map<number, number>();
  const links: ClueLink[] = [];
  for (const ofPair of candidates) {
    const taken = [new Set<number>(), new Set<number>()] as const;
    for (const { link } of ofPair.sort((a, b) => b.strength - a.strength)) {
      if (taken[0].has(link[0]) || taken[1].has(link[1])) continue;
      taken[0].add(link[0]);
      taken[1].add(link[1]);
      const key = link[0] * target.length + link[1];
      wins.set(key, (wins.get(key) ?? 0) + 1);
      if (wins.get(key) === MIN_COOCCURRENCES) links.push(link);
    }
  }
  return links;
}

function lexiconSideOf(
  clues: readonly Clue[],
  links: readonly ClueLink[],
  pairs: readonly CluePair[],
  own: 0 | 1,
): LexiconSide {
  const other = own === 0 ? 1 : 0;
  const linked = clues.map(() => new Set<number>());
  for (const link of links) linked[link[own]]!.add(link[other]);
  const partners = linked.map((set) => [...set]);
  const [seen, matched] = [new Uint32Array(clues.length), new Uint32Array(clues.length)];
  for (const pair of pairs) {
    const present = new Set(pair[other]);
    for (const clue of pair[own]) {
      seen[clue]!++;
      if (partners[clue]!.some((partner) => present.has(partner))) matched[clue]!++;
    }
  }
  const reliability = Float64Array.from(clues, ({ kind }, clue) => {
    if (kind === "word" && partners[clue]!.length === 0) return 0;
    const share = (matched[clue]! + PRIOR_WEIGHT * PRIOR_RELIABILITY[kind]) / (seen[clue]! + PRIOR_WEIGHT);
    return Math.min(MAX_RELIABILITY, share);
  });
  return { partners, reliability };
}

/** `pairs` are known translations, which show how far each link can be trusted. */
export function buildLexicon(
  source: readonly Clue[],
  target: readonly Clue[],
  links: readonly ClueLink[],
  pairs: readonly CluePair[] = [],
): ClueLexicon {
  return [lexiconSideOf(source, links, pairs, 0), lexiconSideOf(target, links, pairs, 1)];
}
