import type { Command } from "commander";
import type { Tally } from "../../translate/document.ts";
import type { SuggestOptions } from "../../translate/suggester.ts";
import { example, type MemoryFlags, withMatchOptions, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

export function addTranslate(program: Command, terminal: Terminal): void {
  const command = program
    .command("translate")
    .description("draft a document from the memory, keeping its layout")
    .argument("<file>", "a .txt, .md or .docx file")
    .requiredOption("--out <file>", "the draft, in the same format")
    .option("--json", "print the counts and every segment's suggestion as JSON")
    .action(async (path: string, flags: MemoryFlags & SuggestOptions & { out: string; json?: boolean }) => {
      const { translateFile } = await import("../../memory/translate-file.ts");
      const { summary, suggestions } = await translateFile(path, flags.out, flags.memory, {
        ...flags,
        progress: terminal.progress,
      });
      if (flags.json) return terminal.printJson({ ...summary, segments: suggestions });
      const all = summary.sure.words + summary.unsure.words + summary.untranslated.words;
      const line = (name: string, { segments, words }: Tally): string =>
        `  ${name.padEnd(14)}${counted(segments, "segment").padStart(15)}${counted(words, "word").padStart(15)}${`${Math.round((100 * words) / (all || 1))}%`.padStart(6)}`;
      terminal.print(`Draft written to ${flags.out}`);
      terminal.print(line("sure", summary.sure));
      terminal.print(line("to check", summary.unsure));
      terminal.print(line("untranslated", summary.untranslated));
    });
  example(withMemoryOptions(withMatchOptions(command)), "precedent translate contract.docx --out draft.docx");
}
