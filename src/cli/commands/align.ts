import type { Command } from "commander";
import { languageName } from "../../model/language-tag.ts";
import type { AlignOptions } from "../../operations/align/index.ts";
import { encodingOption, example, rulesOption } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor, workersOption } from "../workers.ts";

export function addAlign(program: Command, terminal: Terminal): void {
  const command = program
    .command("align")
    .description("turn documents and their translations into sentence pairs")
    .argument("<source>", "a document or a folder; alone, a contract with its two languages side by side")
    .argument("[target]", "the translation, or a folder of translations")
    .requiredOption("--out <file>", "the sure pairs: .tmx, .xlsx or .tsv; the rest go to NAME.review.xlsx")
    .option("--from <language>", "the source language; by default it is told from the text")
    .option("--to <language>", "the target language")
    .option("--paragraphs", "pair whole paragraphs with their numbering, not sentences")
    .addOption(rulesOption())
    .addOption(workersOption("--workers <address>"))
    .option("--json", "print the counts, for each document too, as JSON")
    .addOption(encodingOption())
    .action(
      async (source: string, target: string | undefined, flags: AlignOptions & WorkersFlags & { json?: boolean }) => {
        const { alignFiles } = await import("../../operations/align/index.ts");
        const { progress, onProblem } = terminal;
        const report = await withExecutor(flags, terminal, (executor) =>
          alignFiles(source, target, { ...flags, executor, progress, onProblem }),
        );
        if (flags.json) return terminal.printJson(report);
        const { from, to, sure, doubtful, alone, documents, withoutPartner } = report;
        terminal.print(`${languageName(from)} to ${languageName(to)}, ${counted(documents.length, "document")}`);
        terminal.print(`${counted(sure, "sure pair")} written to ${report.out}`);
        const lone = `${counted(alone, flags.paragraphs ? "paragraph" : "sentence")} with no counterpart`;
        terminal.print(`${counted(doubtful, "doubtful pair")} and ${lone} written to ${report.review}`);
        if (doubtful > 0)
          terminal.print("  There, set the status of good rows to ok, delete the others, and import the file.");
        for (const one of documents) {
          if (one.pairedBy === "content") terminal.print(`Paired by content: ${one.source} and ${one.target}`);
          if (one.sure === 0) terminal.print(`Nothing sure in ${[...new Set([one.source, one.target])].join(" and ")}`);
        }
        for (const file of withoutPartner) terminal.print(`No partner found for ${file}`);
      },
    );
  example(
    command,
    "precedent align umowa.docx agreement.docx --out pairs.tmx",
    "precedent align originals translations --out pairs.tsv",
    "precedent align two-columns.docx --out pairs.xlsx",
  );
}
