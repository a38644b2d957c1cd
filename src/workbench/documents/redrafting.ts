// Drafts a document's segments again in the background. Drafting all of them after each confirmation would take too
// long, so those that are likely to change are picked by the overlap of their word stems with the new unit.
import { setImmediate } from "node:timers/promises";
import { ConflictError } from "../../model/problem.ts";
import { isSure } from "../../model/suggestion.ts";
import type { Term } from "../../model/term.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { Drafter } from "./drafter.ts";
import type { SegmentTable } from "./segment-table.ts";
import { isUntouched, type SegmentRecord } from "./types.ts";

const STEM_LETTERS = 5;
/** A segment that shares this much with a new unit will most likely have it as its example. */
const VERY_CLOSE = 0.75;
const MOST_VERY_CLOSE = 300;
/** One that shares this much may have it as an example or a skeleton. Others can only gain a phrase. */
const CLOSE = 0.35;
/** Of each of those two kinds. The rest are drafted when a person reaches them. */
const MOST_OTHERS = 8;
const CACHED_CHARACTERS = 4_000_000;

/** Rough, so that a whole document can be scored in a few milliseconds. */
const stemsIn = (text: string): string[] =>
  plainWords(text).map((word) => (/\d/.test(word) ? "0" : word.slice(0, STEM_LETTERS)));

/** Finds the segments of a document that a new unit or term is likely to change. */
class AffectedSegments {
  readonly #stemsOf = cachedByWord(stemsIn, CACHED_CHARACTERS, (text) => text.length + 20);

  /** Those of `candidates` that a translation of this source may improve, the likeliest first. */
  byUnit(source: string, candidates: readonly SegmentRecord[]): Record<"sure" | "possible", SegmentRecord[]> {
    const stems = this.#stemsOf(source);
    const known = new Set(stems);
    const pairs = new Set(stems.map((stem, at) => `${stems[at - 1]} ${stem}`).slice(1));
    const scored = candidates.map((entry) => {
      const own = this.#stemsOf(entry.source.text);
      const shared = own.filter((stem) => known.has(stem)).length;
      const share = entry.source.text === source ? 2 : shared / Math.max(own.length, stems.length, 1);
      return { entry, own, shared, share };
    });
    const close = scored.filter(({ share }) => share >= CLOSE).sort((a, b) => b.share - a.share);
    const repetitions = close.filter(({ share }) => share > 1).length;
    const veryClose = close.filter(({ share }) => share >= VERY_CLOSE).length;
    const taken = Math.min(veryClose, repetitions + MOST_VERY_CLOSE);
    const withPhrase: SegmentRecord[] = [];
    for (const { entry, own, shared, share } of scored) {
      const isSureDraft = entry.state === "draft" && isSure(entry);
      if (withPhrase.length === MOST_OTHERS) break;
      if (share >= CLOSE || shared < 2 || isSureDraft) continue;
      if (own.some((stem, at) => pairs.has(`${own[at - 1]} ${stem}`))) withPhrase.push(entry);
    }
    const ranked = close.map(({ entry }) => entry);
    return { sure: ranked.slice(0, taken), possible: [...ranked.slice(taken, taken + MOST_OTHERS), ...withPhrase] };
  }

  /** Whether a text seems to have all these words, in any inflection. */
  has(text: string, words: string): boolean {
    const own = this.#stemsOf(text);
    const roots = stemsIn(words).map((stem) => stem.slice(0, Math.max(3, stem.length - 1)));
    return roots.length > 0 && roots.every((root) => own.some((stem) => stem.startsWith(root)));
  }
}

/** After a confirmation, so many of the segments that the person will reach next are drafted first. */
const NEXT_FEW = 3;
/** A party's name may stand in a thousand segments. The farther ones take its new wording when they are reached. */
const MOST_WITH_TERM = 40;

/** When background work may use the thread. */
export interface Scheduler {
  /** Runs a batch, once the batches of other documents that came first have ended. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  /** The same for the engine's batches, which the others never wait for. */
  inEngineTurn<T>(work: () => Promise<T>): Promise<T>;
  /** Awaited before each step of a batch. */
  yieldToRequests(): Promise<void>;
  /** Whether to draft again only what will surely change. */
  isUnderLoad(): boolean;
}

export interface RedraftOptions {
  /** Told where drafting in the background fails. Those segments keep the drafts that they have. */
  readonly onError?: (error: unknown) => void;
  readonly scheduler?: Scheduler;
}

export const IMMEDIATE: Scheduler = {
  inTurn: (work) => work(),
  inEngineTurn: (work) => work(),
  yieldToRequests: () => setImmediate(),
  isUnderLoad: () => false,
};

interface QueueOptions extends RedraftOptions {
  readonly scheduler: Scheduler;
  /** Told of the segments in which a term has a new translation. */
  onNewTerm(keys: readonly string[]): void;
}

const keysOf = (entries: readonly SegmentRecord[]): string[] => entries.map(({ key }) => key);

/** In the background, drafts segments again or, where a person has touched them, checks them again. */
export class RedraftQueue {
  readonly #table: SegmentTable;
  readonly #drafter: Drafter;
  readonly #onError: ((error: unknown) => void) | undefined;
  readonly #scheduler: Scheduler;
  readonly #onNewTerm: QueueOptions["onNewTerm"];
  readonly #affected = new AffectedSegments();
  /** Keys, in the order of their turns. */
  #waiting = new Set<string>();
  #isStopped = false;
  #running: Promise<void> | undefined;

  constructor(table: SegmentTable, drafter: Drafter, { onError, scheduler, onNewTerm }: QueueOptions) {
    this.#onNewTerm = onNewTerm;
    this.#scheduler = scheduler;
    this.#table = table;
    this.#drafter = drafter;
    this.#onError = onError;
  }

  /** How many segments wait; never 0 while any work is going on. */
  get waiting(): number {
    return this.#running ? Math.max(1, this.#waiting.size) : 0;
  }

  add(keys: readonly string[]): void {
    this.#start(async () => keys);
  }

  /** The untouched segments that a confirmed one is likely to change, later ones before earlier ones. */
  afterConfirming(key: string): void {
    this.#start(async () => {
      const entry = this.#table.find(key);
      if (!entry) return [];
      const terms = await this.#drafter.learnFrom(entry);
      const open = this.#table.all.filter(isUntouched);
      const later = open.filter(({ order }) => order > entry.order);
      const inOrder = [...later, ...open.slice(0, open.length - later.length)];
      const allWithTerms = inOrder.filter(
        ({ source, draft }) => draft && terms.some((term) => this.#affected.has(source.text, term)),
      );
      this.#onNewTerm(keysOf(allWithTerms));
      const withTerms = allWithTerms.slice(0, MOST_WITH_TERM);
      const { sure, possible } = this.#affected.byUnit(entry.source.text, inOrder);
      if (this.#scheduler.isUnderLoad()) return keysOf([...sure, ...withTerms]);
      return keysOf([...later.slice(0, NEXT_FEW), ...sure, ...possible, ...withTerms]);
    });
  }

  afterAdding(term: Term): void {
    const side = term.source ? "source" : "target";
    this.#start(async () => {
      await this.#table.catchUp();
      const keys = keysOf(this.#table.all.filter((entry) => this.#affected.has(entry[side].text, term[side])));
      this.#onNewTerm(keys);
      return keys;
    });
  }

  async idle(): Promise<void> {
    while (this.#running) await this.#running;
  }

  /** Gives up what still waits, for good. */
  stop(): Promise<void> {
    this.#isStopped = true;
    this.#waiting.clear();
    return this.idle();
  }

  /** The newest keys come first: they concern where the person is now. */
  #start(wanted: () => Promise<readonly string[]>): void {
    const earlier = this.#running;
    const next = (): string | undefined => {
      const [key] = this.#waiting;
      if (key !== undefined) this.#waiting.delete(key);
      return key;
    };
    const run = async (): Promise<void> => {
      try {
        await this.#scheduler.yieldToRequests();
        const keys = this.#isStopped ? [] : await wanted();
        if (!this.#isStopped) this.#waiting = new Set([...keys, ...this.#waiting]);
      } finally {
        await earlier;
      }
      while (this.#waiting.size > 0)
        await this.#scheduler.inTurn(() => this.#drafter.refreshBatch(next, this.#scheduler.yieldToRequests));
    };
    const running: Promise<void> = run()
      .catch((error) => {
        this.#waiting.clear();
        if (!(error instanceof ConflictError)) this.#onError?.(error);
      })
      .finally(() => {
        if (this.#running === running) this.#running = undefined;
      });
    this.#running = running;
  }
}
