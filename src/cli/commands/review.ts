import type { Command } from "commander";
import type { Span } from "../../model/segment.ts";
import type { Finding, ReviewOptions } from "../../operations/review.ts";
import { clientOption, encodingOption, example, rulesOption } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

function marked(text: string, spans: readonly (Span | undefined)[]): string {
  let [result, at] = ["", 0];
  for (const { start, end } of spans.filter((span) => span !== undefined).sort((a, b) => a.start - b.start)) {
    if (start < at) continue;
    result += `${text.slice(at, start)}«${text.slice(start, end)}»`;
    at = end;
  }
  return result + text.slice(at);
}

function described(finding: Finding): string {
  const { file, place, warnings } = finding;
  const sides = (["source", "target"] as const).map((side) =>
    marked(
      finding[side],
      warnings.map((warning) => warning[side]),
    ),
  );
  const lines = [...sides, ...warnings.map(({ kind, message }) => `! ${kind}: ${message}`)];
  return `${file}, ${place}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

export function addReview(program: Command, terminal: Terminal): void {
  const command = program
    .command("review")
    .description("check a finished translation for wrong figures, lost negations, swapped parties and the like")
    .argument("<files...>", "bilingual files or folders: TMX, XLIFF, XLSX, CSV, TSV, or filled worklists")
    .option("--from <language>", "the source language, where the file does not tell it")
    .option("--to <language>", "the target language")
    .option("--memory <file>", "a memory to take the languages and glossary from; none is needed")
    .addOption(clientOption())
    .addOption(rulesOption())
    .option("--json", "print the counts and every warning as JSON")
    .addOption(encodingOption())
    .action(async (paths: string[], flags: ReviewOptions & { json?: boolean }) => {
      const { reviewFiles } = await import("../../operations/review.ts");
      const report = await reviewFiles(paths, { ...flags, progress: terminal.progress });
      if (flags.json) return terminal.printJson(report);
      const { checked, skipped, findings, problems } = report;
      for (const finding of findings) terminal.print(described(finding));
      for (const problem of problems) terminal.onProblem(problem);
      const unchecked = skipped > 0 ? `; ${skipped} not checked` : "";
      terminal.tell(`${counted(checked, "segment")} checked, ${findings.length} with warnings${unchecked}`);
    });
  example(command, "precedent review contract.xlf", "precedent review pairs.tsv --from pl --to en");
}
