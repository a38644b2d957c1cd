import { DefinedTerms } from "../../draft/defined-terms.ts";
import { joinedSuggestion, SCAN_WARNING } from "../../draft/document.ts";
import type { Memory } from "../../memory/memory.ts";
import { ConflictError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { Segment } from "../../model/segment.ts";
import type { Suggestion } from "../../model/suggestion.ts";
import { sentencesToDraft } from "../../operations/translate.ts";
import type { SegmentTable } from "./segment-table.ts";
import { EMPTY } from "./text.ts";
import { type DocumentHead, type Draft, isUntouched, type SegmentRecord, type StoredSegment } from "./types.ts";
import { warningsOn } from "./warnings.ts";

export const DEFINED_TERMS = "defined terms";

/** A defined term's translation, and the key of the segment in which a person chose it, if one has. */
type StoredDefinedTerm = [source: string, target: string, by?: string];

/** Drafts are written together, since a write waits for the disk, but never held back for longer than this. */
const BATCH_MILLISECONDS = 150;

/** Drafts the segments of one document, with one translation for each of its defined terms. */
export class Drafter {
  readonly #memory: Memory;
  readonly #head: DocumentHead;
  readonly #table: SegmentTable;

  constructor(memory: Memory, head: DocumentHead, table: SegmentTable) {
    this.#memory = memory;
    this.#head = head;
    this.#table = table;
  }

  /** What the memory offers for a segment now. */
  async suggest(entry: SegmentRecord, terms?: DefinedTerms): Promise<Suggestion> {
    const { before, after } = this.#table.neighboursOf(entry.key);
    const neighbours = { before: before?.source.text, after: after?.source.text };
    const known = terms ?? (await this.#terms()).terms;
    const one = async (source: Segment): Promise<Suggestion> => {
      const suggestion = await this.#memory.suggest(source, {}, neighbours, known);
      if (suggestion.score < 1 || suggestion.kind === "exact") return suggestion;
      // What a person has confirmed in this very document is not corrected in its repetitions.
      const isRepetition = this.#table.all.some(
        (other) => other.state === "confirmed" && other.source.text === source.text,
      );
      return isRepetition ? this.#memory.suggest(source, {}, neighbours) : suggestion;
    };
    const sentences = this.#head.isXliff ? await sentencesToDraft(this.#memory, entry.source) : undefined;
    if (!sentences) return one(entry.source);
    const drafts: Suggestion[] = [];
    for (const { segment } of sentences) drafts.push(await one(segment));
    return joinedSuggestion(entry.source, sentences, drafts);
  }

  draftOf({ target, codes, kind, score, warnings, repairs }: Suggestion): Draft | undefined {
    if (target === null) return undefined;
    const doubts = this.#head.isScan ? [...warnings, SCAN_WARNING] : warnings;
    return { target: { text: target, codes }, kind, score, warnings: doubts, repairs };
  }

  /** What a segment should be now: drafted again if nobody has touched it, else checked again. Nothing where it is so. */
  async refreshed(entry: SegmentRecord, suggestion: () => Promise<Suggestion>): Promise<StoredSegment | undefined> {
    const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
    if (!isUntouched(entry)) {
      const draft = entry.state === "confirmed" ? undefined : entry.draft;
      const warnings = await warningsOn(this.#memory, entry.source, entry.target, draft);
      return isSame(warnings, entry.warnings) ? undefined : { ...entry, warnings };
    }
    const draft = this.draftOf(await suggestion());
    if (isSame(draft, entry.draft)) return undefined;
    return {
      ...entry,
      draft,
      state: draft ? "draft" : "empty",
      target: draft?.target ?? EMPTY,
      warnings: draft?.warnings ?? [],
    };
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

  /** The first wording that a person confirms for a defined term settles it. Gives the terms that this has changed. */
  async learnFrom({ key, source, target }: SegmentRecord): Promise<string[]> {
    const { terms, stored, save } = await this.#terms();
    const isOpen = (term: string): boolean => (stored.find(([one]) => one === term)?.[2] ?? key) === key;
    const chosen = [...terms.renderedIn(source.text, target.text)].filter(([term]) => isOpen(term));
    await save(chosen.map(([term, words]) => [term, words, key]));
    return chosen.filter(([term, words]) => terms.settled.get(term) !== words).map(([term]) => term);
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

  async #terms(): Promise<{
    terms: DefinedTerms;
    stored: StoredDefinedTerm[];
    save: (chosen: StoredDefinedTerm[]) => Promise<void>;
  }> {
    const { records } = this.#memory;
    const read = () => records.get<StoredDefinedTerm[]>(DEFINED_TERMS, this.#head.id);
    const stored = (await read())?.value ?? [];
    const texts = this.#table.all.map(({ source }) => source.text);
    const terms = new DefinedTerms(
      texts,
      await this.#memory.draftContext(),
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
