import type { Command } from "commander";
import { example } from "../../options.ts";
import type { Terminal } from "../../terminal.ts";
import { addCoherence } from "./coherence.ts";
import { addExperiment } from "./experiment.ts";
import { addFolds } from "./folds.ts";
import { addHuman } from "./human.ts";
import { addPhrases } from "./phrases.ts";
import { addScore } from "./score.ts";

export function addEvaluate(program: Command, terminal: Terminal): void {
  const evaluate = program.command("evaluate").description("measure what a memory saves");
  for (const add of [addScore, addFolds, addCoherence, addPhrases, addExperiment, addHuman]) add(evaluate, terminal);
  example(
    evaluate,
    "precedent evaluate score drafts.txt references.txt --to en",
    "precedent evaluate coherence new.docx --report coherence.html",
  );
}
