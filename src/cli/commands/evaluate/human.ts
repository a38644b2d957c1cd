import type { Command } from "commander";
import type { HumanOptions, SheetOptions } from "../../../evaluate/human/index.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import { clientOption, encodingOption, example, positiveInteger } from "../../options.ts";
import { counted, type Terminal } from "../../terminal.ts";

const WRITE =
  "precedent evaluate human sheet classic.txt drafts.txt --sources sources.txt --from pl --to en --out sheet.xlsx";
const READ = "precedent evaluate human read returned --key sheet.key.json --report judges.html";

export function addHuman(evaluate: Command, terminal: Terminal): void {
  const { onProblem } = terminal;
  const human = evaluate
    .command("human")
    .description("have people judge suggestions, and compare the measures with them");
  example(human, WRITE, READ);

  const sheet = human
    .command("sheet")
    .description("write a blind, shuffled sheet for the judges, and its key")
    .argument("<suggestions...>", "a file for each system: a segment a line, or the output of suggest --jsonl")
    .option("--sources <file>", "the sources, a segment a line")
    .option("--references <file>", "right translations for the automatic measures; the judges do not see them")
    .requiredOption("--from <language>", "the source language")
    .requiredOption("--to <language>", "the target language")
    .requiredOption("--out <file>", "the sheet: .xlsx, .csv or .tsv")
    .option("--key <file>", "the key (default: NAME.key.json beside the sheet)")
    .option("--sample <segments>", "draw only this many segments", positiveInteger)
    .addOption(seedOption("the seed of the draw and the order"))
    .option("--json", "print the files and counts as JSON")
    .addOption(encodingOption())
    .action(async (systems: string[], flags: SheetOptions & EvaluationFlags) => {
      const { writeJudgingSheet } = await import("../../../evaluate/human/index.ts");
      const written = await writeJudgingSheet(systems, { ...flags, onProblem });
      if (flags.json) return terminal.printJson(written);
      terminal.print(`${counted(written.rows, "row")} for ${counted(written.segments, "segment")} in ${written.sheet}`);
      terminal.print(`Send each judge a copy, and keep ${written.key} to yourself.`);
    });
  example(sheet, WRITE);

  const read = human
    .command("read")
    .description("read scores and post-edits back: agreement, and how well each automatic measure follows them")
    .argument("[sheets...]", "a filled sheet for each judge, or a folder of them")
    .option("--key <file>", "the key that was written with the sheet")
    .option("--memory <file>", "also read the judgements that the workbench has recorded in this memory")
    .addOption(clientOption())
    .option("--from <language>", "the source language, where a memory has judgements in both directions")
    .option("--to <language>", "the target language")
    .addOption(seedOption())
    .addOption(encodingOption())
    .action(async (sheets: string[], flags: HumanOptions & EvaluationFlags) => {
      const { evaluateHuman } = await import("../../../evaluate/human/index.ts");
      const { humanReport } = await import("../../../evaluate/human/report.ts");
      await showEvaluation(terminal, flags, {
        inputs: [...sheets, flags.key, flags.memory],
        run: () => evaluateHuman(sheets, { ...flags, onProblem }),
        report: humanReport,
      });
    });
  example(withEvaluationOptions(read), READ, "precedent evaluate human read --memory memory.precedent");
}
