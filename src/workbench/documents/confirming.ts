import { JUDGEMENTS, type Judgement, type Score } from "../../evaluate/human/judgement.ts";
import type { Memory } from "../../memory/memory.ts";
import type { Unit } from "../../model/unit.ts";
import { withEveryCode } from "../../operations/finish.ts";
import type { RecordChange } from "../../store/records.ts";
import type { SegmentTable } from "./segment-table.ts";
import type { DocumentHead, SegmentRecord, StoredSegment } from "./types.ts";

/** The judge where the server knows no names. */
const LOCAL_JUDGE = "translator";

export const wasMadeIn = (head: DocumentHead, unit: Unit): boolean =>
  unit.document === head.name && unit.createdAt >= head.createdAt;

/** The unit that an earlier confirmation of this segment made, where nobody else has come to rely on it. */
async function ownUnit(
  memory: Memory,
  head: DocumentHead,
  table: SegmentTable,
  { key, unit }: SegmentRecord,
): Promise<number | undefined> {
  const stored = unit && (await memory.unit(unit.id));
  if (!stored || stored.target.text !== unit.target) return undefined;
  const isShared = table.all.some((other) => other.key !== key && other.unit?.id === unit.id);
  return wasMadeIn(head, stored) && !isShared ? unit.id : undefined;
}

/** Puts a segment in the memory with its author, document and neighbours. */
export async function storeAsUnit(
  memory: Memory,
  head: DocumentHead,
  table: SegmentTable,
  entry: SegmentRecord,
): Promise<StoredSegment["unit"]> {
  const { before, after } = table.neighboursOf(entry.key);
  const { id, target } = await memory.confirm(entry.source, await withEveryCode(entry.source, entry.target, memory), {
    replacing: await ownUnit(memory, head, table, entry),
    neighbours: { before: before?.source.text, after: after?.source.text },
    author: entry.author,
    document: head.name,
  });
  return { id, target: target.text };
}

/** What a confirmed segment says of its draft. For any other, the change takes an earlier judgement back. */
export function judgementOn(head: DocumentHead, key: string, segment?: StoredSegment): RecordChange {
  const record = { collection: JUDGEMENTS, key: `${head.id}/${key}`, client: head.client };
  if (segment?.state !== "confirmed") return record;
  const { source, target, draft, effort, rating, author } = segment;
  const value: Judgement = {
    judge: author ?? LOCAL_JUDGE,
    from: head.from,
    to: head.to,
    document: head.name,
    source: source.text,
    suggestion: draft?.target.text ?? null,
    system: draft?.kind ?? "none",
    score: draft && (rating as Score | undefined),
    postEdit: target.text,
    ...(effort && { keystrokes: effort.keystrokes, seconds: effort.milliseconds / 1000 }),
  };
  return { ...record, value };
}
