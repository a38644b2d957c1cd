import type { Command } from "commander";
import type { PhraseOptions } from "../../../evaluate/phrases/index.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import { example } from "../../options.ts";
import type { Terminal } from "../../terminal.ts";

export function addPhrases(evaluate: Command, terminal: Terminal): void {
  const command = evaluate
    .command("phrases")
    .description("measure the noun phrase chunkers and the phrase aligner against a reference")
    .argument("<reference>", "JSON lines: {source, target, phrases: [[start, end, start, end], …]}")
    .option("--memory <file>", "use this memory's aligner; with none, one is trained on the reference's sentences")
    .option("--from <language>", "the language of the reference's sources")
    .option("--to <language>", "the language of its targets")
    .addOption(seedOption())
    .action(async (reference: string, flags: EvaluationFlags & PhraseOptions) => {
      const { evaluatePhrases } = await import("../../../evaluate/phrases/index.ts");
      const { phraseReport } = await import("../../../evaluate/phrases/report.ts");
      await showEvaluation(terminal, flags, {
        inputs: [reference, flags.memory],
        run: () => evaluatePhrases(reference, { ...flags, progress: terminal.progress }),
        report: phraseReport,
      });
    });
  example(withEvaluationOptions(command), "precedent evaluate phrases phrases.jsonl --from en --to hu");
}
