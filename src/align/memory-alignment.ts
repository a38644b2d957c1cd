// What translates what, from documents down to words: sentences/ aligns documents, words/ aligns a sentence pair,
// phrases/ extracts phrase pairs from aligned units, bulk/ aligns many units at once, and terms/ has glossaries and
// term extraction.
//
// This file keeps a memory's word aligner and its aligned units trained, stored and up to date.
import type { Analyzer, Item } from "../entities/analyzer.ts";
import { cleanUnit } from "../model/clean-text.ts";
import type { ClientScope } from "../model/client.ts";
import type { Progress } from "../model/progress.ts";
import type { Side } from "../model/unit.ts";
import { ThreadTeam, withTeam } from "../parallel/team.ts";
import type { CacheStore, UnitRevision } from "../store/store.ts";
import { MIN_BULK_UNITS, StoredShards } from "../store/stored-shards.ts";
import { digest } from "../util/digest.ts";
import { alignedParts } from "./bulk/align-task.ts";
import { type CodedUnits, candidatesAmong, codeUnits } from "./bulk/coded-units.ts";
import { AlignedShard, type AlignedUnit, alignedText, MAX_CHARACTERS, MAX_ITEMS } from "./phrases/aligned-shard.ts";
import { PhraseTable } from "./phrases/phrase-table.ts";
import { type AnalysedPair, type Hint, MODEL_VERSION, WordAligner, type WordLink } from "./words/index.ts";

/** The word alignments and phrases learned from a memory, in one direction. */
export interface Lexicon {
  readonly phrases: PhraseTable;
  align(pair: AnalysedPair): WordLink[];
  /** How well two items translate each other, from 0 to 1. */
  affinity(source: Item, target: Item): number;
}

export interface AlignmentOptions extends Record<Side, Analyzer> {
  /** What follows the names of the caches where the user's rules change the analysis. */
  readonly ownRulesSuffix: string;
  readonly hints: () => Promise<readonly Hint[]>;
  readonly progress?: Progress;
}

/** The user of a lexicon. State that is cached for a reader is freed with it. */
export interface Reader {
  /** Other clients' units give no phrases. */
  readonly scope: ClientScope;
}

/**
 * The revisions to take no phrases from, as known at one revision: those of edited, deleted or other clients' units.
 */
interface Withdrawn {
  readonly revisions: Set<number>;
  at?: number;
}

interface Trained {
  readonly aligner: WordAligner;
  readonly model: Uint8Array;
  /** The revision that it was trained at. */
  readonly through: number;
  readonly shards: StoredShards<AlignedUnit, AlignedShard>;
  readonly withdrawn: WeakMap<Reader, Withdrawn>;
}

const LAYOUT = 4;
const UNITS_IN_SHARD = 16_384;
/** A larger memory trains on its newest units, and extracts phrases from those alone. Examples are aligned as they are used. */
const MAX_ALIGNED_UNITS = 200_000;
const GROWTH_BEFORE_TRAINING = 1.25;
/** A confirmation waits for the aligner to be trained again only while the memory is this small. */
const QUICK_TRAINING_UNITS = 500;

/**
 * The last revision that is too old to align. Each revision has at most one unit, so at least `MAX_ALIGNED_UNITS`
 * revisions follow it.
 */
export const lastUnalignedRevision = (units: number): number => Math.max(0, units - MAX_ALIGNED_UNITS);

/** What one update works with. */
export interface Work {
  readonly team: ThreadTeam;
  readonly coded?: CodedInEpoch;
}

/** The newest units, where indexing has just analysed them. */
export interface CodedInEpoch {
  /** The one that they were read in. In a later one, they may hold text that has been erased. */
  readonly epoch: number;
  /** Each starts where the one before it ends. */
  readonly parts: CodedUnits[];
}

/** An article that was only attached to its noun stays loose, so that a draft can take it or leave it. */
const firmLinks = (aligner: WordAligner, pair: AnalysedPair): WordLink[] =>
  aligner.align(pair).filter(({ attached }) => !attached);

/** A unit that waits for review, or is very long, keeps its place, but has no items to cut phrases from. */
function alignUnit({ revision, unit }: UnitRevision, aligner: WordAligner, sides: Record<Side, Analyzer>): AlignedUnit {
  const { id, status, source, target } = cleanUnit(unit);
  const pairOf = (ours: string, theirs: string): AnalysedPair => {
    return { source: sides.source.analyze(ours), target: sides.target.analyze(theirs) };
  };
  const isUsable = status !== "review" && Math.max(source.text.length, target.text.length) <= MAX_CHARACTERS;
  let pair = isUsable ? pairOf(source.text, target.text) : pairOf("", "");
  if (Math.max(pair.source.items.length, pair.target.items.length) > MAX_ITEMS) pair = pairOf("", "");
  const links = firmLinks(aligner, pair);
  const aligned = (side: Side) => alignedText(pair[side], sides[side].language, links, side);
  return { id, revision, source: aligned("source"), target: aligned("target") };
}

/** The word aligner of a memory and its aligned units, both stored with it. All in the memory's own direction. */
export class MemoryAlignment {
  readonly #store: CacheStore;
  readonly #options: AlignmentOptions;
  readonly #suffix: string;
  readonly #stamp: string;
  #trained: { readonly epoch: number; readonly result: Promise<Trained> } | undefined;
  #lexicons = new WeakMap<Reader, { from: Side; revision: number; lexicon: Lexicon }>();

  constructor(store: CacheStore, options: AlignmentOptions) {
    const analyzers = [options.source, options.target];
    this.#store = store;
    this.#options = options;
    this.#suffix = analyzers.some(({ hasUserRules }) => hasUserRules) ? options.ownRulesSuffix : "";
    this.#stamp = [MODEL_VERSION, ...analyzers.map(({ stamp }) => stamp)].join(" ");
  }

  /** Aligns the new units after a write. It first retrains if the memory has grown much. */
  async update(work: Work): Promise<void> {
    const { revision, epoch, units } = await this.#store.state();
    const { through } = await this.#current(work);
    const hasGrown = revision > Math.min(through * GROWTH_BEFORE_TRAINING, through + MAX_ALIGNED_UNITS);
    if (hasGrown) await this.#adopt(epoch, this.#train(epoch, work));
    const trained = await this.#current(work);
    const end = await trained.shards.end();
    const after = Math.max(end, lastUnalignedRevision(units));
    if (revision - after >= MIN_BULK_UNITS)
      await this.#alignInBulk(trained, await this.#codedAfter(after, epoch, work), end, epoch, work.team);
    await trained.shards.catchUp(this.#options.progress);
  }

  /** For a confirmation, which may follow somebody's import and must not start threads to do that import's work. */
  async updateQuickly(): Promise<void> {
    if ((await this.#store.state()).units > QUICK_TRAINING_UNITS)
      return (await this.#current()).shards.catchUp(this.#options.progress);
    return this.update({ team: new ThreadTeam() });
  }

  /** Units written since the training are aligned at once, by the model as it is. */
  async lexicon(from: Side, reader: Reader): Promise<Lexicon> {
    const revision = (await this.#store.state()).revision;
    const known = this.#lexicons.get(reader);
    if (known?.revision === revision && known.from === from) return known.lexicon;
    const trained = await this.#current();
    const { aligner, shards } = trained;
    const withdrawn = trained.withdrawn.get(reader) ?? { revisions: new Set() };
    trained.withdrawn.set(reader, withdrawn);
    const aligned = await shards.current(this.#options.progress);
    const after = withdrawn.at ?? (aligned[0]?.revisions[0] ?? 1) - 1;
    for (const ended of await this.#store.withdrawn(after, reader.scope)) withdrawn.revisions.add(ended);
    withdrawn.at = Math.max(after, revision);
    const turned = ({ source, target }: AnalysedPair): WordLink[] =>
      firmLinks(aligner, { source: target, target: source }).map((link) => ({
        ...link,
        source: link.target,
        target: link.source,
      }));
    const lexicon: Lexicon = {
      phrases: new PhraseTable(aligned, from, withdrawn.revisions),
      align: from === "source" ? (pair) => firmLinks(aligner, pair) : turned,
      affinity: (ours, theirs) => (from === "source" ? aligner.affinity(ours, theirs) : aligner.affinity(theirs, ours)),
    };
    this.#lexicons.set(reader, { from, revision, lexicon });
    return lexicon;
  }

  async #current(work?: Work): Promise<Trained> {
    const epoch = (await this.#store.state()).epoch;
    return this.#trained?.epoch === epoch ? this.#trained.result : this.#adopt(epoch, this.#loadOrTrain(epoch, work));
  }

  /** A failure is not remembered: the next call tries again. */
  async #adopt(epoch: number, result: Promise<Trained>): Promise<Trained> {
    this.#trained = { epoch, result };
    this.#lexicons = new WeakMap();
    try {
      return await result;
    } catch (error) {
      if (this.#trained?.result === result) this.#trained = undefined;
      throw error;
    }
  }

  async #loadOrTrain(epoch: number, work: Work | undefined): Promise<Trained> {
    const [part] = await this.#store.loadCache(`aligner${this.#suffix}`, this.#stamp);
    if (part) return this.#opened(part.bytes, part.through);
    return work ? this.#train(epoch, work) : withTeam((team) => this.#train(epoch, { team }));
  }

  /** Also aligns the units, since it has them analysed. */
  async #train(epoch: number, work: Work): Promise<Trained> {
    const { hints, progress } = this.#options;
    const units = await this.#codedAfter(lastUnalignedRevision((await this.#store.state()).units), epoch, work);
    const options = { hints: await hints(), progress };
    const bytes = (await WordAligner.trainInTeam(candidatesAmong(units), work.team, options)).toBytes();
    const { through } = units;
    await this.#store.saveCache(`aligner${this.#suffix}`, this.#stamp, { after: 0, through, bytes }, epoch);
    const trained = await this.#opened(bytes, through);
    await this.#alignInBulk(trained, units, 0, epoch, work.team);
    return trained;
  }

  #codedAfter(after: number, epoch: number, { team, coded }: Work): Promise<CodedUnits> {
    // The parts are taken out, so that they are freed once they have been joined.
    const known = coded?.epoch === epoch ? coded.parts.splice(0) : [];
    return codeUnits(this.#store, after, known, this.#options, team);
  }

  /** Adds the shards that follow the revision `end`. */
  async #alignInBulk({ model, shards }: Trained, units: CodedUnits, end: number, epoch: number, team: ThreadTeam) {
    const { stage, maxEntries } = shards.kind;
    const start = Math.max(end, units.after);
    for await (const part of alignedParts(units, model, { after: end, maxEntries }, team)) {
      await shards.add(part, epoch, { mayMerge: part.after === end, keeps: true });
      this.#options.progress?.(stage, part.through - start, units.through - start);
    }
  }

  async #opened(bytes: Uint8Array, through: number): Promise<Trained> {
    const aligner = WordAligner.fromBytes(bytes);
    const shards = new StoredShards(this.#store, {
      name: `aligned units${this.#suffix}`,
      stamp: `${LAYOUT} ${this.#stamp} ${digest(bytes)}`,
      stage: "Aligning words",
      maxEntries: UNITS_IN_SHARD,
      skipsThrough: lastUnalignedRevision((await this.#store.state()).units),
      entryOf: (revised) => alignUnit(revised, aligner, this.#options),
      build: AlignedShard.of,
      open: (stored) => new AlignedShard(stored),
    });
    return { aligner, model: bytes, through, shards, withdrawn: new WeakMap() };
  }
}
