import type { Memory } from "../../memory/memory.ts";
import { type FaultKind, upkeep } from "../../memory/upkeep/index.ts";
import { bareMessage, type Message, message } from "../../messages/index.ts";
import type { VersionedUnit } from "../../model/catalogue.ts";
import { clientKey } from "../../model/client.ts";
import type { Progress } from "../../model/progress.ts";
import type { RecordChange, StoredRecord } from "../../store/records.ts";
import { digest } from "../../util/digest.ts";
import { isListedIn } from "../ownership.ts";
import { NotFoundError } from "../problems.ts";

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

export const FLAGS = "flags";

const collectionOf = ({ languages }: Memory): string => `${FLAGS} ${languages.from}`;
const hashOf = (...texts: string[]): string => digest(JSON.stringify(texts), "base64url");
const wordingOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

/** A flag belongs to the work that found it, even on a common unit, since its reason may speak of the client's units. */
const keyOf = ({ client }: Memory, id: number): string => (client ? `${id} ${clientKey(client)}` : `${id}`);
const unitOf = ({ key }: StoredRecord): number => Number.parseInt(key, 10);

async function flagsOf(memory: Memory): Promise<StoredRecord<StoredFlag>[]> {
  return (await memory.records.list<StoredFlag>(collectionOf(memory))).filter((one) => isListedIn(memory.scope, one));
}

/** Runs the upkeep and stores what it finds in the place of earlier flags. What a person has dismissed stays so. */
export async function flagUnits(memory: Memory, progress?: Progress): Promise<{ checked: number; flagged: number }> {
  const collection = collectionOf(memory);
  const { checked, faults } = await upkeep(memory, { progress });
  const earlier = await flagsOf(memory);
  const dismissed = (await memory.records.list<StoredFlag>(collection)).filter(({ value }) => value.isDismissed);
  const isRight = new Set(dismissed.map((one) => `${unitOf(one)} ${one.value.kind} ${one.value.texts}`));
  const changes = new Map<string, RecordChange>(earlier.map(({ key }) => [key, { collection, key }]));
  const conflicts = faults.filter(({ kind }) => kind === "conflicting");
  const rivalsTogether = conflicts.sort((a, b) => wordingOf(a.source).localeCompare(wordingOf(b.source), "en"));
  const inOrder = [...faults.filter(({ kind }) => kind !== "conflicting"), ...rivalsTogether];
  for (const [order, fault] of inOrder.entries()) {
    const { id, kind, reason, source, target } = fault;
    const [key, texts] = [keyOf(memory, id), hashOf(source, target)];
    const isDismissed = isRight.has(`${id} ${kind} ${texts}`);
    changes.set(key, { collection, key, value: { kind, reason, ...bareMessage(fault), texts, order, isDismissed } });
  }
  if (changes.size > 0) await memory.records.write([...changes.values()]);
  return { checked, flagged: (await openFlags(memory)).length };
}

export async function openFlags(memory: Memory): Promise<Flag[]> {
  const records = new Map((await flagsOf(memory)).map((record) => [unitOf(record), record.value]));
  const flags: (Flag & StoredFlag)[] = [];
  for (const [id, value] of [...records].sort(([, a], [, b]) => a.order - b.order)) {
    const unit = await memory.catalogue.unit(id);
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
  const record = (await flagsOf(memory)).find((one) => unitOf(one) === id);
  if (!record) throw new NotFoundError(message("workbench.not-flagged", { id }));
  const { key, client, value } = record;
  await memory.records.write([{ collection, key, client, value: { ...value, isDismissed } }]);
}
