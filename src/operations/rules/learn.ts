// `rules learn` is here, and `rules test` in test.ts. The methods are in src/entities/.

import { existsSync } from "node:fs";
import { type LearningOptions, type Proposal, proposeRules } from "../../entities/learn/index.ts";
import { readRuleFile } from "../../entities/rule-sources.ts";
import type { TextPair } from "../../entities/score.ts";
import { openUnitFile, type UnitFile } from "../../formats/units.ts";
import { requireOutputNotInput, writeWhole } from "../../io/output.ts";
import { loadLanguage } from "../../language/index.ts";
import { withMemory } from "../../memory/memory.ts";
import { type Message, message } from "../../messages/index.ts";
import { cleanText } from "../../model/clean-text.ts";
import { type LanguagePair, sameLanguage } from "../../model/language-tag.ts";
import { fileError, problemIn, UsageError } from "../../model/problem.ts";
import type { Reporting } from "../../segments/read.ts";
import { confirmedTexts } from "../job-memory.ts";

export interface LearnRulesOptions extends Partial<LanguagePair>, Reporting, Omit<LearningOptions, "units"> {
  /** The path of a memory, on which the rules are grown and scored. */
  readonly memory?: string;
  readonly client?: string;
  /** Where to write the rule file. */
  readonly out?: string;
}

const LONGEST_EXAMPLE = 120;
const MOST_EXAMPLES = 200;

async function examplesOf(
  file: string,
  { entries }: UnitFile,
  { onProblem }: Reporting,
): Promise<Map<TextPair, Message>> {
  const places = new Map<TextPair, Message>();
  for await (const entry of entries) {
    const skip = (reason: Message): void =>
      onProblem?.(problemIn(file, message("problem.skipped", { reason }), entry.place));
    if (entry.kind === "skipped") skip(entry.reason);
    else {
      const pair = [cleanText(entry.unit.source.text), cleanText(entry.unit.target.text)] as const;
      if (pair.every(({ length }) => length <= LONGEST_EXAMPLE)) places.set(pair, entry.place);
      else skip(message("learn.long-example", { most: LONGEST_EXAMPLE }));
    }
    if (places.size > MOST_EXAMPLES) {
      throw fileError(file, message("learn.many-examples", { most: MOST_EXAMPLES }));
    }
  }
  return places;
}

/** A person's decisions must not be lost to a second run. */
async function refuseToLoseDecisions(out: string): Promise<void> {
  if (!existsSync(out) || (await readRuleFile(out)).rules.every(({ status }) => status === "proposed")) return;
  throw fileError(out, message("learn.would-lose-decisions"));
}

/** Proposes entity rules from a table of example pairs, such as `(WE) nr 889/2002` and `(EC) No 889/2002`. */
export async function learnRules(path: string, options: LearnRulesOptions = {}): Promise<Proposal> {
  const { memory, out, from, to, onProblem } = options;
  if (out) {
    if (!/\.rules$/i.test(out)) throw new UsageError(message("learn.output-ending", { out }));
    await requireOutputNotInput(out, [path, ...(memory ? [memory] : [])]);
    await refuseToLoseDecisions(out);
  }
  const wanted = memory ? await withMemory(memory, { from, to }, async (held) => held.languages) : { from, to };
  const file = await openUnitFile(path, { ...wanted, encoding: options.encoding });
  if (sameLanguage(file.languages.from, file.languages.to)) {
    throw new UsageError(message("learn.language-variants"));
  }
  const places = await examplesOf(path, file, options);
  const units = memory ? (await confirmedTexts(memory, { ...options, ...file.languages })).units : undefined;
  const languages = await Promise.all([loadLanguage(file.languages.from), loadLanguage(file.languages.to)]);
  const proposal = await proposeRules([...places.keys()], languages, { ...options, units });
  for (const pair of proposal.unused) onProblem?.(problemIn(path, message("learn.unused-example"), places.get(pair)));
  if (proposal.rules.length === 0) throw fileError(path, message("learn.nothing-learned"));
  if (out) await writeWhole(out, proposal.text);
  return proposal;
}
