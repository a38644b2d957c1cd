// A person's review of the memory: units that upkeep has flagged (here), proposed terms (terms.ts), learned entity rules
// (rules.ts), and find and replace (replace.ts).

import type { Memory } from "../../memory/memory.ts";
import { type FaultKind, upkeep } from "../../memory/upkeep/index.ts";
import { bareMessage, type Message, message } from "../../messages/index.ts";
import type { VersionedUnit } from "../../model/catalogue.ts";
import { clientKey } from "../../model/client.ts";
import type { Progress } from "../../model/progress.ts";
import type { StoredRecord } from "../../store/records.ts";
import { digest } from "../../util/digest.ts";
import { countsOf } from "../../util/lists.ts";
import { isListedIn, replaceRecords } from "../ownership.ts";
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
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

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
  const conflicts = faults.filter(({ kind }) => kind === "conflicting");
  const bySource = conflicts.sort((a, b) => lettersOf(a.source).localeCompare(lettersOf(b.source), "en"));
  const inOrder = [...faults.filter(({ kind }) => kind !== "conflicting"), ...bySource];
  const flags = inOrder.map((fault, order): [string, StoredFlag] => {
    const { id, kind, reason, source, target } = fault;
    const texts = hashOf(source, target);
    const isDismissed = isRight.has(`${id} ${kind} ${texts}`);
    return [keyOf(memory, id), { kind, reason, ...bareMessage(fault), texts, order, isDismissed }];
  });
  await replaceRecords(memory.records, collection, earlier, flags);
  return { checked, flagged: (await openFlags(memory)).length };
}

export async function openFlags(memory: Memory): Promise<Flag[]> {
  const records = new Map((await flagsOf(memory)).map((record) => [unitOf(record), record.value]));
  const flags: (Flag & StoredFlag)[] = [];
  for (const [id, value] of [...records].sort(([, a], [, b]) => a.order - b.order)) {
    const unit = await memory.catalogue.unit(id);
    if (unit && hashOf(unit.source.text, unit.target.text) === value.texts) flags.push({ ...value, unit });
  }
  const conflicting = flags.filter(({ kind }) => kind === "conflicting");
  const translations = countsOf(conflicting.map(({ unit }) => lettersOf(unit.source.text)));
  const isSettled = ({ kind, unit }: Flag): boolean =>
    kind === "conflicting" && translations.get(lettersOf(unit.source.text)) === 1;
  return flags.filter((flag) => !flag.isDismissed && !isSettled(flag));
}

export async function dismissFlag(memory: Memory, id: number, isDismissed: boolean): Promise<void> {
  const collection = collectionOf(memory);
  const record = (await flagsOf(memory)).find((one) => unitOf(one) === id);
  if (!record) throw new NotFoundError(message("workbench.not-flagged", { id }));
  const { key, client, value } = record;
  await memory.records.write([{ collection, key, client, value: { ...value, isDismissed } }]);
}
