import { type Command, InvalidArgumentError, Option } from "commander";
import type { ExperimentFileOptions } from "../../../evaluate/experiment/index.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import {
  clientOption,
  encodingOption,
  example,
  positiveInteger,
  rulesOption,
  share,
  styleOption,
} from "../../options.ts";
import type { Terminal } from "../../terminal.ts";

type Flags = EvaluationFlags & ExperimentFileOptions;

function foldNumber(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, from 0.");
  return Number(text);
}

export function addExperiment(evaluate: Command, terminal: Terminal): void {
  const command = evaluate
    .command("experiment")
    .description("measure what each strategy's worklist saves, with a corpus's translations as the translator's")
    .argument("<paths...>", "translated documents, in files that import takes")
    .option("--from <language>", "the source language, where the files do not tell it")
    .option("--to <language>", "the target language")
    .option("--units <count>", "compare lists of this many units (default: 464, as in the paper)", positiveInteger)
    .option(
      "--budget <words>",
      "compare lists of this many words; with --units, make both comparisons",
      positiveInteger,
    )
    .option("--strategies <names>", "some of random, frequency, qt and coverage, with commas", (names) =>
      names.split(/[\s,]+/).filter(Boolean),
    )
    .addOption(
      new Option("--base <path>", "translations to start from; may be given more than once").argParser(
        (path, earlier: string[] = []) => [...earlier, path],
      ),
    )
    .option("--memory <file>", "a memory to start from, which is only read; by default, an empty one")
    .option("--base-units <count>", "start from at most this many of those units", positiveInteger)
    .option("--folds <number>", "how many parts the documents are split into", positiveInteger, 5)
    .option("--fold <number>", "the part that is held out, from 0", foldNumber, 0)
    .option("--sample <segments>", "draft at most this many held-out segments", positiveInteger)
    .option("--min <score>", "the lowest score of a match, from 0 to 1", share, 0.5)
    .addOption(seedOption("the seed of the split, the samples, the random list and the bootstrap"))
    .addOption(clientOption())
    .addOption(rulesOption())
    .addOption(styleOption())
    .addOption(encodingOption())
    .action(async (paths: string[], flags: Flags) => {
      const { experimentOnFiles } = await import("../../../evaluate/experiment/index.ts");
      const { experimentReport } = await import("../../../evaluate/experiment/report.ts");
      const { progress, onProblem } = terminal;
      await showEvaluation(terminal, flags, {
        inputs: [...paths, ...(flags.base ?? []), flags.memory, flags.style, ...(flags.rules ?? [])],
        run: () => experimentOnFiles(paths, { ...flags, progress, onProblem }),
        report: experimentReport,
      });
    });
  example(
    withEvaluationOptions(command),
    "precedent evaluate experiment contracts.tsv --from pl --to en --report experiment.html",
    "precedent evaluate experiment contracts.tmx --budget 8000 --memory statutes.precedent --sample 1000",
  );
}
