import type { LanguagePair } from "../../model/language-tag.ts";
import type { Progress } from "../../model/progress.ts";
import type { SentenceAligner } from "./index.ts";
import { kinshipOf } from "./kinship.ts";
import type { Pairing } from "./pair-up.ts";
import { type Couple, couplesByContent, couplesByName } from "./partners.ts";
import type { Passage } from "./vocabulary.ts";
import type { Both } from "./weights.ts";

export interface NamedText {
  /** Without its ending. */
  readonly name: string;
  readonly passages: readonly Passage[];
}

export interface AlignedCouple {
  readonly couple: Couple;
  readonly pairedBy: "name" | "content";
  readonly pairings: readonly Pairing[];
}

/** Finds each document's partner and aligns them. A name that the text belies is tried again by content. */
export async function alignCollections(
  texts: Both<readonly NamedText[]>,
  languages: LanguagePair,
  aligner: SentenceAligner,
  progress?: Progress,
): Promise<AlignedCouple[]> {
  const free = (side: 0 | 1, couples: readonly Couple[]): number[] => {
    const taken = new Set(couples.map((couple) => couple[side]));
    return [...texts[side].keys()].filter((at) => !taken.has(at));
  };
  const namesOf = (side: 0 | 1): string[] => texts[side].map(({ name }) => name);
  const passagesOf = (side: 0 | 1, at: number): readonly Passage[] => texts[side][at]!.passages;
  async function alignWith(named: readonly Couple[]): Promise<AlignedCouple[]> {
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
