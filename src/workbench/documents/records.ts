import { randomUUID } from "node:crypto";
import { JUDGEMENTS } from "../../evaluate/human/judgement.ts";
import type { Memory } from "../../memory/memory.ts";
import { plainWords } from "../../model/words.ts";
import type { RecordChange, Records, StoredRecord } from "../../store/records.ts";
import { sum } from "../../util/lists.ts";
import { assignRecords, isListedIn, refuseOwned } from "../ownership.ts";
import { wasMadeIn } from "./confirming.ts";
import { DEFINED_TERMS } from "./drafter.ts";
import { readOriginal } from "./original.ts";
import { segmentChange, segmentsCollection } from "./segment-table.ts";
import type { DocumentHead, DocumentProgress, StoredSegment } from "./types.ts";

export const DOCUMENTS = "documents";
export const ORIGINALS = "originals";
/** The collections that have one record for each document. */
const OF_DOCUMENT = [DOCUMENTS, ORIGINALS, DEFINED_TERMS];

/** Stores a file with its segments, all or nothing, for the memory's client. Nothing is drafted yet. */
export async function addDocument(
  memory: Memory,
  name: string,
  bytes: Uint8Array,
  id: string = randomUUID(),
): Promise<DocumentHead> {
  const { client } = memory;
  const read = await readOriginal(bytes, name, memory.languages);
  const head: DocumentHead = { ...read.head, id, name, client, createdAt: new Date().toISOString() };
  const changes: RecordChange[] = [
    { collection: DOCUMENTS, key: id, value: head, expected: 0 },
    { collection: ORIGINALS, key: id, value: read.original, file: bytes },
    { collection: DEFINED_TERMS, key: id, value: [] },
    ...read.segments.map((value) => segmentChange(head, String(value.order + 1), value)),
  ];
  await memory.records.write(changes.map((change) => ({ ...change, client })));
  return head;
}

export async function documentHead(records: Records, id: string): Promise<DocumentHead | undefined> {
  return (await records.get<DocumentHead>(DOCUMENTS, id))?.value;
}

/** Those of the memory's client, or of none, in either direction, the newest first. */
export async function documentHeads({ records, scope }: Memory): Promise<DocumentHead[]> {
  return (await records.list<DocumentHead>(DOCUMENTS))
    .map(({ value }) => value)
    .filter((head) => isListedIn(scope, head))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** The units that were confirmed in a document, also in segments that have since been split, joined or changed. */
async function unitsMadeIn(
  memory: Memory,
  head: DocumentHead,
  records: readonly StoredRecord<Partial<StoredSegment>>[],
): Promise<number[]> {
  const segments = records.map(({ value }) => value);
  const letters = (text = ""): string => plainWords(text).join("");
  const inOrder = segments.toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  const text = inOrder.map(({ source }) => letters(source?.text)).join("");
  const confirmed = new Set(segments.map(({ unit }) => unit?.id));
  const ids: number[] = [];
  // Another document may have the same name.
  for await (const unit of memory.units())
    if (wasMadeIn(head, unit) && (confirmed.has(unit.id) || text.includes(letters(unit.source.text))))
      ids.push(unit.id);
  return ids;
}

/** Makes a document of no client a client's, with all that was measured in it. Gives the number of units that went along. */
export async function assignDocument(
  memory: Memory,
  head: DocumentHead,
  client: string,
  withUnits: boolean,
): Promise<number> {
  refuseOwned(head);
  const { records } = memory;
  const collection = segmentsCollection(head.id);
  const segments = () => records.list<Partial<StoredSegment>>(collection);
  // The units go first: should the rest fail, the document can be given again.
  const units = await memory.catalogue.giveTo(
    client,
    withUnits ? await unitsMadeIn(memory, head, await segments()) : [],
  );
  const changes = assignRecords(collection, await segments(), client);
  for (const one of OF_DOCUMENT) {
    const record = await records.get(one, head.id);
    const value = one === DOCUMENTS ? { ...head, client } : record?.value;
    if (record) changes.push(...assignRecords(one, [{ ...record, value }], client));
  }
  const judgements = (await records.list(JUDGEMENTS)).filter(({ key }) => key.startsWith(`${head.id}/`));
  await records.write([...changes, ...assignRecords(JUDGEMENTS, judgements, client)]);
  return units;
}

/** Deletes the file, its segments and what was measured in it. Its confirmed units stay in the memory. */
export async function removeDocument(records: Records, id: string): Promise<void> {
  const collection = segmentsCollection(id);
  const keys = (await records.list(collection)).map(({ key }) => key);
  await records.write([
    ...OF_DOCUMENT.map((one) => ({ collection: one, key: id })),
    ...keys.flatMap((key) => [
      { collection, key },
      { collection: JUDGEMENTS, key: `${id}/${key}` },
    ]),
  ]);
}

type CountedSegment = [words: number, isConfirmed: boolean];

/** Counts how far documents have come. It keeps no text, and reads only the segments written since it last looked. */
export class ProgressCounter {
  readonly #known = new Map<string, { revision: number; segments: Map<string, CountedSegment> }>();

  async of(records: Records, id: string): Promise<DocumentProgress> {
    const known = this.#known.get(id) ?? { revision: 0, segments: new Map<string, CountedSegment>() };
    this.#known.set(id, known);
    const written = await records.list<Partial<StoredSegment>>(segmentsCollection(id), known.revision);
    for (const { key, revision, value } of written) {
      known.revision = Math.max(known.revision, revision);
      if (value.source) known.segments.set(key, [plainWords(value.source.text).length, value.state === "confirmed"]);
      else known.segments.delete(key);
    }
    const all = [...known.segments.values()].map(([words]) => words);
    const confirmed = [...known.segments.values()].flatMap(([words, isConfirmed]) => (isConfirmed ? words : []));
    return {
      segments: all.length,
      words: sum(all),
      confirmedSegments: confirmed.length,
      confirmedWords: sum(confirmed),
    };
  }
}
