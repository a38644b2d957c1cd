import type { Command } from "commander";
import { encodingOption, example } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addSegment(program: Command, terminal: Terminal): void {
  const command = program
    .command("segment")
    .description("print the sentences of documents, one a line")
    .argument("<paths...>", ".docx, .odt, .pdf, .doc, .rtf, .html, .md and .txt files, or folders of them")
    .option("--from <language>", "their language; by default it is told from each document")
    .option("--json", "print them as one JSON array")
    .addOption(encodingOption())
    .action(async (paths: string[], { json, ...flags }: { from?: string; encoding?: string; json?: boolean }) => {
      const { segmentFiles } = await import("../../operations/segment.ts");
      const all: string[][] = [];
      for await (const sentences of segmentFiles(paths, {
        ...flags,
        progress: terminal.progress,
        onProblem: terminal.onProblem,
      })) {
        if (json) all.push(sentences);
        else if (sentences.length > 0) terminal.print(sentences.join("\n"));
      }
      if (json) terminal.printJson(all.flat());
    });
  example(command, "precedent segment contract.docx --from pl");
}
