import { WordAligner } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import type { Progress } from "../../model/progress.ts";
import { commonest, groupBy } from "../../util/lists.ts";
import { type Cut, cutByLinks } from "./cut.ts";
import type { SentencePair } from "./sentence-pairs.ts";

/** `line`: the corpus has it as it is. `sentence`: cut by sentence alignment. `words`: cut by word links. */
export type Provenance = "line" | "sentence" | "words";

export interface Translation {
  readonly source: string;
  readonly target: string;
  readonly provenance: Provenance;
}

const PLACES_TRIED = 8;

/**
 * Plays the person who translates a worklist, by looking each item up in the known documents. Its word aligner has
 * read them all, so only its texts may reach the memory that is tested.
 */
export class CorpusTranslator {
  readonly #pairs: readonly SentencePair[];
  readonly #direction: Direction;
  readonly #progress: Progress | undefined;
  readonly #pairsOfSource: ReadonlyMap<string, readonly SentencePair[]>;
  #aligner: WordAligner | undefined;

  constructor(pairs: readonly SentencePair[], direction: Direction, progress?: Progress) {
    this.#pairs = pairs;
    this.#direction = direction;
    this.#progress = progress;
    this.#pairsOfSource = groupBy(pairs, ({ source }) => source);
  }

  translate(source: string): Translation | undefined {
    const pairs = this.#pairsOfSource.get(source) ?? [];
    const usual = commonest(pairs.map(({ target }) => target));
    const whole = pairs.find(({ target }) => target === usual);
    if (whole) return { source, target: whole.target, provenance: whole.isWholeLine ? "line" : "sentence" };
    const cuts = this.#pairs
      .filter((pair) => pair.source.includes(source))
      .slice(0, PLACES_TRIED)
      .flatMap((pair) => this.#cut(pair, source) ?? [])
      .sort((a, b) => b.agreement - a.agreement);
    const target = commonest(cuts.map(({ text }) => text));
    return target === undefined ? undefined : { source, target, provenance: "words" };
  }

  #cut(pair: SentencePair, part: string): Cut | undefined {
    const { source, target, glossary } = this.#direction;
    const analysed = (one: SentencePair) => ({
      source: source.analyze(one.source),
      target: target.analyze(one.target),
    });
    this.#aligner ??= WordAligner.train(
      [...this.#pairsOfSource.values()].map(([first]) => analysed(first!)),
      { hints: glossary.hints(), progress: this.#progress },
    );
    const start = pair.source.indexOf(part);
    return cutByLinks(analysed(pair), this.#aligner.align(analysed(pair)), { start, end: start + part.length });
  }
}
