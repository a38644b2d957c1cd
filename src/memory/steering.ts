// A model steered by the memory (engine/steering.ts). Each sentence is sent to it with its own few examples, all of
// which its scope may see, and the model keeps nothing of them. So clients stay apart by construction.
//
// Two things are learned, and both are caches in the store, which an erasure drops with all the others: the keys of each
// unit that has been an example, and each scope's trust.
import type { MemoryAlignment } from "../align/memory-alignment.ts";
import { relevanceOf } from "../align/relevance.ts";
import { KEYS_VERSION } from "../engine/datastore.ts";
import type { ModelTranslator } from "../engine/model-translator.ts";
import type { SteeringUnit, Trust } from "../engine/steering.ts";
import type { ExampleUnit, Translator, TranslatorOptions, TranslatorRequest } from "../engine/translator.ts";
import { inflectedForms } from "../language/inflected-forms.ts";
import { cleanText } from "../model/clean-text.ts";
import { type ClientScope, clientKey, isVisible } from "../model/client.ts";
import type { Unit } from "../model/unit.ts";
import { plainWords } from "../model/words.ts";
import { type Candidate, RelatedUnits } from "../search/related.ts";
import type { CacheStore } from "../store/store.ts";
import { cachedByWord } from "../util/cache.ts";
import { digest } from "../util/digest.ts";
import { highest } from "../util/lists.ts";
import type { IndexedStore, IndexOptions } from "./indexes.ts";
import { Reference } from "./reference.ts";

/** The examples of a sentence. Each takes reading, and 16 saved only 0.2 more words in a hundred on held-out sentences. */
const EXAMPLES = 10;
/** So many of them are the closest matches, which the caller finds. */
const CLOSEST = 1;
/** How much more a unit of the document is worth as an example. Chosen, not fitted. */
const DOCUMENT_WEIGHT = 1.5;
/** The cache is direct-mapped by the unit's id. At some 3 kB a unit, it stays near 100 MB at the most. */
const SLOTS = 0x8000;
/** The model is busy with so many units for a fraction of a second, which is what a person's request may wait. */
const UNITS_IN_BACKGROUND = 16;
/** Otherwise so many are read between two reports of progress. */
const UNITS_AT_ONCE = 256;

/** Trust is fitted on so many units, which have about a thousand tokens. With under half as many, it is the default. */
const HELD_OUT = 32;
const HELD_OUT_WORDS = { least: 4, most: 50 };
/** It is fitted again when the memory has grown by this factor. */
const GROWTH = 1.25;

export interface SteeringSources extends IndexOptions {
  readonly own: IndexedStore;
  readonly references: readonly Reference[];
  readonly alignment: () => Promise<MemoryAlignment>;
  readonly caches: CacheStore;
  /** Ends the work in the background. Without it there is none, and every draft waits for the trust. */
  readonly background?: AbortSignal;
}

interface Example extends ExampleUnit {
  readonly isOfDocument?: boolean;
}

const exampleOf = ({ id, source, target }: Unit): Example => ({
  id,
  source: cleanText(source.text),
  target: cleanText(target.text),
});

const textsOf = ({ source, target }: Example): string => JSON.stringify([source, target]);

/** A model as one scope has it. */
export class SteeredTranslator implements Translator {
  readonly maxExamples = CLOSEST;
  readonly model: ModelTranslator;
  readonly scope: ClientScope;
  readonly #sources: SteeringSources;
  #trust: { readonly revision: number; readonly epoch: number; readonly value: Trust | undefined } | undefined;
  #learning: Promise<void> | undefined;
  /** The units up to this revision have been read in the background. */
  #read = { epoch: 0, revision: 0 };

  constructor(model: ModelTranslator, sources: SteeringSources, scope: ClientScope) {
    this.model = model;
    this.#sources = sources;
    this.scope = scope;
  }

  async translate(requests: readonly TranslatorRequest[], { confirmed = [], signal }: TranslatorOptions = {}) {
    const { own, analyzers, background } = this.#sources;
    const { encoder } = await own.lemmaIndex();
    const ofDocument = confirmed.toReversed().map((unit) => ({
      unit: { ...unit, isOfDocument: true },
      tokens: encoder.encode(unit.source).tokens,
      weight: DOCUMENT_WEIGHT,
    }));
    const examples: Example[][] = [];
    for (const { source, examples: closest } of requests) {
      const related = closest ? await this.#related(source, ofDocument) : [];
      const others = (closest ?? []).filter((one) => !related.some((other) => textsOf(other) === textsOf(one)));
      examples.push([...related, ...others]);
    }
    const units = await this.#steeringUnits(requests, examples, await this.#keysOf(examples.flat(), signal));
    if (!background && units.some(({ length }) => length > 0)) await this.#updateTrust(signal);
    const { language } = await analyzers.target();
    const steered = requests.map(({ examples: _, required, ...request }, at) => ({
      ...request,
      required: required?.map((term) => ({ forms: inflectedForms(term.target, language), ...term })),
      units: units[at]!,
    }));
    const { epoch } = await this.#sources.caches.state();
    const trust = this.#trust?.epoch === epoch ? this.#trust.value : undefined;
    const answers = await this.model.translateSteered({ requests: steered, trust }, { signal });
    // A failure here is met again by the next draft, which reports it.
    if (background) this.learn(background).catch(() => {});
    return answers;
  }

  unknownCharacters(text: string): Promise<string[]> {
    return this.model.unknownCharacters(text);
  }

  /** Fits the trust, and reads the newest units before any sentence needs them. It gives way to drafts. */
  learn(signal?: AbortSignal): Promise<void> {
    this.#learning ??= this.#learn(signal).finally(() => {
      this.#learning = undefined;
    });
    return this.#learning;
  }

  async #learn(signal?: AbortSignal): Promise<void> {
    const { own, caches } = this.#sources;
    await this.#updateTrust(signal, true);
    const { epoch, revision } = await caches.state();
    const known = this.#read.epoch === epoch ? this.#read.revision : 0;
    const ids: number[] = [];
    for await (const { unit } of own.store.since(known)) if (this.#isExample(unit)) ids.push(unit.id);
    const newest = ids.filter((id) => id > ids.at(-1)! - SLOTS).reverse();
    for (let from = 0; from < newest.length; from += UNITS_IN_BACKGROUND)
      await this.#keysOf(await this.#examplesById(newest.slice(from, from + UNITS_IN_BACKGROUND)), signal, true);
    this.#read = { epoch, revision };
  }

  #isExample(unit: Unit): boolean {
    return unit.status === "confirmed" && isVisible(this.scope, unit);
  }

  async #examplesById(ids: readonly number[]): Promise<Example[]> {
    const { own } = this.#sources;
    const units = (await own.store.getMany(ids)).filter((unit) => this.#isExample(unit));
    return units.map((unit) => exampleOf(own.oriented(unit)));
  }

  async #related(text: string, given: readonly Candidate<Example>[], isWanted = (_: Unit) => true): Promise<Example[]> {
    const { own, references } = this.#sources;
    const candidates = [...given];
    const queries: RelatedUnits[] = [];
    for (const store of [own, ...references]) {
      const index = await store.lemmaIndex();
      const query = new RelatedUnits(index, await index.shards(), text);
      const reference = store instanceof Reference ? { reference: store.path } : {};
      for (const { unit, ...rest } of await query.candidates((one) => this.#isExample(one) && isWanted(one)))
        candidates.push({ ...rest, unit: { ...exampleOf(store.oriented(unit)), ...reference } });
      queries.push(query);
    }
    // The largest memory knows best which words are rare.
    return queries.sort((a, b) => b.size - a.size)[0]!.choose(candidates, EXAMPLES);
  }

  /** By their texts. Only the keys of the store's own units are kept in it. Any other text would escape its owner's erasure. */
  async #keysOf(
    examples: readonly Example[],
    signal?: AbortSignal,
    givesWay = false,
  ): Promise<Map<string, Uint8Array>> {
    const { caches, progress } = this.#sources;
    const { epoch } = await caches.state();
    const distinct = new Map(examples.map((example) => [textsOf(example), example]));
    const ids = new Set(examples.flatMap(({ id, reference }) => (reference ? [] : id)));
    const stored = new Map((await this.#examplesById([...ids])).map((unit) => [textsOf(unit), unit.id]));
    const slotOf = (texts: string) => this.#cacheName(`keys ${stored.get(texts)! % SLOTS}`, texts);

    const keys = new Map<string, Uint8Array>();
    for (const texts of stored.keys()) {
      const [part] = await caches.loadCache(...slotOf(texts));
      if (part) keys.set(texts, part.bytes);
    }
    const missing = [...distinct.values()]
      .filter((example) => !keys.has(textsOf(example)))
      .sort((a, b) => a.target.length - b.target.length);
    const size = givesWay ? UNITS_IN_BACKGROUND : UNITS_AT_ONCE;
    for (let from = 0; from < missing.length; from += size) {
      if (givesWay) await this.model.idle();
      else if (missing.length > size) progress?.("Reading examples", from, missing.length);
      const some = missing.slice(from, from + size);
      for (const [at, bytes] of (await this.model.encodeUnits(some, { signal })).entries()) {
        const texts = textsOf(some[at]!);
        keys.set(texts, bytes);
        if (stored.has(texts)) await caches.saveCache(...slotOf(texts), { after: 0, through: 1, bytes }, epoch);
      }
    }
    return keys;
  }

  /** Each sentence's examples as the model needs them. */
  async #steeringUnits(
    sentences: readonly { readonly source: string }[],
    examples: readonly Example[][],
    keys: ReadonlyMap<string, Uint8Array>,
  ): Promise<SteeringUnit[][]> {
    const { own, analyzers, alignment } = this.#sources;
    const [ours, theirs] = await Promise.all([analyzers.source(), analyzers.target()]);
    const lexicon = await (await alignment()).lexicon(own.isReversed ? "target" : "source", this);
    const aligned = cachedByWord((texts) => {
      const [source, target] = JSON.parse(texts);
      const pair = { source: ours.analyze(source), target: theirs.analyze(target) };
      return { pair, links: lexicon.align(pair) };
    });
    return sentences.map((sentence, at) =>
      examples[at]!.map((example) => {
        const { id, reference, source, target, isOfDocument } = example;
        const { pair, links } = aligned(textsOf(example));
        const relevance = relevanceOf(pair, links, ours.analyze(sentence.source), ours.language);
        return {
          source,
          target,
          isOfDocument,
          relevance,
          keys: keys.get(textsOf(example))!,
          ...(!reference && { id }),
        };
      }),
    );
  }

  /** The name of a cache, and the stamp that it has when this model has made it from these texts. */
  #cacheName(kind: string, texts: string): [name: string, stamp: string] {
    const direction = this.#sources.own.isReversed ? "reversed " : "";
    return [`steering ${direction}${kind}`, digest(`${KEYS_VERSION} ${this.model.id} ${texts}`, "base64")];
  }

  /** A sample that stays the same until the memory has grown: the units whose ids hash lowest, of those up to a step. */
  async #heldOut(): Promise<Unit[]> {
    const { own } = this.#sources;
    const shards = await (await own.lemmaIndex()).shards();
    const ids = [...new Set(shards.flatMap((shard) => shard.ids()))];
    const step = GROWTH ** Math.floor(Math.log(ids[highest(ids, 1)[0]!] ?? 1) / Math.log(GROWTH));
    const ranks = ids.map((id) => (id <= step ? Math.imul(id, 0x9e3779b1) : Number.NEGATIVE_INFINITY));
    const sample = highest(ranks, 16 * HELD_OUT).map((at) => ids[at]!);
    const units = new Map((await own.store.getMany(sample)).map((unit) => [unit.id, own.oriented(unit)]));
    const isFit = (unit: Unit): boolean => {
      const words = plainWords(unit.source.text).length;
      return this.#isExample(unit) && words >= HELD_OUT_WORDS.least && words <= HELD_OUT_WORDS.most;
    };
    return sample
      .flatMap((id) => units.get(id) ?? [])
      .filter(isFit)
      .slice(0, HELD_OUT);
  }

  async #updateTrust(signal?: AbortSignal, givesWay = false): Promise<void> {
    const { revision, epoch } = await this.#sources.caches.state();
    if (this.#trust?.revision !== revision)
      this.#trust = { revision, epoch, value: await this.#fitted(epoch, signal, givesWay) };
  }

  async #fitted(epoch: number, signal?: AbortSignal, givesWay = false): Promise<Trust | undefined> {
    const { own, caches } = this.#sources;
    const units = await this.#heldOut();
    if (units.length < HELD_OUT / 2) return undefined;
    const heldOut = units.map(exampleOf);
    const name = this.#cacheName(
      `trust ${digest(clientKey(this.scope.client) ?? "", "base64")}`,
      heldOut.map(textsOf).join(),
    );
    const [part] = await caches.loadCache(...name);
    if (part) return JSON.parse(Buffer.from(part.bytes).toString());

    // A sentence to translate is from a new document, so a unit is held out with its document, where there are others.
    const hasDocuments = new Set(units.map(({ document }) => document)).size > 1;
    const examples: Example[][] = [];
    for (const { source, document } of units) {
      const isOther = (unit: Unit): boolean =>
        own.oriented(unit).source.text !== source.text && !(hasDocuments && document && unit.document === document);
      examples.push(await this.#related(source.text, [], isOther));
    }
    const withKeys = await this.#steeringUnits(
      heldOut,
      examples,
      await this.#keysOf(examples.flat(), signal, givesWay),
    );
    if (givesWay) await this.model.idle();
    const trust = await this.model.fitTrust(
      heldOut.map((unit, at) => ({ ...unit, units: withKeys[at]! })),
      { signal },
    );
    await caches.saveCache(...name, { after: 0, through: 1, bytes: Buffer.from(JSON.stringify(trust)) }, epoch);
    return trust;
  }
}
