import type { Command } from "commander";
import { example } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addWorker(program: Command, terminal: Terminal): void {
  const command = program
    .command("worker")
    .description("do the tasks of `mine`, `align` and `translate --workers`, until it is stopped")
    .requiredOption("--memory <address>", "the team's postgres:// address")
    .action(async ({ memory }: { memory: string }) => {
      const { runWorker } = await import("../../workers/index.ts");
      await runWorker(memory, { tell: (message) => terminal.tell(message) });
    });
  example(command, "precedent worker --memory postgres://anna@db.example/translation");
}
