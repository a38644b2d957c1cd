import { type AnalysedUnit, proposeTerms } from "../align/terms/extract/index.ts";
import { requireExtension, SHEET_EXTENSIONS, writeProposalFile } from "../formats/terms.ts";
import type { OverwriteGuard } from "../io/output.ts";
import { requireOutputNotInput } from "../io/output.ts";
import type { Memory } from "../memory/memory.ts";
import { cleanUnit } from "../model/clean-text.ts";
import type { Progress } from "../model/progress.ts";
import type { TermProposal } from "../model/term.ts";

export interface ExtractOptions {
  /** The most pairs to propose; 200 by default. */
  readonly limit?: number;
  readonly progress?: Progress;
}

/** Bounds on the work: how many units are sampled, and how many characters a side of one may have. */
const MOST_UNITS = 30_000;
const LONGEST_TEXT = 2000;

/** An even sample of the confirmed units. A sentence that returns with other figures counts once. */
async function sampleOf(memory: Memory, progress?: Progress): Promise<AnalysedUnit[]> {
  const { source, target } = await memory.direction();
  const total = await memory.count();
  const stride = Math.max(1, total / MOST_UNITS);
  const seen = new Set<string>();
  const units: AnalysedUnit[] = [];
  let read = 0;
  for await (const stored of memory.units()) {
    const unit = cleanUnit(stored);
    progress?.("Reading units", read, total);
    if (read++ % stride >= 1 || unit.status !== "confirmed") continue;
    if (Math.max(unit.source.text.length, unit.target.text.length) > LONGEST_TEXT) continue;
    const wording = unit.source.text.toLowerCase().replace(/\P{L}+/gu, " ");
    if (seen.has(wording)) continue;
    seen.add(wording);
    units.push({
      source: source.analyze(unit.source.text),
      target: target.analyze(unit.target.text),
      client: unit.client,
    });
  }
  return units;
}

/** Term pairs that the memory's units suggest and its glossary does not know, best first. */
export async function extractTerms(
  memory: Memory,
  { limit = 200, progress }: ExtractOptions = {},
): Promise<TermProposal[]> {
  const { source, target, glossary, lexicon } = await memory.draftContext();
  const units = await sampleOf(memory, progress);
  if (units.length === 0) return [];
  const languages = { source: source.language, target: target.language };
  return proposeTerms(units, { languages, align: lexicon.align, glossary, limit, progress });
}

/** Writes the proposals as `.xlsx`, `.csv` or `.tsv`, for a person to decide on. */
export async function extractTermsToFile(
  memory: Memory,
  path: string,
  options: ExtractOptions & Pick<OverwriteGuard, "onProblem"> = {},
): Promise<TermProposal[]> {
  requireExtension(path, SHEET_EXTENSIONS);
  await requireOutputNotInput(path, [memory.path]);
  const proposals = await extractTerms(memory, options);
  await writeProposalFile(path, memory.languages, proposals, { onProblem: options.onProblem });
  return proposals;
}
