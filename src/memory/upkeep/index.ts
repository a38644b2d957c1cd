// Upkeep, or cleaning a translation memory: finds units that should not be trusted, each judged by what the other units
// show of the two languages. languages.ts finds untranslated and wrong-language units, misalignment.ts misaligned ones
// (with the word statistics of coverage.ts), and conflicts.ts two translations of one source.

import { extname } from "node:path";
import type { DraftContext } from "../../draft/phrases/lattice.ts";
import { type OverwriteGuard, requireOutputNotInput, writeWhole } from "../../io/output.ts";
import { loadDetector } from "../../language/detect.ts";
import { message } from "../../messages/index.ts";
import { cleanText } from "../../model/clean-text.ts";
import { UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { Unit } from "../../model/unit.ts";
import type { Memory } from "../memory.ts";
import { conflictsIn } from "./conflicts.ts";
import { LinkStatistics } from "./coverage.ts";
import { FAULT_KINDS, type Fault, type FaultKind, faultOf, type Verdict } from "./fault.ts";
import { LanguageStatistics } from "./languages.ts";
import { evidenceOf, misalignment, type SideEvidence, shapeOf, usualRatio } from "./misalignment.ts";

interface ExaminedUnit {
  readonly unit: Unit;
  readonly languageFault?: Verdict;
  /** Absent where the target is a copy of the source. */
  readonly sides?: [source: SideEvidence, target: SideEvidence];
}

/** Reads every unit, and then gives what the whole memory shows of each. */
export async function examine(
  units: readonly Unit[],
  context: DraftContext,
  progress?: Progress,
): Promise<ExaminedUnit[]> {
  const [links, languages] = [new LinkStatistics(), new LanguageStatistics(context, await loadDetector())];
  const readings = units.map((unit, at) => {
    progress?.("Examining units", at, units.length);
    const source = context.source.analyze(cleanText(unit.source.text));
    const target = context.target.analyze(cleanText(unit.target.text));
    return {
      unit,
      wording: languages.read(source, target),
      shapes: { source: shapeOf(source), target: shapeOf(target) },
      linked: links.read({ source, target }, context.lexicon.align({ source, target })),
    };
  });
  for (const { linked } of readings) links.learn(linked);
  const ratio = usualRatio(readings.map(({ shapes }) => shapes));

  return readings.map(({ unit, wording, shapes, linked }) => {
    const coverage = { source: links.coverage(linked, "source"), target: links.coverage(linked, "target") };
    const sides = wording.isCopy ? undefined : evidenceOf(shapes, coverage, ratio);
    return { unit, languageFault: languages.verdict(wording), sides };
  });
}

/** The faulty units, by kind. */
async function findFaults(units: readonly Unit[], context: DraftContext, progress?: Progress): Promise<Fault[]> {
  const faults: Fault[] = [];
  const sound: Unit[] = [];
  for (const { unit, languageFault, sides } of await examine(units, context, progress)) {
    const verdict = languageFault ?? (sides && misalignment(...sides));
    if (verdict) faults.push(faultOf(unit, verdict));
    else sound.push(unit);
  }
  // Among sound units only, so that the side which a conflict keeps is never removed for another fault.
  return [...faults, ...conflictsIn(sound)].sort((a, b) => FAULT_KINDS.indexOf(a.kind) - FAULT_KINDS.indexOf(b.kind));
}

export type { Fault, FaultKind };

export interface UpkeepOptions extends Pick<OverwriteGuard, "onProblem"> {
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

async function writeFaults(path: string, faults: readonly Fault[], keeping: OverwriteGuard): Promise<void> {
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
    await requireOutputNotInput(out, [memory.path]);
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
