// Which of a memory's units steer a model: a sentence's examples, and a sample of them all. A scope sees only its own.
import type { MemoryAlignment } from "../../align/memory-alignment.ts";
import { relevanceOf } from "../../align/relevance.ts";
import type { SteeringUnit } from "../../engine/steering.ts";
import type { ExampleUnit } from "../../engine/translator.ts";
import { cleanText } from "../../model/clean-text.ts";
import { type ClientScope, isVisible } from "../../model/client.ts";
import type { Unit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { type Candidate, RelatedUnits } from "../../search/related.ts";
import { cachedByWord } from "../../util/cache.ts";
import { hashInteger } from "../../util/hash.ts";
import { highest } from "../../util/lists.ts";
import type { IndexedStore, IndexOptions } from "../indexes.ts";
import { Reference } from "../reference.ts";

/** Beside the sample, twice as many predicted only 0.2 more tokens in a hundred. */
const examplesFor = (text: string): number => Math.min(10, 4 + Math.floor(plainWords(text).length / 8));
/** How much more a unit of the document is worth as an example. Chosen, not fitted. */
const DOCUMENT_WEIGHT = 1.5;

const NAMED: ReadonlySet<string> = new Set(["person", "company"]);

/** A sample has sentences of this length, in words. */
const SAMPLE_WORDS = { least: 3, most: 60 };
/** Where most units are hidden, a sample is sought among so many. */
const DEEPEST = 16_384;
/** A stable sample changes when the memory has grown by this factor. */
const GROWTH = 1.25;

export interface ExampleSources extends IndexOptions {
  readonly own: IndexedStore;
  readonly references: readonly Reference[];
  readonly alignment: () => Promise<MemoryAlignment>;
}

export interface Example extends ExampleUnit {
  readonly document?: string | null;
  readonly isOfDocument?: boolean;
  readonly isClosest?: boolean;
  readonly isOfSample?: boolean;
}

const exampleOf = ({ id, source, target, document }: Unit): Example => ({
  id,
  source: cleanText(source.text),
  target: cleanText(target.text),
  document,
});

export const textsOf = ({ source, target }: Example): string => JSON.stringify([source, target]);

export class Examples {
  readonly scope: ClientScope;
  readonly #sources: ExampleSources;

  constructor(sources: ExampleSources, scope: ClientScope) {
    this.#sources = sources;
    this.scope = scope;
  }

  allows(unit: Unit): boolean {
    return unit.status === "confirmed" && isVisible(this.scope, unit);
  }

  /** Those of the memory's own units that may be examples. */
  async byId(ids: readonly number[]): Promise<Example[]> {
    const { own } = this.#sources;
    const units = new Map((await own.store.getMany(ids)).map((unit) => [unit.id, unit]));
    const allowed = ids.flatMap((id) => units.get(id) ?? []).filter((unit) => this.allows(unit));
    return allowed.map((unit) => exampleOf(own.oriented(unit)));
  }

  /** What a person has confirmed in a document, to be chosen among before the memory's other units. */
  async ofDocument(confirmed: readonly ExampleUnit[]): Promise<Candidate<Example>[]> {
    const { encoder } = await this.#sources.own.lemmaIndex();
    return confirmed.toReversed().map((unit) => ({
      unit: { ...unit, isOfDocument: true },
      tokens: encoder.encode(unit.source).tokens,
      weight: DOCUMENT_WEIGHT,
    }));
  }

  async related(text: string, given: readonly Candidate<Example>[], isWanted = (_: Unit) => true): Promise<Example[]> {
    const { own, references } = this.#sources;
    const candidates = [...given];
    const queries: RelatedUnits[] = [];
    for (const store of [own, ...references]) {
      const index = await store.lemmaIndex();
      const query = new RelatedUnits(index, await index.shards(), text);
      const reference = store instanceof Reference ? { reference: store.path } : {};
      for (const { unit, ...rest } of await query.candidates((one) => this.allows(one) && isWanted(one)))
        candidates.push({ ...rest, unit: { ...exampleOf(store.oriented(unit)), ...reference } });
      queries.push(query);
    }
    // The largest memory knows best which words are rare.
    return queries.sort((a, b) => b.size - a.size)[0]!.choose(candidates, examplesFor(text));
  }

  /** The examples of one of the memory's own units, as if its document, or else its sentence, were new. */
  heldOutFrom({ source, document }: Example, byDocument: boolean): Promise<Example[]> {
    const { own } = this.#sources;
    const isOther = (unit: Unit): boolean =>
      cleanText(own.oriented(unit).source.text) !== source && !(byDocument && document && unit.document === document);
    return this.related(source, [], isOther);
  }

  /**
   * The newest units, and those whose ids hash lowest, so that a new unit seldom displaces one. A stable sample is
   * taken as the memory was when it last had grown by a step.
   */
  async sample(size: number, { newest = 0, isStable = false } = {}): Promise<Example[]> {
    const shards = await (await this.#sources.own.lemmaIndex()).shards();
    const all = [...new Set(shards.flatMap((shard) => shard.ids()))];
    const latest = highest(all, Math.max(1, newest)).map((at) => all[at]!);
    const step = GROWTH ** Math.floor(Math.log(latest[0] ?? 1) / Math.log(GROWTH));
    const ids = isStable ? all.filter((id) => id <= step) : all;
    const ranks = ids.map(hashInteger);
    const isFit = ({ source }: Example): boolean => {
      const { length } = plainWords(source);
      return length >= SAMPLE_WORDS.least && length <= SAMPLE_WORDS.most;
    };
    for (let depth = 2 * size; ; depth *= 4) {
      const sought = new Set([...latest.slice(0, newest), ...highest(ranks, depth).map((at) => ids[at]!)]);
      const found = (await this.byId([...sought])).filter(isFit);
      if (found.length >= size || depth >= Math.min(ids.length, DEEPEST))
        return found.slice(0, size).map((unit) => ({ ...unit, isOfSample: true }));
    }
  }

  /** Each sentence's examples as the model needs them. They are aligned while the model reads their keys. */
  async steeringUnits(
    sentences: readonly { readonly source: string }[],
    examples: readonly Example[][],
    reading: Promise<(Uint8Array | undefined)[][]>,
    pause: () => Promise<void>,
  ): Promise<SteeringUnit[][]> {
    const [units, keys] = await Promise.all([this.#aligned(sentences, examples, pause), reading]);
    return units.map((some, at) => some.map((unit, place) => ({ ...unit, keys: keys[at]![place] })));
  }

  async #aligned(
    sentences: readonly { readonly source: string }[],
    examples: readonly Example[][],
    pause: () => Promise<void>,
  ): Promise<SteeringUnit[][]> {
    const { own, analyzers, alignment } = this.#sources;
    const [ours, theirs] = await Promise.all([analyzers.source(), analyzers.target()]);
    const lexicon = await (await alignment()).lexicon(own.isReversed ? "target" : "source", this);
    const aligned = cachedByWord((texts) => {
      const [source, target] = JSON.parse(texts);
      const pair = { source: ours.analyze(source), target: theirs.analyze(target) };
      return { pair, links: lexicon.align(pair) };
    });
    const units = [];
    for (const [at, sentence] of sentences.entries()) {
      await pause();
      const analysis = ours.analyze(sentence.source);
      units.push(
        examples[at]!.map((example) => {
          const { id, reference, source, target, isOfDocument } = example;
          const { pair, links } = aligned(textsOf(example));
          const relevance = relevanceOf(pair, links, analysis, ours.language);
          const names = pair.target.entities.flatMap(({ type, text }) => (NAMED.has(type) ? plainWords(text) : []));
          return { source, target, isOfDocument, relevance, names, ...(!reference && { id }) };
        }),
      );
    }
    return units;
  }
}
