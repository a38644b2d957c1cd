import type { Command } from "commander";
import { withMemory } from "../../memory/memory.ts";
import { tellHidden } from "../client-notes.ts";
import { example, type MemoryFlags, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

export function addExport(program: Command, terminal: Terminal): void {
  const command = program
    .command("export")
    .description("write the memory's units for another tool")
    .requiredOption("--out <file>", ".tmx, .xlf, .xlsx or .tsv")
    .option("--json", "print the counts as JSON")
    .action(async (flags: MemoryFlags & { out: string; json?: boolean }) => {
      let leftOut = 0;
      const { units, hidden } = await withMemory(flags.memory, flags, async (memory) => ({
        units: await memory.export(flags.out, () => leftOut++, terminal.onProblem),
        hidden: await tellHidden(memory, "units", terminal),
      }));
      if (leftOut > 0) {
        const why =
          "TSV has no place for a status, so they would come back as confirmed; .tmx, .xlf and .xlsx keep them";
        terminal.tell(`${counted(leftOut, "unit")} under review left out: ${why}`);
      }
      if (flags.json) terminal.printJson({ units, leftOut, ...(hidden > 0 && { ofOtherClients: hidden }) });
      else terminal.print(`${counted(units, "unit")} written to ${flags.out}`);
    });
  example(withMemoryOptions(command, "allClients"), "precedent export --out memory.tmx");
}
