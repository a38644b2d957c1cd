import { createHash } from "node:crypto";
import type { Analysis, Analyzer } from "../entities/analyzer.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import type { Revised, Store } from "../store/store.ts";
import { StoredShards } from "../store/stored-shards.ts";
import { AlignedShard, type AlignedUnit, alignedText } from "./phrases/aligned-shard.ts";
import { MOST_ITEMS } from "./phrases/aligned-side.ts";
import { PhraseBook } from "./phrases/phrase-book.ts";
import { type AnalysedPair, type Hint, MODEL_VERSION, WordAligner, type WordLink } from "./words/index.ts";

export interface AnalysedLanguage {
  readonly analyzer: Analyzer;
  analyze(text: string): Analysis;
}

/** What a memory knows of its words, in one direction. */
export interface Lexicon {
  readonly phrases: PhraseBook;
  align(pair: AnalysedPair): WordLink[];
}

export interface AlignmentOptions extends Record<Side, AnalysedLanguage> {
  readonly hints: () => Promise<readonly Hint[]>;
  /** Other clients' units give no phrases. */
  readonly client?: string;
  readonly progress?: Progress;
}

interface Trained {
  readonly aligner: WordAligner;
  /** The revision that it was trained at. */
  readonly through: number;
  readonly shards: StoredShards<AlignedUnit, AlignedShard>;
}

const LAYOUT = 1;
const MOST_TRAINING_UNITS = 100_000;
const MOST_TRAINING_CHARACTERS = 40_000_000;
const GROWTH_BEFORE_TRAINING = 1.25;

/** An article that was only attached to its noun stays loose, so that a draft can take it or leave it. */
const firmLinks = (aligner: WordAligner, pair: AnalysedPair): WordLink[] =>
  aligner.align(pair).filter(({ attached }) => !attached);

/** The word aligner of a memory and its aligned units, both stored with it. All in the memory's own direction. */
export class MemoryAlignment {
  readonly #store: Store;
  readonly #options: AlignmentOptions;
  readonly #suffix: string;
  readonly #stamp: string;
  #trained: { readonly epoch: number; readonly result: Promise<Trained> } | undefined;
  readonly #lexicons = new Map<Side, { revision: number; lexicon: Lexicon }>();

  constructor(store: Store, options: AlignmentOptions) {
    const analyzers = [options.source.analyzer, options.target.analyzer];
    this.#store = store;
    this.#options = options;
    this.#suffix = analyzers.some(({ hasUserRules }) => hasUserRules) ? " by own rules" : "";
    this.#stamp = [MODEL_VERSION, ...analyzers.map(({ stamp }) => stamp)].join(" ");
  }

  /** After a write: aligns the new units, and first trains again where the memory has grown much but is not over `most` units. */
  async update(most = Number.POSITIVE_INFINITY): Promise<void> {
    const { through } = await this.#current();
    if ((await this.#store.revision()) > through * GROWTH_BEFORE_TRAINING && (await this.#store.count()) <= most) {
      const epoch = await this.#store.epoch();
      await this.#adopt(epoch, this.#train(epoch));
    }
    await (await this.#current()).shards.catchUp(this.#options.progress);
  }

  /** Units written since the training are aligned at once, by the model as it is. */
  async lexicon(from: Side): Promise<Lexicon> {
    const revision = await this.#store.revision();
    const known = this.#lexicons.get(from);
    if (known?.revision === revision) return known.lexicon;
    const { aligner, shards } = await this.#current();
    const { client, progress } = this.#options;
    const aligned = await shards.current(progress);
    const isAllLive = !client && aligned.reduce((sum, { size }) => sum + size, 0) === (await this.#store.count());
    const live = isAllLive ? undefined : new Set(await this.#store.revisions(client));
    const turned = ({ source, target }: AnalysedPair): WordLink[] =>
      firmLinks(aligner, { source: target, target: source }).map((link) => ({
        ...link,
        source: link.target,
        target: link.source,
      }));
    const lexicon: Lexicon = {
      phrases: new PhraseBook(aligned, from, live),
      align: from === "source" ? (pair) => firmLinks(aligner, pair) : turned,
    };
    this.#lexicons.set(from, { revision, lexicon });
    return lexicon;
  }

  async #current(): Promise<Trained> {
    const epoch = await this.#store.epoch();
    return this.#trained?.epoch === epoch ? this.#trained.result : this.#adopt(epoch, this.#loadOrTrain(epoch));
  }

  /** A failure is not remembered: the next call tries again. */
  async #adopt(epoch: number, result: Promise<Trained>): Promise<Trained> {
    this.#trained = { epoch, result };
    this.#lexicons.clear();
    try {
      return await result;
    } catch (error) {
      if (this.#trained?.result === result) this.#trained = undefined;
      throw error;
    }
  }

  async #loadOrTrain(epoch: number): Promise<Trained> {
    const [part] = await this.#store.loadCache(`aligner${this.#suffix}`, this.#stamp);
    return part ? this.#opened(part.bytes, part.through) : this.#train(epoch);
  }

  async #train(epoch: number): Promise<Trained> {
    const { source, target, hints, progress } = this.#options;
    const through = await this.#store.revision();
    const texts = await this.#trainingTexts();
    function* pairs(): Generator<AnalysedPair> {
      for (const [ours, theirs] of texts) yield { source: source.analyze(ours), target: target.analyze(theirs) };
    }
    const bytes = WordAligner.train(pairs(), { hints: await hints(), progress }).toBytes();
    await this.#store.saveCache(`aligner${this.#suffix}`, this.#stamp, { after: 0, through, bytes }, epoch);
    return this.#opened(bytes, through);
  }

  /** An even sample of the units, thinned again whenever it outgrows its room. */
  async #trainingTexts(): Promise<[string, string][]> {
    let stride = Math.ceil((await this.#store.count()) / MOST_TRAINING_UNITS);
    let texts: [string, string][] = [];
    let [read, characters] = [0, 0];
    for await (const { unit } of this.#store.since(0)) {
      if (read++ % stride !== 0) continue;
      texts.push([unit.source.text, unit.target.text]);
      characters += unit.source.text.length + unit.target.text.length;
      if (characters <= MOST_TRAINING_CHARACTERS) continue;
      [texts, characters, stride] = [texts.filter((_, at) => at % 2 === 0), characters / 2, stride * 2];
    }
    return texts;
  }

  #opened(bytes: Uint8Array, through: number): Trained {
    const aligner = WordAligner.fromBytes(bytes);
    const shards = new StoredShards(this.#store, {
      name: `aligned units${this.#suffix}`,
      stamp: `${LAYOUT} ${this.#stamp} ${createHash("sha1").update(bytes).digest("hex")}`,
      stage: "Aligning words",
      entryOf: (revised) => this.#aligned(revised, aligner),
      build: AlignedShard.of,
      open: (stored) => new AlignedShard(stored),
    });
    return { aligner, through, shards };
  }

  /** A unit that waits for review, or is very long, keeps its place, but has no items to cut phrases from. */
  #aligned(revised: Revised, aligner: WordAligner): AlignedUnit {
    const { source, target } = this.#options;
    let pair = { source: source.analyze(revised.unit.source.text), target: target.analyze(revised.unit.target.text) };
    if (Math.max(pair.source.items.length, pair.target.items.length) > MOST_ITEMS || revised.unit.status === "review") {
      pair = { source: source.analyze(""), target: target.analyze("") };
    }
    const links = firmLinks(aligner, pair);
    return {
      id: revised.unit.id,
      revision: revised.revision,
      source: alignedText(pair.source, source.analyzer.language, links, "source"),
      target: alignedText(pair.target, target.analyzer.language, links, "target"),
    };
  }
}
