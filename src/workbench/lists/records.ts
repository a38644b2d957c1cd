import type { Memory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { sameLanguage } from "../../model/language-tag.ts";
import { ConflictError } from "../../model/problem.ts";
import { plainWords } from "../../model/words.ts";
import type { RecordChange, StoredRecord } from "../../store/records.ts";
import { lazy } from "../../util/cache.ts";
import { assignRecords, isListedIn, isWorkOf, refuseOwned } from "../ownership.ts";
import { type ListHead, type ListSummary, type StoredItem, withinBudget, wordsOf } from "./model.ts";
import { acceptedPairs, giveTerms } from "./terms.ts";
import { stateOf } from "./view.ts";

export const LISTS = "lists";

export type ItemRecord = StoredRecord<StoredItem>;

export const itemsOf = ({ id }: ListHead): string => `lists/${id}`;

/** Padded, since records come in the order of their keys. */
export const keyAt = (index: number): string => String(index + 1).padStart(6, "0");

export function headChange(head: ListHead, expected?: number): RecordChange {
  return { collection: LISTS, key: head.id, client: head.client, value: head, expected };
}

export function itemChange(head: ListHead, key: string, value: StoredItem, expected: number): RecordChange {
  return { collection: itemsOf(head), key, client: head.client, value, expected };
}

/** Nothing unless the list is that of the memory's client, or of none where it has none. */
export async function findList(memory: Memory, id: string): Promise<StoredRecord<ListHead> | undefined> {
  const record = await memory.records.get<ListHead>(LISTS, id);
  return record && !memory.scope.allClients && isWorkOf(memory.scope, record) ? record : undefined;
}

/** A unit or a term may have been deleted since, or its import undone. Its item is then no longer confirmed. */
export function withLiveConfirmations(memory: Memory, records: readonly ItemRecord[]): Promise<ItemRecord[]> {
  const accepted = lazy(() => acceptedPairs(memory));
  return Promise.all(
    records.map(async (record) => {
      const { confirmed, ...unconfirmed } = record.value;
      if (!confirmed) return record;
      const isLive = confirmed.unit === undefined ? (await accepted())(confirmed) : await memory.unit(confirmed.unit);
      return isLive ? record : { ...record, value: unconfirmed };
    }),
  );
}

export async function readItems(memory: Memory, head: ListHead): Promise<ItemRecord[]> {
  const records = await memory.records.list<StoredItem>(itemsOf(head));
  return withLiveConfirmations(memory, records);
}

export async function removeList(memory: Memory, head: ListHead): Promise<void> {
  const collection = itemsOf(head);
  const items = await memory.records.list(collection);
  await memory.records.write([{ collection: LISTS, key: head.id }, ...items.map(({ key }) => ({ collection, key }))]);
}

/** Makes a list of no client a client's. Gives the number of units that went along. */
export async function assignList(memory: Memory, id: string, client: string, withUnits: boolean): Promise<number> {
  const record = await findList(memory, id);
  if (!record) throw new ConflictError(message("server.list-deleted"));
  const head = record.value;
  refuseOwned(head);
  const items = await memory.records.list<StoredItem>(itemsOf(head));
  const confirmed = await Promise.all(
    items.map(({ value }) => value.confirmed?.unit && memory.unit(value.confirmed.unit)),
  );
  // A unit that was common before the list was mined stays so.
  const ids = confirmed.flatMap((unit) => (withUnits && unit && unit.createdAt >= head.createdAt ? unit.id : []));
  const units = await memory.catalogue.giveTo(client, ids);
  if (withUnits)
    await giveTerms(
      memory,
      items.map(({ value }) => value),
      client,
    );
  await memory.records.write([
    headChange({ ...head, client }, record.revision),
    ...assignRecords(itemsOf(head), items, client),
  ]);
  return units;
}

async function summaryOf(memory: Memory, head: ListHead): Promise<ListSummary> {
  const all = (await readItems(memory, head)).map(({ value }) => ({
    state: stateOf(value),
    words: plainWords(value.edited ?? value.wordings[value.choice]!.text).length,
    extra: value.extra,
    kind: value.kind,
  }));
  const items = withinBudget(all, head.budget).filter(({ state }) => state !== "dropped");
  const { id, name, client, createdAt, settings } = head;
  return {
    id,
    name,
    client,
    createdAt,
    documents: Number(settings.documents),
    items: items.length,
    words: wordsOf(items),
    confirmed: items.filter(({ state }) => state === "confirmed").length,
    returned: items.filter(({ state }) => state === "returned").length,
  };
}

/** The lists in the memory's direction that are its client's, or no client's where it has none, the newest first. */
export async function listSummaries(memory: Memory): Promise<ListSummary[]> {
  const heads = (await memory.records.list<ListHead>(LISTS))
    .map(({ value }) => value)
    .filter((head) => isListedIn(memory.scope, head) && sameLanguage(head.from, memory.languages.from))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return Promise.all(heads.map((head) => summaryOf(memory, head)));
}
