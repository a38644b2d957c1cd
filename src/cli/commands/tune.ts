import { type Command, Option } from "commander";
import type { TuneOptions } from "../../evaluate/tune/index.ts";
import { withMemory } from "../../memory/memory.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../evaluation.ts";
import { example, type MemoryFlags, positiveInteger, withMemoryOptions } from "../options.ts";
import type { Terminal } from "../terminal.ts";

type Flags = MemoryFlags & EvaluationFlags & TuneOptions & { readonly show?: boolean; readonly drop?: boolean };

export function addTune(program: Command, terminal: Terminal): void {
  const command = program
    .command("tune")
    .description("learn from a memory's own translations which examples leave the least to edit")
    .option("--dry-run", "measure, and store nothing")
    .addOption(new Option("--show", "print the stored tuning").conflicts(["drop", "dryRun", "report"]))
    .addOption(new Option("--drop", "forget the stored tuning").conflicts(["dryRun", "report"]))
    .option("--folds <number>", "how many folds (default: 5)", positiveInteger)
    .option("--sample <segments>", "learn from at most this many segments (default: 10000)", positiveInteger)
    .option(
      "--sample-units <units>",
      "use whole documents of at most this many units (default: 50000)",
      positiveInteger,
    )
    .addOption(seedOption("the seed of the folds, the samples and the bootstrap"))
    .action(async (flags: Flags) => {
      const { dropTuning, tune, tuningOf } = await import("../../evaluate/tune/index.ts");
      const { storedTuningReport, tuneReport } = await import("../../evaluate/tune/report.ts");
      const { renderText } = await import("../../report/text.ts");
      await withMemory(flags.memory, flags, async (memory) => {
        const direction = `from ${memory.languages.from} to ${memory.languages.to}`;
        const untuned = `The memory has no tuning ${direction}.`;
        if (flags.drop) {
          const dropped = await dropTuning(memory);
          if (flags.json) return terminal.printJson({ dropped });
          return terminal.print(dropped ? `The tuning ${direction} is dropped.` : untuned);
        }
        if (flags.show) {
          const tuning = await tuningOf(memory);
          if (flags.json) return terminal.printJson(tuning ?? null);
          return terminal.print(tuning ? renderText(storedTuningReport(tuning, memory.languages)) : untuned);
        }
        await showEvaluation(terminal, flags, {
          inputs: [flags.memory, flags.style, ...(flags.rules ?? [])],
          run: () => tune(memory, { ...flags, progress: terminal.progress }),
          report: tuneReport,
        });
      });
    });
  example(
    withEvaluationOptions(withMemoryOptions(command)),
    "precedent tune --report tuning.html",
    "precedent tune --from en --to pl",
    "precedent tune --drop",
  );
}
