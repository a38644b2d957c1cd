import type { Command } from "commander";
import type { Terminal } from "../../terminal.ts";

export function addExperiment(_evaluate: Command, _terminal: Terminal): void {}
