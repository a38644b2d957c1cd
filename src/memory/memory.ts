import { MemoryAlignment } from "../align/memory-alignment.ts";
import type { Glossary } from "../align/terms/glossary.ts";
import type { Hint } from "../align/words/index.ts";
import { readRuleFiles } from "../entities/rule-set.ts";
import { readPairStyle } from "../entities/style.ts";
import { refuseToReplace } from "../formats/io/output.ts";
import { writeUnitFile } from "../formats/units/index.ts";
import { lazy } from "../language/cache.ts";
import type { LanguageOptions } from "../language/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import { plainSegment, type Segment } from "../model/segment.ts";
import type { Suggestion, Warning } from "../model/suggestion.ts";
import type { Term, TermCounts } from "../model/term.ts";
import { type NewUnit, reversed, type Unit } from "../model/unit.ts";
import { byRelevance, type Hit } from "../search/concordance.ts";
import { SqliteStore } from "../store/sqlite/sqlite-store.ts";
import type { Store } from "../store/store.ts";
import { checkSegments } from "../translate/checks/index.ts";
import { DefinedTerms } from "../translate/defined-terms.ts";
import type { Direction } from "../translate/direction.ts";
import { type Examples, type SuggestOptions, suggest } from "../translate/suggester.ts";
import type { Workshop } from "../translate/tiling/lattice.ts";
import { MemoryGlossary } from "./glossary.ts";
import { checkedPair, isAgainst } from "./languages.ts";
import { Shelf, type ShelfOptions } from "./shelf.ts";

export interface OpenOptions extends Partial<LanguagePair>, LanguageOptions {
  /** Makes the memory where there is none, which needs `from` and `to`. */
  readonly create?: boolean;
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
  /** The path of a house style. */
  readonly style?: string;
  /** Told of long work, such as an index being rebuilt. */
  readonly progress?: Progress;
}

/** A confirmation waits for the aligner to be trained again only while the memory is this small. */
const QUICK_TRAINING_UNITS = 500;

const segmentOf = (text: string | Segment): Segment => (typeof text === "string" ? plainSegment(text) : text);

/** A translation memory, read in one of its two directions. */
export class Memory {
  readonly path: string;
  readonly languages: LanguagePair;
  readonly #store: Store;
  readonly #isAgainst: boolean;
  readonly #source: Shelf;
  readonly #target: Shelf;
  readonly #glossary: MemoryGlossary;
  readonly #progress: Progress | undefined;
  readonly #alignment = lazy(async () => {
    const { source, target, glossary } = await this.direction();
    const hints = async (): Promise<Hint[]> =>
      glossary.hints().map(([ours, theirs]) => (this.#isAgainst ? [theirs, ours] : [ours, theirs]));
    const sides = this.#isAgainst ? { source: target, target: source } : { source, target };
    return new MemoryAlignment(this.#store, { ...sides, hints, progress: this.#progress });
  });
  readonly #examples: Examples = {
    direction: () => this.direction(),
    workshop: () => this.workshop(),
    unit: (id) => this.unit(id),
    closest: async (text, measure, search) =>
      (await this.#source.closest(text, measure, search, this.#progress)).map((match) => this.#turnedIn(match)),
  };

  private constructor(path: string, store: Store, against: boolean, options: ShelfOptions, progress?: Progress) {
    const { from, to } = store.languages;
    this.path = path;
    this.languages = against ? { from: to, to: from } : { from, to };
    this.#store = store;
    this.#isAgainst = against;
    this.#source = new Shelf(store, against ? "target" : "source", options);
    this.#target = new Shelf(store, against ? "source" : "target", options);
    this.#glossary = new MemoryGlossary(store, against);
    this.#progress = progress;
  }

  static async open(path: string, options: OpenOptions = {}): Promise<Memory> {
    const { from, to, create, dictionaries, generic, progress } = options;
    if (/^[a-z]{2,}:\/\//i.test(path)) throw new UsageError("a memory is a file; this release opens no database URL");
    const store = new SqliteStore(path, create && from && to ? checkedPair({ from, to }) : undefined);
    try {
      const against = isAgainst(store.languages, { from, to }, path);
      const rules = await readRuleFiles(options.rules ?? [], store.languages);
      const style = await readPairStyle(options.style, store.languages, rules, options);
      return new Memory(path, store, against, { rules, style, dictionaries, generic }, progress);
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** A draft for one segment, with what is unsure in it. */
  suggest(source: string | Segment, options?: SuggestOptions): Promise<Suggestion> {
    return suggest(segmentOf(source), this.#examples, options);
  }

  /** Drafts for the segments of one document, in which each defined term has one translation throughout. */
  async suggestAll(sources: readonly (string | Segment)[], options?: SuggestOptions): Promise<Suggestion[]> {
    const segments = sources.map(segmentOf);
    const terms =
      options?.repair === false
        ? undefined
        : new DefinedTerms(
            segments.map(({ text }) => text),
            await this.workshop(),
          );
    const suggestions: Suggestion[] = [];
    for (const segment of segments) {
      this.#progress?.("Drafting", suggestions.length, segments.length);
      suggestions.push(await suggest(segment, this.#examples, options, terms));
    }
    return suggestions;
  }

  /** The units that have a phrase on either side, in any inflection; those with the very form first. */
  async search(phrase: string): Promise<Hit[]> {
    const shelves = { source: this.#source, target: this.#target };
    const hits = new Map<number, Hit>();
    for (const side of ["target", "source"] as const) {
      for (const hit of await shelves[side].concordance(phrase))
        hits.set(hit.unit.id, { ...this.#turnedIn(hit), side });
    }
    return [...hits.values()].sort(byRelevance);
  }

  /** What is wrong with a translation of a segment. */
  async check(source: string | Segment, target: string | Segment): Promise<Warning[]> {
    return checkSegments(segmentOf(source), segmentOf(target), await this.direction());
  }

  /** Adds units, all or none, and leaves the indexes ready. */
  async add(units: Iterable<NewUnit> | AsyncIterable<NewUnit>): Promise<{ added: number; duplicates: number }> {
    const turn = (unit: NewUnit): NewUnit => this.#turned(unit);
    async function* stored(): AsyncGenerator<NewUnit> {
      for await (const unit of units) yield turn(unit);
    }
    const counts = await this.#store.add(stored());
    for (const shelf of [this.#source, this.#target]) await shelf.updateIndexes(this.#progress);
    await (await this.#alignment()).update();
    return counts;
  }

  /** Records a person's translation, which then comes before older ones. With `replacing`, corrects that unit. */
  async confirm(source: string | Segment, target: string | Segment, replacing?: number): Promise<Unit> {
    const old = replacing === undefined ? undefined : await this.#store.get(replacing);
    if (replacing !== undefined && !old) throw new PrecedentError(`${this.path} has no unit ${replacing}`);
    const sides = { source: segmentOf(source), target: segmentOf(target) };
    if (!sides.source.text.trim() || !sides.target.text.trim())
      throw new UsageError("a unit needs a source and a target");
    const unit: NewUnit = { ...(old && this.#turned(old)), ...sides, status: "confirmed", doubts: [] };
    const stored = await this.#store.put(this.#turned(unit), replacing);
    await (await this.#alignment()).update(QUICK_TRAINING_UNITS);
    return this.#turned(stored);
  }

  async unit(id: number): Promise<Unit | undefined> {
    const unit = await this.#store.get(id);
    return unit && this.#turned(unit);
  }

  /** Whether there was such a unit. */
  async remove(id: number): Promise<boolean> {
    return (await this.removeAll([id])) > 0;
  }

  /** Removes units in one step, and gives the number of them that there were. */
  removeAll(ids: Iterable<number>): Promise<number> {
    return this.#store.remove([...ids]);
  }

  count(): Promise<number> {
    return this.#store.count();
  }

  async *units(): AsyncGenerator<Unit> {
    for await (const { unit } of this.#store.since(0)) yield this.#turned(unit);
  }

  /** Writes every unit as `.tmx`, `.xlf`, `.xlsx` or `.tsv`, and gives their number. */
  async export(path: string): Promise<number> {
    await refuseToReplace(path, [this.path]);
    return writeUnitFile(path, this.languages, this.units());
  }

  async direction(): Promise<Direction> {
    const [source, target] = await Promise.all([this.#source.tongue(), this.#target.tongue()]);
    return { source, target, glossary: await this.#glossary.current(source.analyzer, target.analyzer) };
  }

  /** The direction, with the phrases and word links of the units. */
  async workshop(): Promise<Workshop> {
    const lexicon = await (await this.#alignment()).lexicon(this.#isAgainst ? "target" : "source");
    return { ...(await this.direction()), lexicon };
  }

  /** The stored terms over the starter glossary. */
  async glossary(): Promise<Glossary> {
    return (await this.direction()).glossary;
  }

  /** Adds terms, all or none. A pair that is stored already takes the new decision. */
  addTerms(terms: readonly Term[]): Promise<TermCounts> {
    return this.#glossary.put(terms);
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  #turned<T extends NewUnit>(unit: T): T {
    return this.#isAgainst ? reversed(unit) : unit;
  }

  #turnedIn<T extends { unit: Unit }>(found: T): T {
    return { ...found, unit: this.#turned(found.unit) };
  }
}

/** Opens a memory for the length of one job. */
export async function withMemory<T>(
  path: string,
  options: OpenOptions,
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  const memory = await Memory.open(path, options);
  try {
    return await job(memory);
  } finally {
    await memory.close();
  }
}
