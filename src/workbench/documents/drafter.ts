import { DefinedTerms, type Definitions, definitionsIn } from "../../draft/defined-terms.ts";
import { joinedSuggestion, SCAN_WARNING, withUnread } from "../../draft/document.ts";
import { suggestEach } from "../../draft/index.ts";
import type { ExampleUnit, Priority } from "../../engine/translator.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Memory } from "../../memory/memory.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { Neighbours } from "../../model/context.ts";
import { hasGap } from "../../model/gap.ts";
import { ConflictError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { Segment } from "../../model/segment.ts";
import { isSure, type Suggestion } from "../../model/suggestion.ts";
import { sentencesToDraft } from "../../operations/translate.ts";
import type { DocumentSegment } from "../../segments/segments.ts";
import { engineOf } from "./engine.ts";
import { machineMarks } from "./machine-words.ts";
import type { SegmentTable } from "./segment-table.ts";
import { draftExamples } from "./stale-drafts.ts";
import { EMPTY } from "./text.ts";
import {
  type DocumentHead,
  type Draft,
  type DraftExample,
  isUntouched,
  type SegmentRecord,
  type StoredSegment,
} from "./types.ts";
import { warningsOn } from "./warnings.ts";

export const DEFINED_TERMS = "defined terms";

/** A defined term's translation, and the key of the segment in which a person chose it, if one has. */
type StoredDefinedTerm = [source: string, target: string, by?: string];

/** Drafts are written together, since a write waits for the disk, but never held back for longer than this. */
const BATCH_MILLISECONDS = 150;

/** The engine is shown so many of a document's latest confirmations. It finds the earlier ones in the memory. */
const MOST_CONFIRMED = 200;
/** A whole draft from a match this close stands in for a machine draft until the engine has seen the match. */
const CLOSE_MATCH = 0.75;

const MEMORY_ALONE = { engine: false };

export interface EngineBatch {
  /** That of the engine's summary. */
  readonly id: string;
  readonly signal: AbortSignal;
  readonly priority: Priority;
  yieldToRequests(): Promise<void>;
}

/** A paragraph's draft has no one example, but one for each of its sentences. */
type MemorySuggestion = Suggestion & { readonly examples: readonly DraftExample[] };

export const withDraft = (
  entry: SegmentRecord,
  draft?: Draft,
  examples?: readonly DraftExample[],
  engine?: StoredSegment["engine"],
): SegmentRecord => ({
  ...entry,
  draft,
  examples: draft && examples,
  engine,
  state: draft ? "draft" : "empty",
  target: draft?.target ?? EMPTY,
  warnings: draft?.warnings ?? [],
});

/** A draft's score is its closest example's, so a higher one means that the engine did not have this match. */
const replacesMachineDraft = (draft: Draft, { source, draft: machine }: SegmentRecord): boolean =>
  isSure(draft) || (draft.score > machine!.score && draft.score >= CLOSE_MATCH && !hasGap(source, draft.target));

/** Drafts the segments of one document, with one translation for each of its defined terms. */
export class Drafter {
  readonly #memory: Memory;
  readonly #head: DocumentHead;
  readonly #table: SegmentTable;
  #defined: { readonly texts: readonly string[]; readonly definitions: Definitions } | undefined;

  constructor(memory: Memory, head: DocumentHead, table: SegmentTable) {
    this.#memory = memory;
    this.#head = head;
    this.#table = table;
  }

  /** What the memory offers for a segment now, without the engine. */
  async suggest(entry: SegmentRecord, terms?: DefinedTerms): Promise<MemorySuggestion> {
    const neighbours = this.#neighboursOf(entry);
    const known = terms ?? (await this.#terms()).terms;
    const one = async (source: Segment): Promise<Suggestion> => {
      const suggestion = await this.#memory.suggest(source, MEMORY_ALONE, neighbours, known);
      if (suggestion.score < 1 || suggestion.kind === "exact") return suggestion;
      // What a person has confirmed in this very document is not corrected in its repetitions.
      const isRepetition = this.#table.all.some(
        (other) => other.state === "confirmed" && other.source.text === source.text,
      );
      return isRepetition ? this.#memory.suggest(source, MEMORY_ALONE, neighbours) : suggestion;
    };
    const sentences = await this.#sentencesOf(entry);
    const drafts: Suggestion[] = [];
    for (const { segment } of sentences ?? [{ segment: entry.source }]) drafts.push(await one(segment));
    const whole = sentences
      ? joinedSuggestion(entry.source, sentences, drafts)
      : withUnread(drafts[0]!, entry.place.unread);
    return { ...whole, examples: draftExamples(drafts.map(({ example }) => example)) };
  }

  async definedTerms(): Promise<DefinedTerms> {
    return (await this.#terms()).terms;
  }

  draftOf({ target, codes, kind, score, warnings, repairs }: Suggestion): Draft | undefined {
    if (target === null) return undefined;
    const doubts = this.#head.isScan ? [...warnings, SCAN_WARNING] : warnings;
    return { target: { text: target, codes }, kind, score, warnings: doubts, repairs };
  }

  /** What a segment should be now: drafted again if nobody has touched it, else checked again. Nothing where it is so. */
  async refreshed(
    entry: SegmentRecord,
    suggestion: () => Promise<MemorySuggestion>,
  ): Promise<StoredSegment | undefined> {
    const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
    if (!isUntouched(entry)) {
      const draft = entry.state === "confirmed" ? undefined : entry.draft;
      const warnings = await warningsOn(this.#memory, entry.source, entry.target, draft);
      return isSame(warnings, entry.warnings) ? undefined : { ...entry, warnings };
    }
    const suggested = await suggestion();
    const draft = this.draftOf(suggested);
    const isKept =
      entry.draft?.kind === "machine"
        ? !draft || !replacesMachineDraft(draft, entry)
        : isSame([draft, draft && suggested.examples], [entry.draft, entry.examples]);
    return isKept ? undefined : withDraft(entry, draft, suggested.examples);
  }

  /** Drafts untouched segments with the engine. False, with nothing written, where it has failed or been removed. */
  async draftByEngine(entries: readonly SegmentRecord[], batch: EngineBatch): Promise<boolean> {
    const { id, signal, priority, yieldToRequests } = batch;
    const earlierFailure = this.#memory.engineFailure;
    const translator = await this.#memory.translator();
    if (!translator || signal.aborted) return false;
    const { terms, save } = await this.#terms();
    const sentences = await Promise.all(entries.map((entry) => this.#sentencesOf(entry)));
    const inputs = entries.flatMap((entry, at) => {
      const neighbours = this.#neighboursOf(entry);
      const own = this.#memory.examples(neighbours);
      // The memory's share of a batch runs on the thread that answers requests, so it gives way at each segment.
      const examples = { ...own, draftContext: () => yieldToRequests().then(own.draftContext) };
      const segments = sentences[at]?.map(({ segment }) => segment) ?? [entry.source];
      return segments.map((segment) => ({ segment, examples, before: neighbours.before }));
    });
    const drafts = await suggestEach(
      inputs,
      { confirmed: this.#confirmed(), signal, priority, pause: yieldToRequests },
      { terms, translator },
    );
    const engine = await engineOf(this.#memory);
    if (engine?.id !== id || (engine.failure && engine.failure !== earlierFailure)) return false;

    const { language } = (await this.#memory.direction()).target;
    const changes: [SegmentRecord, StoredSegment][] = [];
    for (const [at, entry] of entries.entries()) {
      const parts = sentences[at];
      const suggestion = parts
        ? joinedSuggestion(entry.source, parts, drafts.splice(0, parts.length))
        : withUnread(drafts.shift()!, entry.place.unread);
      const { kind, target, words = [], warnings } = suggestion;
      await yieldToRequests();
      const own = kind === "machine" ? undefined : await this.suggest(entry, terms);
      const draft = own
        ? this.draftOf(own)
        : { ...this.draftOf(suggestion)!, ...machineMarks(target!, words, language) };
      const refusal = warnings.find(({ code }) => code === "draft.no-machine-draft");
      changes.push([entry, withDraft(entry, draft, own?.examples, { id, refusal })]);
    }
    await this.#writeUnlessChanged(changes);
    await save([]);
    return true;
  }

  /** Refreshes segments until `next` gives none, or for one batch. */
  async refreshBatch(next: () => string | undefined, yieldToRequests?: () => Promise<void>): Promise<void> {
    await this.#table.catchUp();
    const { terms, save } = await this.#terms();
    const changes = new Map<string, [SegmentRecord, StoredSegment]>();
    const until = performance.now() + BATCH_MILLISECONDS;
    for (let key = next(); key !== undefined; key = performance.now() < until ? next() : undefined) {
      await yieldToRequests?.();
      const entry = this.#table.find(key);
      const value = entry && (await this.refreshed(entry, () => this.suggest(entry, terms)));
      if (entry && value) changes.set(key, [entry, value]);
    }
    await this.#writeUnlessChanged([...changes.values()]);
    await save([]);
  }

  /** Refreshes every segment. A `progress` that throws stops it, and what has been drafted stays. */
  async refreshAll(progress?: Progress): Promise<void> {
    await this.#table.catchUp();
    const keys = this.#table.all.map(({ key }) => key);
    for (let done = 0; done < keys.length; ) {
      progress?.("Drafting", done, keys.length);
      await this.refreshBatch(() => keys[done++]);
    }
  }

  /** These untouched segments as the memory drafts them now, by their keys. Nothing is written. */
  async draftedAnew(entries: readonly SegmentRecord[]): Promise<Map<string, SegmentRecord>> {
    const drafted = new Map<string, SegmentRecord>();
    const terms = entries.length > 0 ? (await this.#terms()).terms : undefined;
    for (const entry of entries) {
      const suggested = await this.suggest(entry, terms);
      drafted.set(entry.key, withDraft(entry, this.draftOf(suggested), suggested.examples));
    }
    return drafted;
  }

  /** Takes the wordings that a person chose for the defined terms of the document's earlier version. */
  async inheritTerms(earlier: DocumentHead): Promise<void> {
    const { stored, save } = await this.#terms();
    const theirs = (await this.#memory.records.get<StoredDefinedTerm[]>(DEFINED_TERMS, earlier.id))?.value ?? [];
    const isOpen = (term: string): boolean => !stored.some(([one, , by]) => one === term && by);
    await save(theirs.filter(([term, , by]) => by && isOpen(term)).map(([term, words]) => [term, words]));
  }

  /** The first wording that a person confirms for a defined term settles it. Gives the terms that this has changed. */
  async learnFrom({ key, source, target }: SegmentRecord): Promise<string[]> {
    const { terms, stored, save } = await this.#terms();
    const isOpen = (term: string): boolean => (stored.find(([one]) => one === term)?.[2] ?? key) === key;
    const chosen = [...terms.renderedIn(source.text, target.text)].filter(([term]) => isOpen(term));
    await save(chosen.map(([term, words]) => [term, words, key]));
    return chosen.filter(([term, words]) => terms.settled.get(term) !== words).map(([term]) => term);
  }

  #neighboursOf({ key }: SegmentRecord): Neighbours {
    const { before, after } = this.#table.neighboursOf(key);
    return { before: before?.source.text, after: after?.source.text };
  }

  async #sentencesOf({ source }: SegmentRecord): Promise<DocumentSegment[] | undefined> {
    return this.#head.isXliff ? sentencesToDraft(this.#memory, source) : undefined;
  }

  /** The latest last. */
  #confirmed(): ExampleUnit[] {
    return this.#table.all
      .filter(({ state, unit }) => state === "confirmed" && unit)
      .sort((a, b) => a.revision - b.revision)
      .slice(-MOST_CONFIRMED)
      .map(({ unit, source, target }) => ({
        id: unit!.id,
        source: cleanText(source.text),
        target: cleanText(target.text),
      }));
  }

  /** A draft is written only over the very revision that it was made for, so never over a person's edit. */
  async #writeUnlessChanged(changes: readonly [SegmentRecord, StoredSegment][]): Promise<void> {
    for (let left = changes; left.length > 0; ) {
      try {
        return await this.#table.write(left);
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
        await this.#table.catchUp();
        const current = left.filter(([{ key, revision }]) => this.#table.find(key)?.revision === revision);
        // Nothing has changed, so the document itself is gone.
        if (current.length === left.length) throw error;
        left = current;
      }
    }
  }

  /** Reading them takes the whole document, so they are kept until a source changes. */
  #definitionsBy(analyzer: Analyzer): Definitions {
    const [texts, known] = [this.#table.all.map(({ source }) => source.text), this.#defined];
    if (known?.texts.length === texts.length && texts.every((text, at) => text === known.texts[at]))
      return known.definitions;
    this.#defined = { texts, definitions: definitionsIn(texts, analyzer) };
    return this.#defined.definitions;
  }

  async #terms(): Promise<{
    terms: DefinedTerms;
    stored: StoredDefinedTerm[];
    save: (chosen: StoredDefinedTerm[]) => Promise<void>;
  }> {
    const { records } = this.#memory;
    const read = () => records.get<StoredDefinedTerm[]>(DEFINED_TERMS, this.#head.id);
    const stored = (await read())?.value ?? [];
    const context = await this.#memory.draftContext();
    const terms = new DefinedTerms(
      this.#definitionsBy(context.source),
      context,
      new Map(stored.map(([term, words]) => [term, words])),
    );
    const save = async (chosen: StoredDefinedTerm[]): Promise<void> => {
      const record = await read();
      if (!record) return;
      const all = new Map<string, StoredDefinedTerm>(
        [...terms.settled, ...record.value, ...chosen].map((one) => [one[0], one]),
      );
      if (chosen.length === 0 && all.size === record.value.length) return;
      const { id: key, client } = this.#head;
      try {
        const value = [...all.values()];
        await records.write([{ collection: DEFINED_TERMS, key, client, value, expected: record.revision }]);
      } catch (error) {
        if (!(error instanceof ConflictError)) throw error;
        await save(chosen);
      }
    };
    return { terms, stored, save };
  }
}
