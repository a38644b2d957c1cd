import { Command, CommanderError } from "commander";
import { version } from "../memory/version.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import { addAlign } from "./commands/align.ts";
import { addAlignWords } from "./commands/align-words.ts";
import { addAnalyze } from "./commands/analyze.ts";
import { addClients, addErase, pointOutNewClient } from "./commands/clients.ts";
import { addCopy } from "./commands/copy.ts";
import { addEvaluate } from "./commands/evaluate/index.ts";
import { addExport } from "./commands/export.ts";
import { addFinish } from "./commands/finish.ts";
import { addGlossary } from "./commands/glossary.ts";
import { addImport } from "./commands/import.ts";
import { addImports, addUndo } from "./commands/imports.ts";
import { addLanguages } from "./commands/languages.ts";
import { addMine } from "./commands/mine.ts";
import { addReview } from "./commands/review.ts";
import { addRules } from "./commands/rules.ts";
import { addSearch } from "./commands/search.ts";
import { addSegment } from "./commands/segment.ts";
import { addServe } from "./commands/serve.ts";
import { addSuggest } from "./commands/suggest.ts";
import { addTranslate } from "./commands/translate.ts";
import { addTune } from "./commands/tune.ts";
import { addApprove, addRemove, addUnits } from "./commands/units.ts";
import { addUpkeep } from "./commands/upkeep.ts";
import { addWorker } from "./commands/worker.ts";
import { type Streams, Terminal } from "./terminal.ts";

const COMMANDS = [
  addServe,
  addMine,
  addImport,
  addAlign,
  addAnalyze,
  addTranslate,
  addFinish,
  addReview,
  addSuggest,
  addSearch,
  addExport,
  addUnits,
  addApprove,
  addRemove,
  addUpkeep,
  addImports,
  addUndo,
  addClients,
  addErase,
  addGlossary,
  addEvaluate,
  addTune,
  addCopy,
  addWorker,
  addSegment,
  addAlignWords,
  addRules,
  addLanguages,
];

/** Runs one call and gives its exit code: 0 for success, 1 for a failed job, 2 for a wrong call. */
export async function run(words: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = new Command("precedent")
    .description("A translation memory for legal translators, which starts from documents in one language.")
    .version(version())
    .exitOverride()
    .configureOutput({ writeOut: (text) => streams.stdout.write(text), writeErr: (text) => streams.stderr.write(text) })
    .addHelpText(
      "after",
      `
The whole loop:
  precedent mine contracts --from pl --to en --budget 8000 --out list.xlsx
  precedent import list.xlsx        (once its targets are filled in)
  precedent translate new.docx --out draft.docx`,
    );
  program.hook("preAction", (_, command) => pointOutNewClient(command.opts(), terminal));
  for (const add of COMMANDS) add(program, terminal);
  try {
    await program.parseAsync(words, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof PrecedentError)) throw error;
    terminal.tell(`error: ${error.message}`);
    return error instanceof UsageError ? 2 : 1;
  } finally {
    terminal.clearProgress();
  }
}
