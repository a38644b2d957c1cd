import type { Command } from "commander";
import { example, type MemoryFlags, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

const SKIPPED_SHOWN = 20;

export function addImport(program: Command, terminal: Terminal): void {
  const command = program
    .command("import")
    .description("add translations to the memory: TMX, XLIFF, XLSX, CSV, TSV, PO, and filled worklists")
    .argument("<files...>", "files or folders")
    .option("--json", "print the counts and every problem as JSON")
    .action(async (paths: string[], flags: MemoryFlags & { json?: boolean }) => {
      const { importFiles } = await import("../../files/import.ts");
      const report = await importFiles(paths, flags.memory, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { read, added, duplicates, skipped, forReview, settled, problems } = report;
      const times = new Map<string, number>();
      for (const problem of problems) {
        times.set(problem.message, (times.get(problem.message) ?? 0) + 1);
        if (times.get(problem.message)! <= SKIPPED_SHOWN) terminal.onProblem(problem);
      }
      for (const [message, count] of times) {
        if (count > SKIPPED_SHOWN) terminal.tell(`… and ${count - SKIPPED_SHOWN} more, ${message} (--json lists them)`);
      }
      const review = forReview > 0 ? `; ${forReview} kept for review` : "";
      const settling = settled > 0 ? `; ${settled} that waited for review confirmed or corrected` : "";
      terminal.print(
        `${counted(read, "unit")} read: ${added} added, ${counted(duplicates, "duplicate")}, ${skipped} skipped${review}${settling}`,
      );
      if (forReview > 0) terminal.tell("`precedent units --status review` lists them, to approve or remove.");
    });
  example(
    withMemoryOptions(command),
    "precedent import list.xlsx",
    "precedent import pairs.tsv --from pl --to en --client Acme",
  );
}
