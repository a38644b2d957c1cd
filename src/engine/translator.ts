// What drafting asks of an engine, whether it is a model in this program or a server. A translator is never trusted:
// draft/neural/ prepares what it reads, and checks what it writes.
import type { Message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Span } from "../model/segment.ts";
import type { Example, MachineWord } from "../model/suggestion.ts";
import type { TextPair } from "./decode.ts";

/** A unit of the memory, in the direction of the work. */
export type ExampleUnit = Omit<Example, "score">;

export interface RequiredTerm {
  /** As the sentence has it. */
  readonly source: string;
  /** In its dictionary form. The translator may inflect it. */
  readonly target: string;
  /** The target's other forms, where they are known. */
  readonly forms?: readonly string[];
}

export interface TranslatorRequest {
  /** One sentence or part of one, as clean text. */
  readonly source: string;
  /** The text that the translation must start with. */
  readonly prefix?: string;
  /** The closest units that the client may see, closest first. A request without them is not to be steered. */
  readonly examples?: readonly Example[];
  readonly required?: readonly RequiredTerm[];
  /** Words and phrases that the translation must not have. */
  readonly forbidden?: readonly string[];
  /** The source of the sentence before it in its document. */
  readonly before?: string;
}

/** What the work is for, the most urgent first. A model holds up its other work for it. */
export const Priority = { key: 0, segment: 1, check: 2, document: 3, idle: 4 } as const;
export type Priority = (typeof Priority)[keyof typeof Priority];

export interface TranslatorOptions {
  /** What a person has confirmed in the document of these sentences. */
  readonly confirmed?: readonly ExampleUnit[];
  readonly signal?: AbortSignal;
  /** @internal By default a few segments are taken to be waited for, and more to be a document. */
  readonly priority?: Priority;
  /** @internal Is awaited before each segment's share of the work in this thread, so that a server can answer meanwhile. */
  readonly pause?: () => Promise<void>;
}

export interface Hypothesis {
  /** Starts with the request's prefix. */
  readonly text: string;
  /** It reached a limit of length before its end. */
  readonly isCutOff?: boolean;
  /** Its words, in order, where the engine knows something of them. */
  readonly words?: readonly MachineWord[];
  /** Why there is no text, where the engine works but would not translate this. */
  readonly refusal?: Message;
}

/** An engine stopped working in the middle of a batch. */
export class InterruptedError extends PrecedentError {
  /** What it had translated by then. */
  readonly answers: Hypothesis[][];

  constructor(reason: Message, answers: Hypothesis[][]) {
    super(reason);
    this.answers = answers;
  }
}

/** The likeliest way to go on from a prefix, by at most so many tokens. */
export type Continue = (prefix: string, maxTokens: number) => Promise<Hypothesis | undefined>;

export interface Translator {
  /** How many of the closest units it can use for a sentence. */
  readonly maxExamples: number;
  /** @internal It works best on batches of so many characters, several at a time. By default it gets one of all. */
  readonly batchCharacters?: number;
  /** It copes with numbering, capitals, addresses and several sentences, so a segment is first given to it as it is. */
  readonly readsAnyText?: boolean;
  /**
   * The hypotheses for each request, best first; none for one that it cannot translate. A large batch is much faster
   * than its requests one by one. A `PrecedentError` means that the engine has stopped working.
   */
  translate(requests: readonly TranslatorRequest[], options?: TranslatorOptions): Promise<Hypothesis[][]>;
  /** @internal It is about to get so many characters, and may start meanwhile. */
  expect?(characters: number): void;
  /** Prepares one sentence for being continued at each key. An engine that is too slow for that lacks it. */
  continuing?(request: TranslatorRequest): Promise<Continue | undefined>;
  /** Those of a text's characters that it cannot read, and the marks that it cannot write. By default there are none. */
  unknownCharacters?(text: string): Promise<string[]>;
  /**
   * The log probability of each target, given its source; null for a pair that is too long. A server has no such
   * method, since chat protocols do not score a given text.
   */
  likelihoods?(pairs: readonly TextPair[], options?: TranslatorOptions): Promise<(number | null)[]>;
  close?(): Promise<void>;
}

/** The runs of a text between its spaces. */
export const wordSpans = (text: string): Span[] =>
  [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }));

/** The size of equal batches of up to so many characters: of one, or of an even number, which two processes share well. */
export const batchSize = (characters: number, most = Number.POSITIVE_INFINITY): number =>
  characters <= most ? most : characters / (2 * Math.ceil(characters / most / 2));
