import type { DraftContext } from "../../draft/phrases/lattice.ts";
import { loadDetector } from "../../language/detect.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { Progress } from "../../model/progress.ts";
import type { Unit } from "../../model/unit.ts";
import { conflictsIn } from "./conflicts.ts";
import { LinkRecord } from "./coverage.ts";
import { FAULT_KINDS, type Fault, faultOf } from "./fault.ts";
import { LanguageRecord } from "./languages.ts";
import { misalignment, usualRatio } from "./misalignment.ts";
import { shapeOf } from "./shape.ts";

/** The faulty units, by kind. Each is judged by what the other units show of the two languages. */
export async function findFaults(units: readonly Unit[], context: DraftContext, progress?: Progress): Promise<Fault[]> {
  const [links, languages] = [new LinkRecord(), new LanguageRecord(context, await loadDetector())];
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

  const faults: Fault[] = [];
  const sound: Unit[] = [];
  for (const { unit, wording, shapes, linked } of readings) {
    const coverage = { source: links.coverage(linked, "source"), target: links.coverage(linked, "target") };
    const verdict = languages.verdict(wording) ?? (wording.isCopy ? undefined : misalignment(shapes, coverage, ratio));
    if (verdict) faults.push(faultOf(unit, verdict));
    else sound.push(unit);
  }
  // Among sound units only, so that the side which a conflict keeps is never removed for another fault.
  return [...faults, ...conflictsIn(sound)].sort((a, b) => FAULT_KINDS.indexOf(a.kind) - FAULT_KINDS.indexOf(b.kind));
}
