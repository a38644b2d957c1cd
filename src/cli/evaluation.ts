import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../model/problem.ts";
import type { Report } from "../report/report.ts";
import type { Terminal } from "./terminal.ts";

export interface EvaluationFlags {
  readonly json?: boolean;
  readonly report?: string;
}

export function withEvaluationOptions(command: Command): Command {
  return command
    .option("--json", "print it all as JSON")
    .option("--report <file>", "also write one .html page, with charts and the worst cases");
}

export function seedOption(description = "the seed of the bootstrap"): Option {
  return new Option("--seed <number>", description).default(1).argParser((text) => {
    if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
    return Number(text);
  });
}

export interface Evaluation<Result> {
  /** The files that it reads, which the report must not replace. */
  readonly inputs: readonly (string | undefined)[];
  /** Its result is what `--json` prints. */
  run(): Promise<Result>;
  report(result: Result): Report;
}

/** Checks the report's name before the long work, then shows the result as the flags ask. */
export async function showEvaluation<Result>(
  terminal: Terminal,
  { json, report: page }: EvaluationFlags,
  { inputs, run, report }: Evaluation<Result>,
): Promise<void> {
  const { refuseToReplace, writeWhole } = await import("../io/output.ts");
  if (page !== undefined) {
    if (!/\.html?$/i.test(page)) throw new UsageError(`${page}: a report is written as .html`);
    await refuseToReplace(
      page,
      inputs.flatMap((input) => input ?? []),
    );
  }
  const result = await run();
  if (json) terminal.printJson(result);
  else terminal.print((await import("../report/text.ts")).renderText(report(result)));
  if (page === undefined) return;
  await writeWhole(page, (await import("../report/html.ts")).renderHtml(report(result)));
  terminal.tell(`The report is in ${page}`);
}
