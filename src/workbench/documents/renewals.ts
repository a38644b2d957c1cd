import { setImmediate } from "node:timers/promises";
import { ConflictError } from "../../model/problem.ts";
import type { Term } from "../../model/term.ts";
import type { Drafter } from "./drafter.ts";
import { Likely } from "./likely.ts";
import type { SegmentTable } from "./segment-table.ts";
import { type Entry, isUntouched } from "./types.ts";

/** After a confirmation, so many of the segments that the person will reach next are drafted first. */
const NEXT_FEW = 3;
/** A party's name may stand in a thousand segments. The farther ones take its new wording when they are reached. */
const MOST_WITH_TERM = 40;

/** When background work may use the thread. */
export interface Pace {
  /** Runs a piece of it, once the pieces of other documents that came first have ended. */
  inTurn<T>(work: () => Promise<T>): Promise<T>;
  /** Awaited before each step of a piece. */
  giveWay(): Promise<void>;
  /** Whether to draft again only what will surely change. */
  isCrowded(): boolean;
}

export interface RenewalOptions {
  /** Told where drafting in the background fails. Those segments keep the drafts that they have. */
  readonly onError?: (error: unknown) => void;
  readonly pace?: Pace;
}

const ALONE: Pace = { inTurn: (work) => work(), giveWay: () => setImmediate(), isCrowded: () => false };

const keysOf = (entries: readonly Entry[]): string[] => entries.map(({ key }) => key);

/** In the background, drafts segments again or, where a person has touched them, checks them again. */
export class Renewals {
  readonly #table: SegmentTable;
  readonly #drafter: Drafter;
  readonly #onError: ((error: unknown) => void) | undefined;
  readonly #pace: Pace;
  readonly #likely = new Likely();
  /** Keys, in the order of their turns. */
  #waiting = new Set<string>();
  #isStopped = false;
  #running: Promise<void> | undefined;

  constructor(table: SegmentTable, drafter: Drafter, { onError, pace = ALONE }: RenewalOptions) {
    this.#pace = pace;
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
      const inTurn = [...later, ...open.slice(0, open.length - later.length)];
      const withTerms = inTurn
        .filter(({ source, draft }) => draft && terms.some((term) => this.#likely.has(source.text, term)))
        .slice(0, MOST_WITH_TERM);
      const { sure, possible } = this.#likely.toGainFrom(entry.source.text, inTurn);
      if (this.#pace.isCrowded()) return keysOf([...sure, ...withTerms]);
      return keysOf([...later.slice(0, NEXT_FEW), ...sure, ...possible, ...withTerms]);
    });
  }

  afterAdding(term: Term): void {
    const side = term.source ? "source" : "target";
    this.#start(async () => {
      await this.#table.catchUp();
      return keysOf(this.#table.all.filter((entry) => this.#likely.has(entry[side].text, term[side])));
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

  /** The newest wishes come first: they concern where the person is now. */
  #start(wanted: () => Promise<readonly string[]>): void {
    const earlier = this.#running;
    const next = (): string | undefined => {
      const [key] = this.#waiting;
      if (key !== undefined) this.#waiting.delete(key);
      return key;
    };
    const run = async (): Promise<void> => {
      try {
        await this.#pace.giveWay();
        const keys = this.#isStopped ? [] : await wanted();
        if (!this.#isStopped) this.#waiting = new Set([...keys, ...this.#waiting]);
      } finally {
        await earlier;
      }
      while (this.#waiting.size > 0) await this.#pace.inTurn(() => this.#drafter.renewBatch(next, this.#pace.giveWay));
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
