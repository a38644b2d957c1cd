import type { Command } from "commander";
import type { FoldsOptions } from "../../../evaluate/folds/index.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import { encodingOption, example, type MemoryFlags, positiveInteger, share, withMemoryOptions } from "../../options.ts";
import type { Terminal } from "../../terminal.ts";

type Flags = MemoryFlags & EvaluationFlags & Omit<FoldsOptions, "phrases"> & { readonly phrases?: string };

export function addFolds(evaluate: Command, terminal: Terminal): void {
  const command: Command = evaluate
    .command("folds")
    .description("cross-validate a memory by document: classic matches, repair and tiling")
    .argument("[paths...]", "files that import takes, to be judged in the place of the memory")
    .option("--folds <number>", "how many folds", positiveInteger, 10)
    .option("--min <score>", "the lowest score of a match, from 0 to 1", share, 0.5)
    .option("--examples <number>", "how many matches the last stage chooses among; suggest takes 5", positiveInteger, 1)
    .option("--whole-matches", "also test the segments that the memory holds whole")
    .option("--phrases <file>", "phrases aligned by people, as .jsonl, in the aligner's place")
    .option("--sample <segments>", "test at most this many segments", positiveInteger)
    .option("--sample-units <units>", "use whole documents of at most this many units in all", positiveInteger)
    .addOption(seedOption("the seed of the folds, the samples and the bootstrap"))
    .addOption(encodingOption())
    .action(async (paths: string[], flags: Flags) => {
      const { crossValidateFiles } = await import("../../../evaluate/folds/index.ts");
      const { foldsReport } = await import("../../../evaluate/folds/report.ts");
      const isImplied = paths.length === 0 && flags.phrases === undefined;
      const memory = isImplied || command.getOptionValueSource("memory") === "cli" ? flags.memory : undefined;
      const { progress, onProblem } = terminal;
      await showEvaluation(terminal, flags, {
        inputs: [...paths, memory, flags.phrases, flags.style, ...(flags.rules ?? [])],
        run: () => crossValidateFiles(paths, { ...flags, memory, progress, onProblem }),
        report: foldsReport,
      });
    });
  example(
    withEvaluationOptions(withMemoryOptions(command)),
    "precedent evaluate folds --report folds.html",
    "precedent evaluate folds large.tmx --sample-units 20000 --sample 2000",
  );
}
