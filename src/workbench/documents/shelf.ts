import { randomUUID } from "node:crypto";
import { JUDGEMENTS } from "../../evaluate/human/judgement.ts";
import type { Memory } from "../../memory/memory.ts";
import { isVisible } from "../../model/client.ts";
import { plainWords } from "../../model/words.ts";
import type { RecordChange, Records } from "../../store/records.ts";
import { DEFINED_TERMS } from "./drafter.ts";
import { readOriginal } from "./original.ts";
import { segmentChange, segmentsCollection } from "./segment-table.ts";
import type { DocumentHead, DocumentProgress, StoredSegment } from "./types.ts";

const DOCUMENTS = "documents";
export const ORIGINALS = "originals";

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

/** Those that the memory's client may see, in either direction, the newest first. */
export async function documentHeads({ records, client }: Memory): Promise<DocumentHead[]> {
  return (await records.list<DocumentHead>(DOCUMENTS))
    .map(({ value }) => value)
    .filter((head) => isVisible({ client }, head))
    .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}

/** Deletes the file, its segments and what was measured in it. Its confirmed units stay in the memory. */
export async function removeDocument(records: Records, id: string): Promise<void> {
  const collection = segmentsCollection(id);
  const keys = (await records.list(collection)).map(({ key }) => key);
  await records.write([
    ...[DOCUMENTS, ORIGINALS, DEFINED_TERMS].map((one) => ({ collection: one, key: id })),
    ...keys.flatMap((key) => [
      { collection, key },
      { collection: JUDGEMENTS, key: `${id}/${key}` },
    ]),
  ]);
}

/** Counts how far documents have come. It keeps no text, and reads only the segments written since it last looked. */
export class ProgressCounter {
  readonly #known = new Map<
    string,
    { revision: number; segments: Map<string, [words: number, isConfirmed: boolean]> }
  >();

  async of(records: Records, id: string): Promise<DocumentProgress> {
    const known = this.#known.get(id) ?? { revision: 0, segments: new Map() };
    this.#known.set(id, known);
    for (const { key, revision, value } of await records.list<Partial<StoredSegment>>(
      segmentsCollection(id),
      known.revision,
    )) {
      known.revision = Math.max(known.revision, revision);
      if (value.source) known.segments.set(key, [plainWords(value.source.text).length, value.state === "confirmed"]);
      else known.segments.delete(key);
    }
    const all = [...known.segments.values()];
    const confirmed = all.filter(([, isConfirmed]) => isConfirmed);
    const wordsOf = (some: typeof all): number => some.reduce((sum, [words]) => sum + words, 0);
    return {
      segments: all.length,
      words: wordsOf(all),
      confirmedSegments: confirmed.length,
      confirmedWords: wordsOf(confirmed),
    };
  }
}
