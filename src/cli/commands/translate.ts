import type { Command } from "commander";
import type { SegmentCount } from "../../draft/document.ts";
import type { Suggestion } from "../../model/suggestion.ts";
import type { TranslateOptions } from "../../operations/translate.ts";
import { encodingOption, example, type MemoryFlags, withMatchOptions, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor, workersOption } from "../workers.ts";

const OPENING_LENGTH = 50;

/** A text file has no comments, so its marks are explained here. Gaps and assembled drafts explain themselves. */
function reasonsOf(suggestions: readonly Suggestion[]): string[] {
  return suggestions.flatMap(({ source, warnings }) => {
    const reasons = warnings.filter(({ kind }) => kind !== "gap" && kind !== "assembled");
    const opening = source.length > OPENING_LENGTH ? `${source.slice(0, OPENING_LENGTH)}…` : source;
    return reasons.length === 0 ? [] : ["", opening, ...reasons.map(({ message }) => `  check: ${message}`)];
  });
}

export function addTranslate(program: Command, terminal: Terminal): void {
  const command = program
    .command("translate")
    .description("draft a document from the memory, keeping its layout; or fill an XLIFF file")
    .argument(
      "<file>",
      "a .docx, .odt, .pdf, .doc, .rtf, .html, .md or .txt document, or an .xlf, .sdlxliff or .mqxliff file",
    )
    .requiredOption(
      "--out <file>",
      "the draft: in the same format (.docx or .txt for PDF, DOC and RTF), as XLIFF (.xlf) or as a review table (.xlsx)",
    )
    .option("--table", "write a .docx output as a review table")
    .addOption(workersOption("--workers"))
    .option("--json", "print the counts and every segment's suggestion as JSON")
    .addOption(encodingOption())
    .action(
      async (path: string, flags: MemoryFlags & TranslateOptions & WorkersFlags & { out: string; json?: boolean }) => {
        const { translateFile } = await import("../../operations/translate.ts");
        const { progress, onProblem, onEngineFailure } = terminal;
        const { summary, suggestions, untouched } = await withExecutor(flags, terminal, async (executor) => {
          const drafter = executor && (await import("../../workers/drafting.ts")).drafterOf(executor);
          return translateFile(path, flags.out, flags.memory, {
            ...flags,
            drafter,
            progress,
            onProblem,
            onEngineFailure,
          });
        });
        if (flags.json) return terminal.printJson({ ...summary, untouched, segments: suggestions });
        const all = summary.sure.words + summary.unsure.words + summary.untranslated.words;
        const line = (name: string, { segments, words }: SegmentCount): string =>
          `  ${name.padEnd(14)}${counted(segments, "segment").padStart(15)}${counted(words, "word").padStart(15)}${`${Math.round((100 * words) / (all || 1))}%`.padStart(6)}`;
        terminal.print(`Draft written to ${flags.out}`);
        terminal.print(line("sure", summary.sure));
        terminal.print(line("to check", summary.unsure));
        terminal.print(line("untranslated", summary.untranslated));
        if (untouched) terminal.print(`  ${"left as is".padEnd(14)}${counted(untouched, "segment").padStart(15)}`);
        if (/\.(?:txt|md)$/i.test(flags.out)) for (const reason of reasonsOf(suggestions)) terminal.print(reason);
      },
    );
  example(
    withMemoryOptions(withMatchOptions(command)),
    "precedent translate contract.docx --out draft.docx",
    "precedent translate contract.docx --out review.xlsx",
    "precedent translate job.sdlxliff --out drafted.sdlxliff",
  );
}
