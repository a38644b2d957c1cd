import { AlignedShard, type AlignedUnit, alignedText } from "../../align/phrases/aligned-shard.ts";
import { MOST_ITEMS } from "../../align/phrases/aligned-side.ts";
import { PhraseBook } from "../../align/phrases/phrase-book.ts";
import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import type { DraftContext } from "../../draft/tile/lattice.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Side } from "../../model/unit.ts";
import type { AlignedPhrase, ReferencePair } from "../phrases/reference.ts";
import { linksWithin } from "./reference-links.ts";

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

  /** The memory's workshop, with its links and phrases made to agree with these. Only its own units are looked up. */
  async workshopOf(memory: Memory): Promise<DraftContext> {
    const workshop = await memory.draftContext();
    const languageOf = (side: Side) => workshop[side].language;
    const align = (pair: AnalysedPair): WordLink[] => {
      const isLoose = (side: Side, at: number): boolean => {
        const { kind, text } = pair[side].items[at]!;
        return kind === "punctuation" || languageOf(side).isStopWord(text);
      };
      const phrases = this.of(pair.source.text, pair.target.text) ?? [];
      return linksWithin(phrases, pair, workshop.lexicon.align(pair), isLoose);
    };
    const shards: AlignedShard[] = [];
    const waiting: AlignedUnit[] = [];
    for await (const { id, source, target } of memory.units()) {
      const pair = { source: workshop.source.analyze(source.text), target: workshop.target.analyze(target.text) };
      if (Math.max(pair.source.items.length, pair.target.items.length) > MOST_ITEMS) continue;
      const links = align(pair);
      const aligned = (side: Side) => alignedText(pair[side], languageOf(side), links, side);
      waiting.push({ id, revision: id, source: aligned("source"), target: aligned("target") });
      if (waiting.length === UNITS_IN_A_SHARD) shards.push(AlignedShard.of(waiting.splice(0)));
    }
    if (waiting.length > 0) shards.push(AlignedShard.of(waiting));
    return { ...workshop, lexicon: { ...workshop.lexicon, align, phrases: new PhraseBook(shards, "source") } };
  }
}
