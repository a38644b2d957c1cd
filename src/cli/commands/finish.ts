import type { Command } from "commander";
import type { FinishOptions } from "../../operations/finish.ts";
import { encodingOption, example, type MemoryFlags, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

const OPEN_SHOWN = 50;
const QUOTED_LENGTH = 70;

export function addFinish(program: Command, terminal: Terminal): void {
  const command = program
    .command("finish")
    .description("turn a reviewed XLIFF or table into the finished document, and remember what was confirmed")
    .argument("<file>", "the XLIFF or the review table that translate wrote, as it came back")
    .requiredOption("--document <file>", "the original that it was made of")
    .requiredOption("--out <file>", "the translated document")
    .option("--accept-drafts", "count drafts that were left as they were as confirmed")
    .option("--no-marks", "list what is still open, but leave no comments in the document")
    .option("--json", "print the counts and every open segment as JSON")
    .addOption(encodingOption())
    .action(async (path: string, flags: MemoryFlags & FinishOptions & { json?: boolean }) => {
      const { finishFile } = await import("../../operations/finish.ts");
      const report = await finishFile(path, flags.memory, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { segments, added, duplicates, forReview, open, problems } = report;
      for (const problem of problems) terminal.onProblem(problem);
      for (const { segment, place, source, reasons } of open.slice(0, OPEN_SHOWN)) {
        const start = source.length > QUOTED_LENGTH ? `${source.slice(0, QUOTED_LENGTH)}…` : source;
        terminal.tell(`segment ${segment}${place ? ` (${place})` : ""}: ${start}`);
        for (const reason of reasons) terminal.tell(`  ! ${reason}`);
      }
      if (open.length > OPEN_SHOWN) terminal.tell(`… and ${open.length - OPEN_SHOWN} more (--json lists them)`);
      const state =
        open.length > 0 ? `${open.length} of ${counted(segments, "segment")} still open` : "nothing is open";
      const review = forReview > 0 ? `; ${forReview} kept for review` : "";
      terminal.print(`Document written to ${flags.out}: ${state}`);
      terminal.print(`Memory: ${added} added, ${counted(duplicates, "duplicate")}${review}`);
    });
  example(
    withMemoryOptions(command, "common"),
    "precedent finish review.xlsx --document contract.docx --out done.docx",
  );
}
