// A document that people translate segment by segment. This file has what a person does with one; types.ts its data.
//   original.ts, finished.ts         from the file to segments, and back
//   rebuilt.ts                       back from the segments alone, where a PDF is now read differently
//   records.ts, segment-table.ts     documents and their segments in the store
//   drafter.ts, redrafting.ts        drafts, and which are made again after a confirmation
//   stale-drafts.ts                  drafts whose units have since been corrected or deleted
//   earlier-version.ts               the translation of an earlier version, brought into an amended one
//   corrections.ts                   what was changed in the translation in Word
//   engine.ts, machine-drafts.ts     the direction's engine, and when it drafts which segments
//   engine-checks.ts                 when it reads what people have written
//   machine-words.ts                 what is marked in its drafts
//   lookup.ts, warnings.ts           a segment's matches and terms, and its warnings
//   split-join.ts, text.ts           other segment boundaries; operations on a text with its codes
//   confirming.ts, savings.ts        what a confirmation stores, and the work that drafts saved
//   notes.ts                         notes on seals and signatures, which it does not store

import { setImmediate } from "node:timers/promises";
import type { Memory } from "../../memory/memory.ts";
import { bareMessage, identityOf, type Message, message } from "../../messages/index.ts";
import { hasGap } from "../../model/gap.ts";
import { ConflictError, UsageError } from "../../model/problem.ts";
import { isGrave } from "../../model/suggestion.ts";
import type { Term } from "../../model/term.ts";
import { serialQueue } from "../../util/queue.ts";
import { judgementOn, storeAsUnit, withdrawUnits } from "./confirming.ts";
import { Drafter, withDraft } from "./drafter.ts";
import { amendedPassage, type PassagePlan, planAmendment } from "./earlier-version.ts";
import { EngineCheckQueue } from "./engine-checks.ts";
import { lookUp } from "./lookup.ts";
import { MachineDraftQueue } from "./machine-drafts.ts";
import { mayHaveNotes, withoutNotes } from "./notes.ts";
import { IMMEDIATE, type RedraftOptions, RedraftQueue } from "./redrafting.ts";
import { SegmentTable, type SegmentWrite, segmentView } from "./segment-table.ts";
import { corrected, joined, split } from "./split-join.ts";
import { isMemorysDraft, StaleDrafts } from "./stale-drafts.ts";
import { areSame, trimmed, withCodesOf } from "./text.ts";
import {
  type Changes,
  type Confirmation,
  type DocumentHead,
  isUntouched,
  type Lookup,
  type RevisedSegment,
  type SegmentEdit,
  type SegmentRecord,
} from "./types.ts";
import { warningsOn } from "./warnings.ts";

const MOST_TRIES = 5;
/** An earlier version is taken in steps of so many passages, so that no edit waits long, nor a new draft undoes much. */
const PASSAGES_A_STEP = 25;
/** A file that comes back from Word is seldom more corrections behind than this. */
const MOST_FORMER_TARGETS = 5;

export interface WorkOptions extends RedraftOptions {
  /** The templates of a person's notes on seals and signatures. */
  noteTemplates?(head: DocumentHead, author: string | undefined): Promise<readonly string[]>;
}

function heldBy({ source, target }: SegmentRecord, faults: readonly Message[]): Confirmation["held"] {
  if (!target.text.trim()) return "empty";
  if (hasGap(source, target)) return "gap";
  return faults.length > 0 ? "faults" : undefined;
}

/** A document in work. `memory` runs in its direction, for its client. */
export class WorkDocument {
  readonly head: DocumentHead;
  readonly drafter: Drafter;
  readonly redrafts: RedraftQueue;
  readonly machineDrafts: MachineDraftQueue;
  readonly engineChecks: EngineCheckQueue;
  readonly memory: Memory;
  readonly #table: SegmentTable;
  readonly #stale: StaleDrafts;
  readonly #noteTemplates: WorkOptions["noteTemplates"];
  readonly #queue = serialQueue();

  constructor(memory: Memory, head: DocumentHead, { scheduler = IMMEDIATE, onError, noteTemplates }: WorkOptions = {}) {
    this.#noteTemplates = noteTemplates;
    this.head = head;
    this.memory = memory;
    this.#table = new SegmentTable(memory.records, head);
    this.#stale = new StaleDrafts(memory);
    this.drafter = new Drafter(memory, head, this.#table);
    this.redrafts = new RedraftQueue(this.#table, this.drafter, {
      scheduler,
      onError,
      onNewTerm: (keys) => this.machineDrafts.outdate(keys),
    });
    this.machineDrafts = new MachineDraftQueue(memory, this.#table, this.drafter, {
      scheduler,
      onError,
      redrafted: () => this.redrafts.idle(),
    });
    this.engineChecks = new EngineCheckQueue(memory, this.#table, { scheduler, onError });
  }

  /** Gives up the drafting in the background, for good. */
  async stop(): Promise<void> {
    await Promise.all([this.redrafts.stop(), this.machineDrafts.stop(), this.engineChecks.stop()]);
  }

  /** The segments as they go into a file: a draft that may rest on a corrected or deleted unit is made anew. */
  async entries(): Promise<SegmentRecord[]> {
    await this.#table.catchUp();
    const { all } = this.#table;
    const stale = await this.#stale.among(all);
    // An assembled draft does not say which units its phrases come from.
    const isDoubtful = (entry: SegmentRecord): boolean =>
      isMemorysDraft(entry) && (stale.has(entry.key) || !entry.examples || entry.draft?.kind === "tiled");
    const drafted = await this.drafter.draftedAnew(all.filter(isDoubtful));
    return all.map((entry) => drafted.get(entry.key) ?? entry);
  }

  /**
   * The segments written since a revision; with 0, all of them. A stale draft is left out. For an `editor`, it is made
   * again, and the engine goes on from the caret.
   */
  async changes(after = 0, editor?: { readonly caret?: string }): Promise<Changes> {
    const wasWaiting = this.redrafts.waiting;
    await this.#table.catchUp();
    if (editor) await Promise.all([this.machineDrafts.resume(editor.caret), this.engineChecks.resume(editor.caret)]);
    const drafting = await this.machineDrafts.status();
    const engine = drafting && { ...drafting, unchecked: this.engineChecks.waiting };
    const checks = await this.engineChecks.account();
    const [{ all }, written] = [this.#table, this.#table.since(after)];
    const stale = await this.#stale.among(all);
    const unknown = after === 0 ? all.filter((entry) => isMemorysDraft(entry) && !entry.examples) : [];
    const again = editor ? [...stale, ...unknown.map(({ key }) => key)] : [];
    if (again.length > 0) this.redrafts.add(again);
    const blanks = new Map(all.flatMap((entry) => (stale.has(entry.key) ? [[entry.key, withDraft(entry)]] : [])));
    const segments = written.segments.map((one) => (blanks.has(one.key) ? segmentView(blanks.get(one.key)!) : one));
    return { ...written, segments, waiting: Math.max(wasWaiting, again.length), engine, checks };
  }

  async lookUp(key: string): Promise<Lookup> {
    await this.#table.catchUp();
    return lookUp(this.memory, this.drafter, this.#table.get(key));
  }

  /**
   * Stores what a person has typed, and checks it. A translation that is emptied takes its unit out of the memory. A
   * `ConflictError` where somebody else has changed the segment.
   */
  save(key: string, edit: SegmentEdit, author?: string): Promise<RevisedSegment> {
    return this.#inTurn(async () => {
      const saved = await this.#edited(key, edit, author);
      if (saved.target.text.trim() || !saved.unit) return this.#store(saved);
      await withdrawUnits(this.memory, this.head, this.#table, saved, [saved.unit]);
      return this.#store({ ...saved, unit: undefined });
    });
  }

  /** Saves, and puts the segment in the memory. `accepted` has the messages of faults that the person was asked about. */
  async confirm(
    key: string,
    edit: SegmentEdit,
    author?: string,
    accepted: readonly string[] = [],
  ): Promise<Confirmation> {
    const confirmation = await this.#inTurn(async (): Promise<Confirmation> => {
      const typed = this.head.isXliff ? edit : { ...edit, target: trimmed(edit.target) };
      const saved = await this.#edited(key, typed, author);
      const { source, target } = saved;
      const warnings = await warningsOn(this.memory, source, target);
      const known = new Set(saved.accepted?.map(identityOf));
      const grave = warnings.filter(isGrave);
      const faults = grave.filter((fault) => !known.has(identityOf(fault)) && !accepted.includes(fault.message));
      const held = heldBy(saved, faults);
      if (held) return { segment: await this.#store(saved), held, faults };
      const notes = (mayHaveNotes(source, target) && (await this.#noteTemplates?.(this.head, author))) || [];
      const translation = { ...saved, target: withoutNotes(target, notes) };
      const unit = await storeAsUnit(this.memory, this.head, this.#table, translation);
      const confirmed = { state: "confirmed", warnings, unit, accepted: grave.map(bareMessage) } as const;
      const confirmedAt = new Date().toISOString();
      return { segment: await this.#store({ ...saved, ...confirmed, confirmedAt, superseded: undefined }), faults };
    });
    if (confirmation.held) return confirmation;
    this.redrafts.afterConfirming(key);
    await this.machineDrafts.afterConfirming(key);
    return confirmation;
  }

  /** Brings back what is unchanged since an earlier version, and notes in every segment how it differs. */
  async takeEarlierVersion(earlier: DocumentHead): Promise<void> {
    const theirs = new SegmentTable(this.memory.records, earlier);
    await Promise.all([theirs.catchUp(), this.#table.catchUp(), this.drafter.inheritTerms(earlier)]);
    const plans = planAmendment(theirs.all, this.#table.all);
    for (let at = 0; at < plans.length; at += PASSAGES_A_STEP) {
      await this.#inTurn(() => this.#amend(earlier, plans.slice(at, at + PASSAGES_A_STEP)));
      await setImmediate();
    }
    this.redrafts.add(this.#table.all.filter(isUntouched).map(({ key }) => key));
  }

  /** Cuts a segment in two, at an offset in its source. */
  split(key: string, edition: number, at: number): Promise<void> {
    return this.#inTurn(async () => {
      const whole = this.#atEdition(key, edition);
      const [first, second] = split(whole, at, this.#table.neighboursOf(key).after?.order ?? whole.order + 1);
      const added = { key: `${key.split("-")[0]}-${this.#table.revision}`, revision: 0 };
      await this.#table.write(
        [
          [whole, first],
          [added, second],
        ],
        [judgementOn(this.head, key)],
      );
      this.redrafts.add([key, added.key]);
    });
  }

  /** Joins a segment with the next. */
  join(key: string, edition: number, nextEdition: number): Promise<void> {
    return this.#inTurn(async () => {
      const first = this.#atEdition(key, edition);
      const { after } = this.#table.neighboursOf(key);
      if (!after) throw new UsageError(message("workbench.nothing-to-join"));
      const second = this.#atEdition(after.key, nextEdition);
      const withdrawn = [key, second.key].map((one) => judgementOn(this.head, one));
      await this.#table.write([[first, joined(first, second)], [second]], withdrawn);
      this.redrafts.add([key]);
    });
  }

  /** Puts right what was misread in a scan. */
  async correctSource(key: string, edition: number, text: string): Promise<void> {
    if (!this.head.isScan) throw new UsageError(message("workbench.not-a-scan"));
    await this.#inTurn(async () => {
      const entry = this.#atEdition(key, edition);
      await this.#table.write([[entry, corrected(entry, text)]], [judgementOn(this.head, key)]);
      this.redrafts.add([key]);
    });
  }

  /** Adds a term for the document's client. The segments that have it are drafted or checked again. */
  async addTerm(term: Term): Promise<void> {
    await this.memory.addTerms([term]);
    this.redrafts.afterAdding(term);
  }

  /** People's changes are made one at a time. One that only a new draft has got in the way of is simply made again. */
  #inTurn<T>(change: () => Promise<T>): Promise<T> {
    const attempt = async (tries: number): Promise<T> => {
      await this.#table.catchUp();
      try {
        return await change();
      } catch (error) {
        if (!(error instanceof ConflictError) || tries === MOST_TRIES) throw error;
        return attempt(tries + 1);
      }
    };
    return this.#queue(() => attempt(1));
  }

  async #amend(earlier: DocumentHead, plans: readonly PassagePlan[]): Promise<void> {
    const writes: SegmentWrite[] = [];
    for (const plan of plans) {
      const planned = plan.passage.entries;
      const entries = planned.flatMap(({ key }) => this.#table.find(key) ?? []);
      // Somebody has split or joined it meanwhile.
      if (planned.some(({ source }, at) => entries[at]?.source.text !== source.text)) continue;
      const last = entries.at(-1)!;
      const nextOrder = this.#table.neighboursOf(last.key).after?.order ?? last.order + 1;
      const keyOf = (part: number): string => `${last.key.split("-")[0]}-${this.#table.revision}-${part}`;
      writes.push(...(await amendedPassage(this.memory, earlier, plan, entries, nextOrder, keyOf)));
    }
    const judgements = writes.map(([{ key }, value]) => judgementOn(this.head, key, value));
    await this.#table.write(writes, judgements);
  }

  #atEdition(key: string, edition: number): SegmentRecord {
    const entry = this.#table.get(key);
    if (entry.edition === edition) return entry;
    const { author } = entry;
    throw new ConflictError(
      author ? message("workbench.segment-changed-by", { author }) : message("workbench.segment-changed"),
    );
  }

  async #edited(key: string, edit: SegmentEdit, author: string | undefined): Promise<SegmentRecord> {
    const stored = this.#table.get(key);
    const target = withCodesOf(stored.source, edit.target);
    const isSame = areSame(stored.target, target);
    const isSameWriter = edit.writer && edit.writer.id === stored.writer?.id && edit.writer.turn >= stored.writer.turn;
    const entry = isSameWriter || (isSame && !isUntouched(stored)) ? stored : this.#atEdition(key, edit.edition);
    const draft = edit.draft === undefined ? entry.draft : (edit.draft ?? undefined);
    const isConfirmed = isSame && entry.state === "confirmed";
    const spent = edit.effort && {
      keystrokes: Math.max(edit.effort.keystrokes, entry.effort?.keystrokes ?? 0),
      milliseconds: Math.max(edit.effort.milliseconds, entry.effort?.milliseconds ?? 0),
    };
    return {
      ...entry,
      edition: entry.edition + 1,
      state: isConfirmed ? "confirmed" : "edited",
      target,
      formerTargets:
        entry.state === "confirmed" && !isSame
          ? [...(entry.formerTargets ?? []), entry.target.text].slice(-MOST_FORMER_TARGETS)
          : entry.formerTargets,
      draft,
      machineDraft:
        draft?.kind === "machine" ? undefined : entry.draft?.kind === "machine" ? entry.draft : entry.machineDraft,
      warnings: await warningsOn(this.memory, entry.source, target, isConfirmed ? undefined : draft),
      author: isConfirmed ? entry.author : author,
      writer: edit.writer,
      effort: spent ?? entry.effort,
      rating: edit.rating ?? entry.rating,
    };
  }

  async #store(entry: SegmentRecord): Promise<RevisedSegment> {
    await this.#table.write([[entry, entry]], [judgementOn(this.head, entry.key, entry)]);
    return segmentView(this.#table.get(entry.key));
  }
}
