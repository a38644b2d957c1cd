import type { Memory } from "../../memory/memory.ts";
import { type FaultKind, upkeep } from "../../memory/upkeep/scan.ts";
import { bareMessage, type Message } from "../../messages/index.ts";
import type { VersionedUnit } from "../../model/catalogue.ts";
import { isVisible } from "../../model/client.ts";
import type { Progress } from "../../model/progress.ts";
import type { RecordChange } from "../../store/records.ts";
import { digest } from "../../util/digest.ts";
import { HttpError } from "../errors.ts";

/** It holds for as long as its unit has the texts that were examined. */
interface StoredFlag extends Message {
  readonly kind: FaultKind;
  readonly reason: string;
  readonly texts: string;
  readonly order: number;
  readonly isDismissed?: boolean;
}

export interface Flag extends Pick<StoredFlag, "kind" | "reason">, Message {
  readonly unit: VersionedUnit;
}

const collectionOf = ({ languages }: Memory): string => `flags ${languages.from}`;
const hashOf = (...texts: string[]): string => digest(JSON.stringify(texts), "base64url");
const wordingOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** Runs the upkeep and stores what it finds in the place of earlier flags. What a person has dismissed stays so. */
export async function flagUnits(memory: Memory, progress?: Progress): Promise<{ checked: number; flagged: number }> {
  const collection = collectionOf(memory);
  const { checked, faults } = await upkeep(memory, { progress });
  const earlier = (await memory.records.list<StoredFlag>(collection)).filter((one) => isVisible(memory.scope, one));
  const dismissed = new Map(earlier.flatMap(({ key, value }) => (value.isDismissed ? [[key, value]] : [])));
  const changes = new Map<string, RecordChange>(earlier.map(({ key }) => [key, { collection, key }]));
  const conflicts = faults.filter(({ kind }) => kind === "conflicting");
  const rivalsTogether = conflicts.sort((a, b) => wordingOf(a.source).localeCompare(wordingOf(b.source), "en"));
  const inOrder = [...faults.filter(({ kind }) => kind !== "conflicting"), ...rivalsTogether];
  for (const [order, fault] of inOrder.entries()) {
    const { id, kind, reason, source, target } = fault;
    const unit = await memory.unit(id);
    const [key, texts] = [`${id}`, hashOf(source, target)];
    const isDismissed = dismissed.get(key)?.texts === texts && dismissed.get(key)?.kind === kind;
    if (unit)
      changes.set(key, {
        collection,
        key,
        client: unit.client,
        value: { kind, reason, ...bareMessage(fault), texts, order, isDismissed },
      });
  }
  if (changes.size > 0) await memory.records.write([...changes.values()]);
  return { checked, flagged: (await openFlags(memory)).length };
}

export async function openFlags(memory: Memory): Promise<Flag[]> {
  const records = await memory.records.list<StoredFlag>(collectionOf(memory));
  const flags: (Flag & StoredFlag)[] = [];
  for (const { key, value } of records.sort((a, b) => a.value.order - b.value.order)) {
    const unit = await memory.catalogue.unit(Number(key));
    if (unit && hashOf(unit.source.text, unit.target.text) === value.texts) flags.push({ ...value, unit });
  }
  const rivals = new Map<string, number>();
  for (const { unit } of flags.filter(({ kind }) => kind === "conflicting")) {
    const wording = wordingOf(unit.source.text);
    rivals.set(wording, (rivals.get(wording) ?? 0) + 1);
  }
  const isSettled = ({ kind, unit }: Flag): boolean =>
    kind === "conflicting" && rivals.get(wordingOf(unit.source.text)) === 1;
  return flags.filter((flag) => !flag.isDismissed && !isSettled(flag));
}

export async function dismissFlag(memory: Memory, id: number, isDismissed: boolean): Promise<void> {
  const collection = collectionOf(memory);
  const record = await memory.records.get<StoredFlag>(collection, `${id}`);
  if (!record || !isVisible(memory.scope, record)) throw new HttpError("not-found", `unit ${id} is not flagged`);
  const { key, client, value } = record;
  await memory.records.write([{ collection, key, client, value: { ...value, isDismissed } }]);
}
