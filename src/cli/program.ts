// The command line. A command parses its options, calls the library and shows the result.
//
// commands/ has the commands, a file a subject. They share options.ts (common options), terminal.ts (output and
// progress), client-notes.ts (hints on clients), workers.ts (`--workers`), neighbouring-lines.ts (standard input) and
// compiler.ts (V8's settings for long jobs).
import { CommanderError } from "commander";
import { withoutPasswords } from "../model/location.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import { version } from "../util/version.ts";
import { pointOutNewClient } from "./client-notes.ts";
import { CliCommand } from "./options.ts";
import { type Streams, Terminal } from "./terminal.ts";

type AddCommand = (program: CliCommand, terminal: Terminal) => void;

const analyze = () => import("./commands/analyze.ts");
const drafting = () => import("./commands/drafting.ts");
const engine = () => import("./commands/engine.ts");
const evaluate = () => import("./commands/evaluate.ts");
const glossary = () => import("./commands/glossary.ts");
const importExport = () => import("./commands/import-export.ts");
const maintenance = () => import("./commands/maintenance.ts");
const mine = () => import("./commands/mine.ts");
const rules = () => import("./commands/rules.ts");
const serve = () => import("./commands/serve.ts");
const text = () => import("./commands/text.ts");
const tokens = () => import("./commands/tokens.ts");
const units = () => import("./commands/units.ts");

/** The commands as `--help` lists them. A call loads only the file of its own command, and `--help` none. */
const GROUPS: Record<string, Record<string, [summary: string, load: () => Promise<AddCommand>]>> = {
  "Everyday work": {
    serve: ["open the workbench in a browser", async () => (await serve()).addServe],
    import: ["add translations to the memory", async () => (await importExport()).addImport],
    align: ["turn documents and their translations into sentence pairs", async () => (await importExport()).addAlign],
    mine: ["find the sentences most worth translating", async () => (await mine()).addMine],
    analyze: ["count a job by match band, and make a quote", async () => (await analyze()).addAnalyze],
    translate: ["draft a document, keeping its layout", async () => (await drafting()).addTranslate],
    finish: ["turn a reviewed draft into the finished document", async () => (await drafting()).addFinish],
    review: ["check a translation", async () => (await drafting()).addReview],
  },
  "Looking up": {
    suggest: ["draft one segment", async () => (await drafting()).addSuggest],
    complete: ["offer the next words while typing", async () => (await import("./commands/complete.ts")).addComplete],
    search: ["find a word or phrase in the memory", async () => (await units()).addSearch],
  },
  "Terms, rules and engines": {
    glossary: ["propose, import and export terms", async () => (await glossary()).addGlossary],
    rules: ["learn and test rules for dates, amounts and references", async () => (await rules()).addRules],
    engine: ["add, list and remove neural engines", async () => (await engine()).addEngine],
    languages: ["show what each language has on this machine", async () => (await text()).addLanguages],
  },
  "Tending the memory": {
    units: ["list units", async () => (await units()).addUnits],
    approve: ["confirm units that wait for review", async () => (await units()).addApprove],
    remove: ["remove units", async () => (await units()).addRemove],
    upkeep: ["find faulty units", async () => (await units()).addUpkeep],
    imports: ["list the imports", async () => (await importExport()).addImports],
    undo: ["take back an import", async () => (await importExport()).addUndo],
    export: ["write the units for another tool", async () => (await importExport()).addExport],
    clients: ["list the clients", async () => (await maintenance()).addClients],
    erase: ["remove a client's text for good", async () => (await maintenance()).addErase],
    backup: ["copy the memory into a dated file", async () => (await maintenance()).addBackup],
    open: ["back up, and run the workbench as a double click does", async () => (await serve()).addOpen],
    check: ["verify the memory, and save what is left of a damaged one", async () => (await maintenance()).addCheck],
  },
  "Working in a team": {
    tokens: ["say who may use a server", async () => (await tokens()).addTokens],
    copy: ["move a memory between a file and PostgreSQL", async () => (await maintenance()).addCopy],
    worker: ["share in large jobs", async () => (await serve()).addWorker],
  },
  "Measuring and research": {
    evaluate: ["measure what a memory saves", async () => (await evaluate()).addEvaluate],
    tune: ["learn which examples leave the least to edit", async () => (await evaluate()).addTune],
    segment: ["print the sentences of documents", async () => (await text()).addSegment],
    "align-words": ["link the words of sentence pairs", async () => (await text()).addAlignWords],
  },
};

/** Commands that are not wanted are only listed, by name and summary. */
export async function programOf(terminal: Terminal, isWanted = (_name: string): boolean => true): Promise<CliCommand> {
  const { streams } = terminal;
  const program = new CliCommand("precedent")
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
\`precedent COMMAND --help\` tells more. The whole loop:
  precedent mine contracts --from pl --to en --budget 8000 --out list.xlsx
  precedent import list.xlsx        (once its targets are filled in)
  precedent translate new.docx --out draft.docx`,
    );
  program.hook("preAction", (_, command) => pointOutNewClient(command, terminal));
  for (const [group, commands] of Object.entries(GROUPS)) {
    program.commandsGroup(`${group}:`);
    for (const [name, [summary, load]] of Object.entries(commands)) {
      if (isWanted(name)) (await load())(program, terminal);
      else program.subcommand(name, summary);
    }
  }
  return program.commandsGroup("Help:").helpCommand("help [command]", "show the options of a command");
}

/** Runs one call and gives its exit code: 0 for success, 1 for a failed job, 2 for a wrong call. */
export async function run(words: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const called = words.find((word) => word !== "help" && !word.startsWith("-"));
  const program = await programOf(terminal, (name) => name === called);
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
