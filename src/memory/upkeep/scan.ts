import { extname } from "node:path";
import { type Keeping, refuseToReplace, writeWhole } from "../../io/output.ts";
import { message } from "../../messages/index.ts";
import { UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { Unit } from "../../model/unit.ts";
import type { Memory } from "../memory.ts";
import { FAULT_KINDS, type Fault, type FaultKind } from "./fault.ts";
import { findFaults } from "./index.ts";

export type { Fault, FaultKind };

export interface UpkeepOptions extends Pick<Keeping, "onProblem"> {
  /** An `.xlsx` file for the faults. It is written before anything is removed. */
  readonly out?: string;
  /** The kinds of fault whose units are removed. A conflict always keeps one side. */
  readonly remove?: readonly FaultKind[];
  readonly progress?: Progress;
}

export interface UpkeepReport {
  readonly checked: number;
  readonly counts: Readonly<Record<FaultKind, number>>;
  readonly faults: readonly Fault[];
  /** The ids of the units that were removed. */
  readonly removed: readonly number[];
}

const COLUMNS = [
  { title: "Id", width: 9 },
  { title: "Fault", width: 16 },
  { title: "Source", width: 55 },
  { title: "Target", width: 55 },
  { title: "Reason", width: 45, look: "aside" },
  { title: "Document", width: 18, look: "aside" },
] as const;

async function writeFaults(path: string, faults: readonly Fault[], keeping: Keeping): Promise<void> {
  const { xlsxBytes } = await import("../../formats/tables/xlsx-write.ts");
  const rows = faults.map(({ id, kind, source, target, reason, document = "" }) => [
    id,
    kind,
    source,
    target,
    reason,
    document,
  ]);
  await writeWhole(path, await xlsxBytes([{ name: "Faults", columns: COLUMNS, rows }], path), keeping);
}

/** Finds misaligned, untranslated, wrong-language and conflicting units, and removes only the kinds that are named. */
export async function upkeep(
  memory: Memory,
  { out, remove = [], progress, onProblem }: UpkeepOptions = {},
): Promise<UpkeepReport> {
  const unknown = remove.find((kind) => !FAULT_KINDS.includes(kind));
  if (unknown !== undefined)
    throw new UsageError(message("upkeep.unknown-kind", { kind: unknown, kinds: FAULT_KINDS.join(", ") }));
  if (out !== undefined) {
    if (extname(out).toLowerCase() !== ".xlsx") throw new UsageError(message("upkeep.not-xlsx", { file: out }));
    await refuseToReplace(out, [memory.path]);
  }
  const units: Unit[] = [];
  for await (const unit of memory.units()) units.push(unit);
  const faults = await findFaults(units, await memory.draftContext(), progress);
  if (out !== undefined) await writeFaults(out, faults, { onProblem });
  const removed = faults.filter(({ kind, kept }) => remove.includes(kind) && !kept).map(({ id }) => id);
  if (removed.length > 0) await memory.removeAll(removed);
  const counts = Object.fromEntries(
    FAULT_KINDS.map((kind) => [kind, faults.filter((one) => one.kind === kind).length]),
  );
  return { checked: units.length, counts: counts as UpkeepReport["counts"], faults, removed };
}
