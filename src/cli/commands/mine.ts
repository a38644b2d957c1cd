import { InvalidArgumentError } from "commander";
import type { PricedRates } from "../../mine/forecast/summary.ts";
import { DEFAULT_RATES, type Forecast, paybackOf, savingAt, worthOf } from "../../model/forecast.ts";
import type { MineFilesOptions } from "../../operations/mine/index.ts";
import { type CliCommand, DOCUMENTS, positiveInteger } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { type WorkersFlags, withExecutor } from "../workers.ts";

type MineFlags = Omit<MineFilesOptions, "report"> &
  PricedRates &
  WorkersFlags & { out: string; report?: string | false; json?: boolean };

function amount(text: string): number {
  if (!/^\d{1,9}(?:[.,]\d{1,6})?$/.test(text)) throw new InvalidArgumentError("It must be a number, such as 0.28.");
  return Number(text.replace(",", "."));
}

function percentage(text: string): number {
  const value = amount(text.replace(/%$/, ""));
  if (value > 100) throw new InvalidArgumentError("It must be from 0 to 100.");
  return value;
}

async function forecastText(forecast: Forecast, words: number, rates: PricedRates): Promise<string> {
  if (!forecast.available) return `No forecast: ${forecast.reason}`;
  const { forecastSummary, forecastTable } = await import("../../mine/forecast/summary.ts");
  const { renderParagraph, renderTableText } = await import("../../report/text.ts");
  const summary = renderParagraph(forecastSummary(forecast, words, rates));
  const unset = `${rates.price === undefined ? "--price, " : ""}${rates.currency ? "" : "--currency, "}`;
  const hint = `To set your rates: ${unset}--words-per-hour, --sure-cost, --near-cost`;
  return `\n${summary}\n\n${renderTableText(forecastTable(forecast, rates))}\n  ${hint}\n`;
}

function whyNoDrafts({ from, to, engine, memory, mask }: MineFlags): string {
  const ofEngine =
    engine === false
      ? "--no-engine was given"
      : `no engine drafted them from ${from} to ${to} (see \`precedent engine --help\`)`;
  const unused = memory ? "a memory gives drafts only with --no-mask" : "no --memory was given";
  return `The targets are empty: ${ofEngine}, and ${memory && !mask ? "the memory has nothing like these items" : unused}.`;
}

const worthAt = (forecast: Forecast, words: number, rates: PricedRates) => ({
  rates,
  cost: worthOf(words, rates),
  ...(forecast.available && { saving: savingAt(forecast, rates), payback: paybackOf(forecast, words, rates) }),
});

export function addMine(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("mine", "find the terms and sentences most worth translating in documents of one language")
    .argument("<paths...>", DOCUMENTS)
    .requiredOption("--from <language>", "the language of the documents")
    .requiredOption("--to <language>", "the language to translate into")
    .requiredOption("--budget <words>", "how many words you will have translated", positiveInteger)
    .requiredOption("--out <file>", "the worklist: .xlsx, .xlf, .tsv or .json")
    .option("--units <count>", "the most items that the list may have", positiveInteger)
    .choice("--strategy <name>", "how items are chosen", ["coverage", "qt", "frequency", "random"], "coverage")
    .option("--memory <file>", "a memory; only what is worth most beyond it is listed")
    .withClient()
    .option("--no-engine", "choose and draft without the direction's neural engine")
    .option("--no-mask", "keep private names and numbers in the list")
    .option("--no-drafts", "leave the targets empty")
    .option("--report <file>", "the HTML report (default: beside the worklist, as NAME.report.html)")
    .option("--no-report", "write no report")
    .option("--no-forecast", "skip the forecast, which takes much of the time")
    .option("--price <amount>", "of a word, for the forecast's money", amount)
    .option("--currency <name>", "of that price")
    .option("--words-per-hour <number>", "with no match", positiveInteger, DEFAULT_RATES.wordsPerHour)
    .option("--sure-cost <percent>", "of a sure match, against no match", percentage, DEFAULT_RATES.sureCost)
    .option("--near-cost <percent>", "of a near match", percentage, DEFAULT_RATES.nearCost)
    .option("--draw <words>", "choose on a draw of at most about this many words (default: 10000000)", positiveInteger)
    .option("--seed <number>", "for the draw, the random strategy and the forecast", positiveInteger)
    .withRules()
    .withWorkers()
    .withJson()
    .withEncoding()
    .examples("precedent mine contracts --from pl --to en --budget 8000 --out list.xlsx")
    .action(async (paths: string[], flags: MineFlags) => {
      const { mineFiles } = await import("../../operations/mine/index.ts");
      const { out, wordsPerHour, sureCost, nearCost, price, currency } = flags;
      const rates = { wordsPerHour, sureCost, nearCost, price, currency };
      const report = flags.report === false ? undefined : (flags.report ?? out.replace(/(\.\w+)?$/, ".report.html"));
      let drafts: number | undefined;
      const { items, forecast, settings } = await withExecutor(flags, terminal, (executor) =>
        mineFiles(paths, {
          ...flags,
          executor,
          report,
          rates,
          onDrafted: (count) => {
            drafts = count;
          },
          ...terminal.reporting,
          onEngineFailure: terminal.onEngineFailure,
        }),
      );
      const words = items.reduce((sum, item) => sum + item.words, 0);
      if (flags.json) {
        const worth = worthAt(forecast, words, rates);
        return terminal.printJson({ items: items.length, words, out, report, forecast, worth, settings });
      }
      terminal.print(`${counted(items.length, "item")}, ${counted(words, "word")}, written to ${out}`);
      if (drafts === 0 && items.length > 0) terminal.print(whyNoDrafts(flags));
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
      if (flags.forecast !== false) terminal.print(await forecastText(forecast, words, rates));
      if (report) terminal.print(`Report: ${report}`);
    });
}
