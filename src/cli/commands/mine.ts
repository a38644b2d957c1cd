import type { Forecast } from "../../model/worklist.ts";
import type { MineFilesOptions } from "../../operations/mine/index.ts";
import { type CliCommand, DOCUMENTS, positiveInteger } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor } from "../workers.ts";

type MineFlags = Omit<MineFilesOptions, "report"> &
  WorkersFlags & { out: string; report?: string | false; json?: boolean };

function forecastLines(forecast: Forecast): string[] {
  if (!forecast.available) return [`No forecast: ${forecast.reason}`];
  const percent = (value: number): string => `${value.toFixed(1)}%`;
  const row = (...cells: string[]): string => cells.map((cell, at) => cell.padStart([8, 9, 17, 12, 9][at]!)).join("");
  return [
    "Forecast: the share of words saved in new documents",
    row("budget", "saving", "interval", "frequency", "random"),
    ...forecast.curve.map(({ budget, saving, low, high, frequency, random }) =>
      row(
        budget.toLocaleString("en"),
        percent(saving),
        `${percent(low)} – ${percent(high)}`,
        percent(frequency),
        percent(random),
      ),
    ),
    forecast.method,
  ];
}

export function addMine(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("mine", "find the sentences most worth translating in documents of one language")
    .argument("<paths...>", DOCUMENTS)
    .requiredOption("--from <language>", "the language of the documents")
    .requiredOption("--to <language>", "the language to translate into")
    .requiredOption("--budget <words>", "how many words you will have translated", positiveInteger)
    .requiredOption("--out <file>", "the worklist: .xlsx, .xlf, .tsv or .json")
    .option("--units <count>", "the most items that the list may have", positiveInteger)
    .choice("--strategy <name>", "how items are chosen", ["coverage", "qt", "frequency", "random"], "coverage")
    .option("--memory <file>", "a memory; what it covers is not bought again")
    .withClient()
    .option("--no-mask", "keep private names and numbers in the list")
    .option("--report <file>", "the HTML report (default: beside the worklist, as NAME.report.html)")
    .option("--no-report", "write no report")
    .option("--no-forecast", "skip the forecast, which takes much of the time")
    .option("--draw <words>", "choose on a draw of at most about this many words (default: 10000000)", positiveInteger)
    .option("--seed <number>", "for the draw, the random strategy and the forecast", positiveInteger)
    .withRules()
    .withWorkers()
    .withJson()
    .withEncoding()
    .examples("precedent mine contracts --from pl --to en --budget 8000 --out list.xlsx")
    .action(async (paths: string[], flags: MineFlags) => {
      const { mineFiles } = await import("../../operations/mine/index.ts");
      const { out } = flags;
      const report = flags.report === false ? undefined : (flags.report ?? out.replace(/(\.\w+)?$/, ".report.html"));
      const { items, forecast, settings } = await withExecutor(flags, terminal, (executor) =>
        mineFiles(paths, { ...flags, executor, report, ...terminal.reporting }),
      );
      const words = items.reduce((sum, item) => sum + item.words, 0);
      if (flags.json) return terminal.printJson({ items: items.length, words, out, report, forecast, settings });
      terminal.print(`${counted(items.length, "item")}, ${counted(words, "word")}, written to ${out}`);
      if (settings.documentsDrawn) {
        const all = counted(Number(settings.documents), "document");
        terminal.print(
          `Chosen on a draw of ${settings.documentsDrawn.toLocaleString("en")}, and counted in all ${all}`,
        );
      }
      if (settings.leftOut)
        terminal.print(`${counted(Number(settings.leftOut), "item")} left out: masking could not be sure of them`);
      if (items.length === 0 && !settings.leftOut)
        terminal.tell("The list is empty: the memory covers these documents, or no sentence fits the budget.");
      if (flags.forecast !== false) for (const line of forecastLines(forecast)) terminal.print(line);
      if (report) terminal.print(`Report: ${report}`);
    });
}
