import { basename } from "node:path";
import { standInsIn } from "../../formats/exchange/worklist.ts";
import { openUnitFile } from "../../formats/units.ts";
import { message } from "../../messages/index.ts";
import { cleanText } from "../../model/clean-text.ts";
import { fileError, type Problem, problemIn } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import { plainSegment } from "../../model/segment.ts";
import type { NewUnit } from "../../model/unit.ts";
import { addTo } from "../../util/lists.ts";
import type { MinedList } from "./list.ts";
import type { StoredItem } from "./model.ts";
import { type ItemRecord, itemChange, keyAt, readItems } from "./records.ts";
import { acceptTerms } from "./terms.ts";
import { stateOf } from "./view.ts";

export interface ReturnReport {
  /** Translations that now wait for review. */
  readonly received: number;
  readonly withWarnings: number;
  /** Of those received: rows whose source the list lacks, or whose item has a person's translation already. */
  readonly extra: number;
  /** Translations that the list had already. */
  readonly known: number;
  /** Rows that came back untranslated. */
  readonly empty: number;
  readonly problems: readonly Problem[];
}

const normalised = (text: string): string => cleanText(text).replace(/\s+/g, " ").trim();

/** An earlier return gives way to a later one, but a person's work never does. */
function isFree(item: StoredItem): boolean {
  const state = stateOf({ ...item, dropped: false });
  return state === "open" || (state === "returned" && item.returned?.target === item.target);
}

/** Whether the vendor may choose this wording for it: a person's own choice or edit is never undone. */
function takesChoice({ edited, choice, returned, formerSources = [] }: StoredItem, source: string): boolean {
  const isLeft = formerSources.some((former) => normalised(former) === normalised(source));
  return edited === undefined && !isLeft && (choice === 0 || returned !== undefined);
}

/** An item with a row's translation, fitted to the source that the item has now. */
function withReturn(list: MinedList, item: StoredItem, row: NewUnit, file: string, choice?: number): StoredItem {
  const chosen = choice !== undefined && takesChoice(item, row.source.text) ? { ...item, choice } : item;
  const now = normalised(list.shown({ key: "", value: chosen }).source);
  const [source, masked] = list.masked(chosen, row.source.text, row.target.text);
  const fits = [row.source.text, source].some((text) => normalised(text) === now);
  const target = fits ? masked : row.target.text;
  const reworded = fits ? [] : [message("workbench.earlier-wording", { source })];
  const returned = { file, target, given: row.target.text, doubts: [...(row.doubts ?? []), ...reworded] };
  return { ...chosen, target, returned };
}

function extraItem({ source, standIns = [] }: NewUnit, isTerm?: boolean): StoredItem {
  const wordings = [{ text: source.text, documents: 0, occurrences: 0 }];
  return {
    kind: isTerm ? "term" : "sentence",
    documents: 0,
    wordings,
    standIns,
    choice: 0,
    target: "",
    warnings: [],
    extra: true,
  };
}

/** Puts a vendor's translations beside their items, checked. None enters the memory before it is confirmed. */
export async function receiveReturn(list: MinedList, path: string, progress?: Progress): Promise<ReturnReport> {
  const { memory, head } = list;
  const file = basename(path);
  const records = await readItems(memory, head);
  const bySource = new Map<string, { at: number; choice?: number }[]>();
  const index = (text: string, at: number, choice?: number): void => addTo(bySource, normalised(text), { at, choice });
  const shown = records.map((record) => list.shown(record));
  for (const [at, { source }] of shown.entries()) index(source, at);
  for (const [at, { wordings }] of shown.entries())
    for (const [choice, { text }] of wordings.entries()) index(text, at, choice);
  // What the vendor was sent, before a name was hidden or the source was changed.
  for (const [at, { value }] of records.entries()) {
    for (const [choice, { text }] of value.wordings.entries()) index(text, at, choice);
    for (const text of [value.edited ?? [], value.formerSources ?? []].flat()) index(text, at);
  }

  const changed = new Map<number, ItemRecord>();
  const problems: Problem[] = [];
  let known = 0;
  let empty = 0;
  for await (const entry of (await openUnitFile(path, memory.languages)).entries) {
    progress?.("Checking", changed.size + known + problems.length);
    if (entry.kind === "skipped") {
      if (entry.reason.code === "entry.target-empty") empty++;
      else problems.push(problemIn(file, message("problem.skipped", { reason: entry.reason }), entry.place));
      continue;
    }
    const { source, target } = entry.unit;
    const candidates = bySource.get(normalised(source.text)) ?? [];
    const had = candidates.map(({ at }) => records[at]!.value);
    if (had.some((item) => [item.target.trim(), item.returned?.target, item.returned?.given].includes(target.text))) {
      known++;
      continue;
    }
    const free = candidates.find(({ at }) => !changed.has(at) && isFree(records[at]!.value));
    const at = free?.at ?? records.length;
    const record = records[at] ?? { key: keyAt(at), revision: 0, value: extraItem(entry.unit, entry.isTerm) };
    const value = await list.checked(withReturn(list, record.value, entry.unit, file, free?.choice));
    records[at] = { ...record, value };
    changed.set(at, records[at]);
    if (!free) index(source.text, at);
  }
  if (changed.size + known === 0) throw fileError(file, message("workbench.no-translation"));

  const written = [...changed.values()];
  await memory.records.write(written.map(({ key, value, revision }) => itemChange(head, key, value, revision)));
  return {
    received: written.length,
    withWarnings: written.filter(({ value }) => value.warnings.length > 0).length,
    extra: written.filter(({ value }) => value.extra).length,
    known,
    empty,
    problems,
  };
}

/** An extra row is never clean: its source is not the one that was sent, or somebody else translated it too. */
const isClean = (item: StoredItem): boolean =>
  stateOf(item) === "returned" && !item.extra && item.warnings.length === 0;

/** Confirms the clean returned translations as one import, which can be undone. */
export async function confirmClean(
  list: MinedList,
  progress?: Progress,
): Promise<{ confirmed: number; import?: number }> {
  const { memory, head } = list;
  const waiting = (await readItems(memory, head)).filter(({ value }) => isClean(value));
  const checked: ItemRecord[] = [];
  for (const record of waiting) {
    progress?.("Checking", checked.length, waiting.length);
    checked.push({ ...record, value: await list.checked(record.value) });
  }
  const units = new Map<ItemRecord, NewUnit>();
  const clean = checked.filter(({ value }) => isClean(value));
  const terms = clean.filter(({ value }) => value.kind === "term");
  for (const record of clean.filter(({ value }) => value.kind !== "term")) {
    const { source, target, standIns } = list.shown(record);
    const sides = { source: plainSegment(source), target: plainSegment(target.trim()) };
    units.set(record, { ...sides, origin: record.value.returned!.file, standIns: standInsIn(source, standIns) });
  }
  const added = await memory.add(
    [...units.values()].map((unit) => ({ ...unit, fromWorklist: true })),
    [...new Set([...units.values()].map(({ origin }) => origin!))],
  );
  const accepted = await acceptTerms(
    memory,
    terms.map((record) => list.shown(record)).map(({ source, target }) => ({ source, target: target.trim() })),
    [...new Set(terms.map(({ value }) => value.returned!.file))],
    added.import,
  );

  const pairOf = ({ source, target }: NewUnit): string => normalised(`${source.text}\0${target.text}`);
  const ids = new Map<string, number | undefined>([...units.values()].map((unit) => [pairOf(unit), undefined]));
  for await (const unit of memory.units()) {
    if (ids.has(pairOf(unit)) && !unit.client === !memory.client) ids.set(pairOf(unit), unit.id);
  }
  await memory.records.write(
    checked.map((record) => {
      const unit = units.get(record);
      const confirmed = !unit
        ? accepted[terms.indexOf(record)]
        : {
            unit: ids.get(pairOf(unit))!,
            source: unit.source.text,
            target: unit.target.text,
            current: true,
          };
      return itemChange(head, record.key, { ...record.value, ...(confirmed && { confirmed }) }, record.revision);
    }),
  );
  return { confirmed: clean.length, import: added.import };
}
