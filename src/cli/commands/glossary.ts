import { type Command, Option } from "commander";
import { withMemory } from "../../memory/memory.ts";
import { TERM_STATUSES, type TermStatus } from "../../model/term.ts";
import { tellHidden } from "../client-notes.ts";
import { encodingOption, example, type MemoryFlags, positiveInteger, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

type Flags = MemoryFlags & { readonly json?: boolean };

function addExtract(glossary: Command, terminal: Terminal): void {
  const command = glossary
    .command("extract")
    .description("propose term pairs from the memory, in a sheet for you to decide on")
    .requiredOption("--out <file>", ".xlsx, .csv or .tsv")
    .option("--limit <count>", "the most pairs to propose", positiveInteger, 200)
    .option("--json", "print the proposals as JSON too")
    .action(async (flags: Flags & { out: string; limit: number }) => {
      const { extractTermsToFile } = await import("../../operations/extract-terms.ts");
      const options = { ...flags, progress: terminal.progress, onProblem: terminal.onProblem };
      const proposals = await withMemory(flags.memory, options, (memory) =>
        extractTermsToFile(memory, flags.out, options),
      );
      if (flags.json) return terminal.printJson({ proposals });
      terminal.print(`${counted(proposals.length, "term")} proposed in ${flags.out}`);
      terminal.tell(
        proposals.length > 0
          ? `Fill in the Decision column, then run: precedent glossary import ${flags.out}`
          : "A term is proposed once it is translated alike in two different sentences, and is not in the glossary yet.",
      );
    });
  example(withMemoryOptions(command, "allClients"), "precedent glossary extract --out terms.xlsx --limit 300");
}

function addImport(glossary: Command, terminal: Terminal): void {
  const command = glossary
    .command("import")
    .description("add terms, or your decisions on proposed ones: XLSX, CSV, TSV and TBX")
    .argument("<files...>", "files or folders")
    .option("--json", "print the counts and every problem as JSON")
    .addOption(encodingOption())
    .action(async (paths: string[], flags: Flags) => {
      const { importTerms } = await import("../../operations/glossary.ts");
      const report = await importTerms(paths, flags.memory, flags);
      if (flags.json) return terminal.printJson(report);
      const { read, added, changed, duplicates, skipped, problems } = report;
      terminal.tellProblems(problems);
      terminal.print(
        `${counted(read, "term")} read: ${added} added, ${changed} changed, ${counted(duplicates, "duplicate")}, ${skipped} skipped`,
      );
    });
  example(
    withMemoryOptions(command, "common"),
    "precedent glossary import terms.xlsx",
    "precedent glossary import list.csv --from pl --to en",
  );
}

function addExport(glossary: Command, terminal: Terminal): void {
  const command = glossary
    .command("export")
    .description("write the glossary, with the starter terms, to edit it or for another tool")
    .requiredOption("--out <file>", ".xlsx, .csv, .tsv or .tbx")
    .addOption(new Option("--status <status>", "only these terms").choices(TERM_STATUSES))
    .option("--json", "print the count as JSON")
    .action(async (flags: Flags & { out: string; status?: TermStatus }) => {
      const { exportTerms } = await import("../../operations/glossary.ts");
      const terms = await withMemory(flags.memory, flags, async (memory) => {
        await tellHidden(memory, "terms", terminal);
        return exportTerms(memory, flags.out, { ...flags, onProblem: terminal.onProblem });
      });
      if (flags.json) terminal.printJson({ terms });
      else terminal.print(`${counted(terms, "term")} written to ${flags.out}`);
    });
  example(
    withMemoryOptions(command, "allClients"),
    "precedent glossary export --out glossary.xlsx",
    "precedent glossary export --status accepted --out glossary.tbx",
  );
}

export function addGlossary(program: Command, terminal: Terminal): void {
  const glossary = program.command("glossary").description("propose, import and export terms");
  for (const add of [addExtract, addImport, addExport]) add(glossary, terminal);
  example(glossary, "precedent glossary extract --out terms.xlsx", "precedent glossary import terms.xlsx");
}
