import { type EngineDescription, listEngines, planEngine, removeEngine } from "../../engine/index.ts";
import { type LanguagePair, languageName } from "../../model/language-tag.ts";
import type { CliCommand, JsonFlag } from "../options.ts";
import type { Terminal } from "../terminal.ts";

const withDirection = (command: CliCommand): CliCommand =>
  command
    .requiredOption("--from <language>", "the language that the engine reads")
    .requiredOption("--to <language>", "the language that it writes");

const direction = ({ from, to }: LanguagePair): string => `${languageName(from)} to ${languageName(to)}`;

const summary = ({ model, bytes, licence }: EngineDescription): string =>
  `${model} (${Math.ceil(bytes / 1e6)} MB, licence: ${licence ?? "not stated"})`;

export function addEngine(program: CliCommand, terminal: Terminal): void {
  const engine = program
    .subcommand("engine", "add, list and remove neural translation engines")
    .examples("precedent engine add --from pl --to en");

  withDirection(engine.command("add"))
    .description("fetch a translation model, try it, and make it the direction's engine for all your memories")
    .argument("[model]", "a name on the Hugging Face hub, or a folder; by default, the direction's own model")
    .option("--dry-run", "only name the model, its size and its licence")
    .withJson()
    .examples("precedent engine add --from pl --to en", "precedent engine add models/opus-mt-en-sla --from en --to pl")
    .action(async (model: string | undefined, flags: LanguagePair & { dryRun?: boolean; json?: boolean }) => {
      const { description, add: install } = await planEngine({ from: flags.from, to: flags.to, model });
      if (flags.dryRun) return flags.json ? terminal.printJson(description) : terminal.print(summary(description));
      terminal.tell(`Adding ${summary(description)}`);
      const added = await install({ progress: terminal.progress });
      if (flags.json) return terminal.printJson(added);
      for (const { source, target } of added.trial) terminal.tell(`  ${source} → ${target}`);
      if (added.trial.length === 0)
        terminal.tell(`It runs, but there are no ${languageName(added.from)} sentences to try its translations on.`);
      terminal.print(`${added.model} is now the engine for ${direction(added)}`);
    });

  engine
    .subcommand("list", "list your engines")
    .withJson()
    .examples("precedent engine list")
    .action(async (flags: JsonFlag) => {
      const engines = await listEngines(terminal.onProblem);
      if (flags.json) return terminal.printJson(engines);
      for (const one of engines) terminal.print(`${one.from}-${one.to}  ${summary(one)}`);
      if (engines.length === 0)
        terminal.tell("You have no engines; `precedent engine add --from pl --to en` adds one.");
    });

  withDirection(engine.command("remove"))
    .description("remove a direction's engine, and its files unless another direction uses them")
    .examples("precedent engine remove --from pl --to en")
    .action(async (pair: LanguagePair) => {
      await removeEngine(pair);
      terminal.print(`Removed the engine for ${direction(pair)}`);
    });
}
