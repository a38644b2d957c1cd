import type { Command } from "commander";
import { encodingOption, example, type MemoryFlags, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

export function addImport(program: Command, terminal: Terminal): void {
  const command = program
    .command("import")
    .description("add translations to the memory: TMX, XLIFF, XLSX, CSV, TSV, PO, and filled worklists")
    .argument("<files...>", "files or folders")
    .option("--json", "print the counts and every problem as JSON")
    .addOption(encodingOption())
    .action(async (paths: string[], flags: MemoryFlags & { json?: boolean }) => {
      const { importFiles } = await import("../../operations/import.ts");
      const report = await importFiles(paths, flags.memory, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { read, added, duplicates, skipped, forReview, settled, problems } = report;
      terminal.tellProblems(problems);
      for (const { file, field, client, units } of report.clients ?? [])
        terminal.tell(`${file}: the field "${field}" names the client "${client}" for ${counted(units, "unit")}`);
      const review = forReview > 0 ? `; ${forReview} kept for review` : "";
      const settling = settled > 0 ? `; ${settled} that waited for review confirmed or corrected` : "";
      terminal.print(
        `${counted(read, "unit")} read: ${added} added, ${counted(duplicates, "duplicate")}, ${skipped} skipped${review}${settling}`,
      );
      if (forReview > 0) terminal.tell("`precedent units --status review` lists them, to approve or remove.");
    });
  example(
    withMemoryOptions(command, "common"),
    "precedent import list.xlsx",
    "precedent import pairs.tsv --from pl --to en --client Acme",
  );
}
