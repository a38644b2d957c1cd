import type { Clue, ClueKind } from "./segments.ts";

/** A source clue and a target clue, by their numbers. */
export type Link = readonly [source: number, target: number];

/** The clues of a text and of its translation. */
export type CluePair = readonly [source: readonly number[], target: readonly number[]];

/** What the clues of one language expect of the other. */
export interface Expectations {
  /** For each clue, those of the other language that answer it. */
  readonly partners: readonly (readonly number[])[];
  /** For each clue, how often a translation answers it; 0 where nothing is known. */
  readonly reliability: Float64Array;
}

export type Lexicon = readonly [source: Expectations, target: Expectations];

const COGNATE_LENGTH = 5;
const ASSUMED_RELIABILITY: Readonly<Record<ClueKind, number>> = { figure: 0.85, numbering: 0.85, mark: 0.7, word: 0.5 };
/** An assumption weighs as much as this many pairs. */
const WEIGHT_OF_ASSUMPTION = 3;
const HIGHEST_RELIABILITY = 0.93;
/** A link from one pair alone would only confirm that pair, right or wrong. */
const FEWEST_MEETINGS = 2;
const LEAST_DICE = 0.12;
const MOST_CLUES_LEARNED = 80;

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
export function linksBySpelling(source: readonly Clue[], target: readonly Clue[]): Link[] {
  const spelled = new Map<string, number[]>();
  target.forEach((clue, number) => {
    const spelling = spellingOf(clue);
    if (!spelled.get(spelling)?.push(number)) spelled.set(spelling, [number]);
  });
  return source.flatMap((clue, ours) => (spelled.get(spellingOf(clue)) ?? []).map((theirs): Link => [ours, theirs]));
}

/** Competitive linking: in each pair the words that meet most faithfully are linked first, each word once. */
export function learnLinks(all: readonly CluePair[], source: readonly Clue[], target: readonly Clue[]): Link[] {
  const pairs = all
    .map(
      ([ours, theirs]): CluePair => [
        ours.filter((clue) => source[clue]!.kind === "word"),
        theirs.filter((clue) => target[clue]!.kind === "word"),
      ],
    )
    .filter((sides) => sides.every(({ length }) => length <= MOST_CLUES_LEARNED));
  const holders = source.map((): number[] => []);
  const targetCounts = new Uint32Array(target.length);
  pairs.forEach(([ours, theirs], at) => {
    for (const clue of ours) holders[clue]!.push(at);
    for (const clue of theirs) targetCounts[clue]!++;
  });

  const offers = pairs.map((): { link: Link; strength: number }[] => []);
  const meetings = new Uint32Array(target.length);
  holders.forEach((places, ours) => {
    for (const at of places) for (const theirs of pairs[at]![1]) meetings[theirs]!++;
    for (const at of places) {
      for (const theirs of pairs[at]![1]) {
        const [met, theirCount] = [meetings[theirs]!, targetCounts[theirs]!];
        const strength = (2 * met) / (places.length + theirCount + 2);
        const isBeyondChance = met * pairs.length > 2 * places.length * theirCount;
        if (met >= FEWEST_MEETINGS && strength >= LEAST_DICE && isBeyondChance)
          offers[at]!.push({ link: [ours, theirs], strength });
      }
    }
    for (const at of places) for (const theirs of pairs[at]![1]) meetings[theirs] = 0;
  });

  const wins = new Map<number, number>();
  const links: Link[] = [];
  for (const offered of offers) {
    const taken = [new Set<number>(), new Set<number>()] as const;
    for (const { link } of offered.sort((a, b) => b.strength - a.strength)) {
      if (taken[0].has(link[0]) || taken[1].has(link[1])) continue;
      taken[0].add(link[0]);
      taken[1].add(link[1]);
      const key = link[0] * target.length + link[1];
      wins.set(key, (wins.get(key) ?? 0) + 1);
      if (wins.get(key) === FEWEST_MEETINGS) links.push(link);
    }
  }
  return links;
}

function expectationsOf(
  clues: readonly Clue[],
  links: readonly Link[],
  pairs: readonly CluePair[],
  own: 0 | 1,
): Expectations {
  const other = own === 0 ? 1 : 0;
  const linked = clues.map(() => new Set<number>());
  for (const link of links) linked[link[own]]!.add(link[other]);
  const partners = linked.map((set) => [...set]);
  const [seen, answered] = [new Uint32Array(clues.length), new Uint32Array(clues.length)];
  for (const pair of pairs) {
    const present = new Set(pair[other]);
    for (const clue of pair[own]) {
      seen[clue]!++;
      if (partners[clue]!.some((partner) => present.has(partner))) answered[clue]!++;
    }
  }
  const reliability = Float64Array.from(clues, ({ kind }, clue) => {
    if (kind === "word" && partners[clue]!.length === 0) return 0;
    const share =
      (answered[clue]! + WEIGHT_OF_ASSUMPTION * ASSUMED_RELIABILITY[kind]) / (seen[clue]! + WEIGHT_OF_ASSUMPTION);
    return Math.min(HIGHEST_RELIABILITY, share);
  });
  return { partners, reliability };
}

/** `pairs` are known translations, which show how far each link can be trusted. */
export function lexiconOf(
  source: readonly Clue[],
  target: readonly Clue[],
  links: readonly Link[],
  pairs: readonly CluePair[] = [],
): Lexicon {
  return [expectationsOf(source, links, pairs, 0), expectationsOf(target, links, pairs, 1)];
}
