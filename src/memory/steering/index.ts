// A model steered by the memory (engine/steering.ts). Each call brings its sentences' examples and a sample of the
// memory, all of which its scope may see, and the model keeps nothing of them. So clients stay apart by construction.
//
// examples.ts chooses the units, and keys.ts keeps what the model has read of them. This file also fits the trust.

import { setImmediate } from "node:timers/promises";
import type { ModelTranslator } from "../../engine/model-translator.ts";
import { indexByToken } from "../../engine/residuals.ts";
import type { SteeredRequests } from "../../engine/sentences.ts";
import type { Trust } from "../../engine/steering.ts";
import {
  type Continue,
  Priority,
  type Translator,
  type TranslatorOptions,
  type TranslatorRequest,
} from "../../engine/translator.ts";
import { DEFAULT_TRUST } from "../../engine/trust.ts";
import { inflectedForms } from "../../language/inflected-forms.ts";
import { type ClientScope, clientKey } from "../../model/client.ts";
import type { CacheStore } from "../../store/store.ts";
import { digest } from "../../util/digest.ts";
import { serialQueue } from "../../util/queue.ts";
import { type Example, type ExampleSources, Examples, textsOf } from "./examples.ts";
import { SLOTS, UNITS_IN_BACKGROUND, UnitKeyCache } from "./keys.ts";

/** The sample holds a worklist of 8,000 words whole. Four times as many units predicted 0.2 more tokens in a hundred. */
const SAMPLE = { size: 384, newest: 48 };
/** Trust is fitted on so many units, which have about a thousand tokens. With under half as many, it is the default. */
const HELD_OUT = 32;

/**
 * So many of a sentence's related units are read for its sake. Of the others, the model reads those of its document and
 * of the sample, and the rest count by their n-grams. Reading all takes nearly twice as long, and predicts under 0.2
 * more tokens in a hundred.
 */
const examplesRead = (related: number): number => Math.max(3, Math.ceil(related / 2));

/** They take a few milliseconds. */
const UNITS_LISTED_AT_ONCE = 256;

/** A store in a file answers at once, so work on it would not let a server's requests in by itself. */
const nextTurn = (): Promise<void> => setImmediate();

export interface SteeringSources extends ExampleSources {
  readonly caches: CacheStore;
  /** Ends the work in the background. Without it there is none, and every draft waits for the sample and the trust. */
  readonly background?: AbortSignal;
}

/** A value that holds at one state of the store. */
interface Stamped<T> {
  readonly epoch: number;
  readonly revision: number;
  readonly value: T;
}

interface Sample {
  /** By their texts. */
  readonly units: ReadonlyMap<string, Example>;
  /** Of those units that have been read. */
  readonly keys: Map<string, Uint8Array>;
  index?: Uint8Array;
}

/** A model as one scope has it. */
export class SteeredTranslator implements Translator {
  /** The caller finds the closest match. */
  readonly maxExamples = 1;
  readonly batchCharacters: number;
  readonly model: ModelTranslator;
  readonly #sources: SteeringSources;
  readonly #examples: Examples;
  readonly #keys: UnitKeyCache;
  #trust: Stamped<Trust | undefined> | undefined;
  #sample: Stamped<Sample> | undefined;
  /** The batches of a document are prepared one after another, so that no unit is read for two of them at once. */
  readonly #inTurn = serialQueue();
  #learning: Promise<void> | undefined;
  /** The units up to this revision have been read in the background. */
  #read = { epoch: 0, revision: 0 };

  constructor(model: ModelTranslator, sources: SteeringSources, scope: ClientScope) {
    this.model = model;
    this.batchCharacters = model.batchCharacters;
    this.#sources = sources;
    this.#examples = new Examples(sources, scope);
    this.#keys = new UnitKeyCache(model, this.#examples, { ...sources, isReversed: sources.own.isReversed });
  }

  async translate(requests: readonly TranslatorRequest[], options: TranslatorOptions = {}) {
    const { background } = this.#sources;
    const { signal, priority } = options;
    const prepare = () => this.steered(requests, options);
    const steered = await (priority === Priority.document ? this.#inTurn(prepare) : prepare());
    const answers = await this.model.translateSteered(steered, { signal, priority });
    // A failure here is met again by the next draft, which reports it.
    if (background) this.learn(background).catch(() => {});
    return answers;
  }

  /** The examples are found once, and the sentence is then continued with them at each key. */
  async continuing(request: TranslatorRequest): Promise<Continue> {
    const { requests, ...rest } = await this.steered([request]);
    const { background } = this.#sources;
    if (background) this.learn(background).catch(() => {});
    return async (prefix, maxTokens) => {
      const steered = { ...rest, requests: [{ ...requests[0]!, prefix, maxTokens }] };
      return (await this.model.translateSteered(steered, { priority: Priority.key }))[0]![0];
    };
  }

  /** The requests with all that the memory adds to them. */
  async steered(requests: readonly TranslatorRequest[], options: TranslatorOptions = {}): Promise<SteeredRequests> {
    const { analyzers, background, caches } = this.#sources;
    const { confirmed = [], signal, pause = nextTurn } = options;
    const ofDocument = await this.#examples.ofDocument(confirmed);
    const examples: Example[][] = [];
    for (const { source, examples: closest } of requests) {
      await pause();
      signal?.throwIfAborted();
      const related = closest ? await this.#examples.related(source, ofDocument) : [];
      const byTexts = new Map(related.map((one) => [textsOf(one), one]));
      for (const one of closest ?? [])
        byTexts.set(textsOf(one), { ...(byTexts.get(textsOf(one)) ?? one), isClosest: true });
      examples.push([...byTexts.values()]);
    }
    const isSteered = examples.some(({ length }) => length > 0);
    if (isSteered && !background) await this.#sampleIndex(options);
    const [units] = await Promise.all([
      this.#steeringUnits(requests, examples, options),
      isSteered && !background && this.#updateTrust(options),
    ]);
    const sample = isSteered ? await this.#sampleIndex() : undefined;
    const { language } = await analyzers.target();
    return {
      requests: requests.map(({ examples: _, required, ...request }, at) => ({
        ...request,
        required: required?.map((term) => ({ forms: inflectedForms(term.target, language), ...term })),
        units: units[at]!,
      })),
      sample,
      trust: this.#trust?.epoch === (await caches.state()).epoch ? this.#trust.value : undefined,
    };
  }

  expect(characters: number): void {
    this.model.expect(characters);
  }

  unknownCharacters(text: string): Promise<string[]> {
    return this.model.unknownCharacters(text);
  }

  /** Reads the sample, fits the trust, and reads the newest units before any sentence needs them. It gives way to drafts. */
  learn(signal?: AbortSignal): Promise<void> {
    this.#learning ??= this.#learn({ signal, priority: Priority.idle }).finally(() => {
      this.#learning = undefined;
    });
    return this.#learning;
  }

  async #learn(reading: TranslatorOptions): Promise<void> {
    const { own, caches } = this.#sources;
    await this.#sampleIndex(reading);
    await this.#updateTrust(reading);
    const { epoch, revision } = await caches.state();
    const known = this.#read.epoch === epoch ? this.#read.revision : 0;
    const ids: number[] = [];
    for await (const { unit } of own.store.since(known)) {
      if (this.#examples.allows(unit)) ids.push(unit.id);
      if (unit.id % UNITS_LISTED_AT_ONCE === 0) await nextTurn();
    }
    // They come in the order of their last change, so the last need not have the highest id.
    const highestId = ids.reduce((most, id) => Math.max(most, id), 0);
    const newest = ids.filter((id) => id > highestId - SLOTS).reverse();
    for (let from = 0; from < newest.length; from += UNITS_IN_BACKGROUND) {
      await nextTurn();
      reading.signal?.throwIfAborted();
      await this.#keys.read(await this.#examples.byId(newest.slice(from, from + UNITS_IN_BACKGROUND)), reading);
    }
    this.#read = { epoch, revision };
  }

  async #steeringUnits(sentences: readonly { source: string }[], examples: Example[][], reading: TranslatorOptions) {
    const keys = this.#keysOf(examples, reading);
    return this.#examples.steeringUnits(sentences, examples, keys, reading.pause ?? nextTurn);
  }

  /** For each sentence's examples, the keys of those that vote. That never depends on the other sentences. */
  async #keysOf(examples: Example[][], reading: TranslatorOptions): Promise<(Uint8Array | undefined)[][]> {
    const { units } = await this.#currentSample();
    const marked = examples.map((some) => some.map((one) => ({ ...one, isOfSample: units.has(textsOf(one)) })));
    const isRead = (one: Example, rank: number, all: Example[]) =>
      rank < examplesRead(all.length) || one.isClosest || one.isOfDocument || one.isOfSample;
    const keys = await this.#keys.read(
      marked.flatMap((some) => some.filter(isRead)),
      reading,
    );
    const unread = marked.flatMap((some) => some.filter((one, rank) => !isRead(one, rank, some)));
    // What has been read in the background costs nothing.
    const known = await this.#keys.stored(this.#sources.background ? unread : []);
    return marked.map((some) => some.map((one, rank) => (isRead(one, rank, some) ? keys : known).get(textsOf(one))));
  }

  async #currentSample(): Promise<Sample> {
    const { epoch, revision } = await this.#sources.caches.state();
    const known = this.#sample?.epoch === epoch ? this.#sample : undefined;
    if (known?.revision === revision) return known.value;
    const units = new Map((await this.#examples.sample(SAMPLE.size, SAMPLE)).map((unit) => [textsOf(unit), unit]));
    const keys = new Map([...(known?.value.keys ?? [])].filter(([texts]) => units.has(texts)));
    this.#sample = { epoch, revision, value: { units, keys } };
    return this.#sample.value;
  }

  /** The sample as the memory is now. With no `reading`, it has only the units that have been read. */
  async #sampleIndex(reading?: TranslatorOptions): Promise<Uint8Array> {
    const sample = await this.#currentSample();
    const { units, keys } = sample;
    if (sample.index && (keys.size === units.size || !reading)) return sample.index;
    const unread = [...units].flatMap(([texts, unit]) => (keys.has(texts) ? [] : unit));
    const added = await (reading ? this.#keys.read(unread, reading) : this.#keys.stored(unread));
    await nextTurn();
    for (const [texts, bytes] of added) keys.set(texts, bytes);
    sample.index = indexByToken([...units.keys()].flatMap((texts) => keys.get(texts) ?? []));
    return sample.index;
  }

  async #updateTrust(reading: TranslatorOptions): Promise<void> {
    const { revision, epoch } = await this.#sources.caches.state();
    if (this.#trust?.revision !== revision)
      this.#trust = { revision, epoch, value: await this.#fitted(epoch, reading) };
  }

  async #fitted(epoch: number, reading: TranslatorOptions): Promise<Trust | undefined> {
    const { caches } = this.#sources;
    await nextTurn();
    const heldOut = await this.#examples.sample(HELD_OUT, { isStable: true });
    if (heldOut.length < HELD_OUT / 2) return undefined;
    const client = digest(clientKey(this.#examples.scope.client) ?? "", "base64");
    const name = this.#keys.cacheName(`trust ${client}`, [DEFAULT_TRUST, ...heldOut.map(textsOf)].join());
    const [part] = await caches.loadCache(...name);
    if (part) return JSON.parse(Buffer.from(part.bytes).toString());

    // A sentence to translate is from a new document, so a unit is held out with its document, where there are others.
    const hasDocuments = new Set(heldOut.map(({ document }) => document)).size > 1;
    const examples: Example[][] = [];
    for (const unit of heldOut) {
      await nextTurn();
      examples.push(await this.#examples.heldOutFrom(unit, hasDocuments));
    }
    const units = await this.#steeringUnits(heldOut, examples, reading);
    const others = [...(await this.#currentSample()).units.values()].filter(
      ({ source }) => !heldOut.some((unit) => unit.source === source),
    );
    const keys = await this.#keys.read(others, reading);
    const sample = indexByToken(others.map((unit) => keys.get(textsOf(unit))!));
    const withExamples = heldOut.map(({ source, target }, at) => ({ source, target, examples: units[at]! }));
    const trust = await this.model.fitTrust(
      { units: withExamples, sample },
      { signal: reading.signal, priority: reading.priority },
    );
    await caches.saveCache(...name, { after: 0, through: 1, bytes: Buffer.from(JSON.stringify(trust)) }, epoch);
    return trust;
  }
}
