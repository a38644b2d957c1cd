import type { Command } from "commander";
import { scoreReport } from "../../../evaluate/score/report.ts";
import { type EvaluationFlags, seedOption, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import { encodingOption, example } from "../../options.ts";
import type { Terminal } from "../../terminal.ts";

interface Flags extends EvaluationFlags {
  readonly to: string;
  readonly sources?: string;
  readonly dropGaps?: boolean;
  readonly seed: number;
}

export function addScore(evaluate: Command, terminal: Terminal): void {
  const command = evaluate
    .command("score")
    .description("score suggestions against references: effort, word edits, keystrokes, BLEU, NIST and chrF")
    .argument("<suggestions>", "a segment a line, empty for no suggestion; or the output of suggest --jsonl")
    .argument("<references>", "their right translations, a segment a line")
    .requiredOption("--to <language>", "the language of both")
    .option("--sources <file>", "their sources, on which the effort of a line with no suggestion is counted")
    .option("--drop-gaps", "leave gaps in ⟦ ⟧ out of BLEU, NIST and chrF too")
    .addOption(seedOption())
    .addOption(encodingOption())
    .action(async (suggestions: string, references: string, flags: Flags) => {
      const { scoreFiles } = await import("../../../evaluate/score/index.ts");
      const { progress, onProblem } = terminal;
      await showEvaluation(terminal, flags, {
        inputs: [suggestions, references, flags.sources],
        run: () => scoreFiles(suggestions, references, { ...flags, progress, onProblem }),
        report: scoreReport,
      });
    });
  example(
    withEvaluationOptions(command),
    "precedent evaluate score drafts.txt references.txt --to en --sources sources.txt --report score.html",
  );
}
