import { AlignedShard, type AlignedUnit, alignedText, MAX_ITEMS } from "../../align/phrases/aligned-shard.ts";
import { PhraseTable } from "../../align/phrases/phrase-table.ts";
import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import type { DraftContext } from "../../draft/phrases/lattice.ts";
import type { Memory } from "../../memory/memory.ts";
import { contains } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";
import type { AlignedPhrase, ReferencePair } from "../dataset/phrase-reference.ts";

const UNITS_IN_A_SHARD = 20_000;

/** A unit that serves as a clause has lost its final mark. */
const keyOf = (source: string, target: string): string =>
  JSON.stringify([source, target].map((text) => text.trimEnd().replace(/[.,;:]$/, "")));

/** People's phrases, found by the two texts of a pair, in either direction. */
export class ReferencePhrases {
  readonly #ofPair = new Map<string, readonly AlignedPhrase[]>();

  constructor(pairs: readonly ReferencePair[]) {
    for (const { source, target, phrases } of pairs) {
      const turned = phrases.map((phrase) => ({ source: phrase.target, target: phrase.source }));
      this.#ofPair.set(keyOf(target, source), turned).set(keyOf(source, target), phrases);
    }
  }

  of(source: string, target: string): readonly AlignedPhrase[] | undefined {
    return this.#ofPair.get(keyOf(source, target));
  }

  /** The memory's context, with its links and phrases made to agree with these. Only its own units are looked up. */
  async contextOf(memory: Memory): Promise<DraftContext> {
    const context = await memory.draftContext();
    const languageOf = (side: Side) => context[side].language;
    const align = (pair: AnalysedPair): WordLink[] => {
      const isLoose = (side: Side, at: number): boolean => {
        const { kind, text } = pair[side].items[at]!;
        return kind === "punctuation" || languageOf(side).isStopWord(text);
      };
      const phrases = this.of(pair.source.text, pair.target.text) ?? [];
      return linksWithin(phrases, pair, context.lexicon.align(pair), isLoose);
    };
    const shards: AlignedShard[] = [];
    const waiting: AlignedUnit[] = [];
    for await (const { id, source, target } of memory.units()) {
      const pair = { source: context.source.analyze(source.text), target: context.target.analyze(target.text) };
      if (Math.max(pair.source.items.length, pair.target.items.length) > MAX_ITEMS) continue;
      const links = align(pair);
      const aligned = (side: Side) => alignedText(pair[side], languageOf(side), links, side);
      waiting.push({ id, revision: id, source: aligned("source"), target: aligned("target") });
      if (waiting.length === UNITS_IN_A_SHARD) shards.push(AlignedShard.of(waiting.splice(0)));
    }
    if (waiting.length > 0) shards.push(AlignedShard.of(waiting));
    return { ...context, lexicon: { ...context.lexicon, align, phrases: new PhraseTable(shards, "source") } };
  }
}

const lengthOf = ({ source, target }: AlignedPhrase): number => source.end - source.start + target.end - target.start;

/**
 * Word links that agree with people's phrases: none crosses a phrase's edge, and every word of a phrase that is not
 * `loose` is linked within it, for certain. The aligner still says which word is which inside and between phrases.
 */
export function linksWithin(
  phrases: readonly AlignedPhrase[],
  pair: AnalysedPair,
  found: readonly WordLink[],
  isLoose: (side: Side, place: number) => boolean,
): WordLink[] {
  const holds = (phrase: AlignedPhrase, side: Side, place: number): boolean =>
    contains(phrase[side], pair[side].items[place]!);
  const links = found
    .filter((link) => phrases.every((one) => holds(one, "source", link.source) === holds(one, "target", link.target)))
    .map((link) => (phrases.some((one) => holds(one, "source", link.source)) ? { ...link, probability: 1 } : link));

  // The shortest first, so that a phrase around others links only its own words.
  const settled = { source: new Set<number>(), target: new Set<number>() };
  for (const phrase of phrases.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const wordsOf = (side: Side): { waiting: number[]; partners: number[] } => {
      const own = [...pair[side].items.keys()].filter((at) => holds(phrase, side, at) && !settled[side].has(at));
      const firm = own.filter((at) => !isLoose(side, at));
      const words = firm.length > 0 ? firm : own;
      const waiting = words.filter((at) => !links.some((link) => link[side] === at));
      for (const at of own) settled[side].add(at);
      return { waiting, partners: waiting.length > 0 ? waiting : words };
    };
    const [ours, theirs] = [wordsOf("source"), wordsOf("target")];
    if (ours.waiting.length + theirs.waiting.length === 0) continue;
    for (const source of ours.partners) {
      for (const target of theirs.partners) links.push({ source, target, probability: 1 });
    }
  }
  return links.sort((a, b) => a.source - b.source || a.target - b.target);
}
