import { Command, CommanderError } from "commander";
import { withoutPasswords } from "../model/location.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import { version } from "../util/version.ts";
import { pointOutNewClient } from "./client-notes.ts";
import { type Streams, Terminal } from "./terminal.ts";

type AddCommand = (program: Command, terminal: Terminal) => void;

// Loaded by name, so that one `suggest` does not wait for the server and the document readers.
const COMMANDS = new Map<string, () => Promise<AddCommand>>([
  ["serve", async () => (await import("./commands/serve.ts")).addServe],
  ["tokens", async () => (await import("./commands/tokens.ts")).addTokens],
  ["mine", async () => (await import("./commands/mine.ts")).addMine],
  ["import", async () => (await import("./commands/import.ts")).addImport],
  ["align", async () => (await import("./commands/align.ts")).addAlign],
  ["analyze", async () => (await import("./commands/analyze.ts")).addAnalyze],
  ["translate", async () => (await import("./commands/translate.ts")).addTranslate],
  ["finish", async () => (await import("./commands/finish.ts")).addFinish],
  ["review", async () => (await import("./commands/review.ts")).addReview],
  ["suggest", async () => (await import("./commands/suggest.ts")).addSuggest],
  ["search", async () => (await import("./commands/search.ts")).addSearch],
  ["export", async () => (await import("./commands/export.ts")).addExport],
  ["units", async () => (await import("./commands/units.ts")).addUnits],
  ["approve", async () => (await import("./commands/units.ts")).addApprove],
  ["remove", async () => (await import("./commands/units.ts")).addRemove],
  ["upkeep", async () => (await import("./commands/upkeep.ts")).addUpkeep],
  ["imports", async () => (await import("./commands/imports.ts")).addImports],
  ["undo", async () => (await import("./commands/imports.ts")).addUndo],
  ["clients", async () => (await import("./commands/clients.ts")).addClients],
  ["erase", async () => (await import("./commands/clients.ts")).addErase],
  ["glossary", async () => (await import("./commands/glossary.ts")).addGlossary],
  ["engine", async () => (await import("./commands/engine.ts")).addEngine],
  ["evaluate", async () => (await import("./commands/evaluate/index.ts")).addEvaluate],
  ["tune", async () => (await import("./commands/tune.ts")).addTune],
  ["check", async () => (await import("./commands/check.ts")).addCheck],
  ["backup", async () => (await import("./commands/copy.ts")).addBackup],
  ["copy", async () => (await import("./commands/copy.ts")).addCopy],
  ["worker", async () => (await import("./commands/worker.ts")).addWorker],
  ["segment", async () => (await import("./commands/segment.ts")).addSegment],
  ["align-words", async () => (await import("./commands/align-words.ts")).addAlignWords],
  ["rules", async () => (await import("./commands/rules.ts")).addRules],
  ["languages", async () => (await import("./commands/languages.ts")).addLanguages],
]);

/** The program with the named command, or with all where no command has that name. */
export async function programOf(terminal: Terminal, name = ""): Promise<Command> {
  const { streams } = terminal;
  const program = new Command("precedent")
    .description("A translation memory for legal translators, which starts from documents in one language.")
    .version(version())
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(withoutPasswords(text)),
    })
    .addHelpText(
      "after",
      `
The whole loop:
  precedent mine contracts --from pl --to en --budget 8000 --out list.xlsx
  precedent import list.xlsx        (once its targets are filled in)
  precedent translate new.docx --out draft.docx`,
    );
  program.hook("preAction", (_, command) => pointOutNewClient(command, terminal));
  const named = COMMANDS.get(name);
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program, terminal);
  return program;
}

/** Runs one call and gives its exit code: 0 for success, 1 for a failed job, 2 for a wrong call. */
export async function run(words: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = await programOf(terminal, words[0]);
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
