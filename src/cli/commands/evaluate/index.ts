import type { Command } from "commander";
import type { Terminal } from "../../terminal.ts";
import { addExperiment } from "./experiment.ts";
import { addFolds } from "./folds.ts";

export function addEvaluate(program: Command, terminal: Terminal): void {
  const evaluate = program.command("evaluate").description("measure what a memory saves");
  for (const add of [addFolds, addExperiment]) add(evaluate, terminal);
}
