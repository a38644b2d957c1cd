import { type Command, InvalidArgumentError, Option } from "commander";
import type { ClientScope } from "../model/client.ts";

export interface MemoryFlags extends ClientScope {
  readonly memory: string;
  readonly from?: string;
  readonly to?: string;
  readonly reference?: string[];
  readonly rules?: string[];
  readonly style?: string;
}

export function rulesOption(): Option {
  return new Option("--rules <file>", "your own entity rules; may be given more than once").argParser(
    (file, earlier: string[] = []) => [...earlier, file],
  );
}

export function styleOption(): Option {
  return new Option("--style <file>", "a house style: how dates, amounts and provisions are written");
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "the encoding of text files that are not Unicode, such as windows-1250");
}

export function memoryOption(): Option {
  return new Option("--memory <file>", "the memory: a file, or a postgres:// address").default("memory.precedent");
}

export function clientOption(): Option {
  return new Option(
    "--client <name>",
    "whom the work is for: it sees their text and the common text, and new text is theirs",
  );
}

export function referenceOption(): Option {
  return new Option(
    "--reference <file>",
    "a read-only memory, used at a penalty; may be given more than once",
  ).argParser((file, earlier: string[] = []) => [...earlier, file]);
}

/** `shown` is the option of scope that the command has a use for. The library answers for the other. */
export function withMemoryOptions(command: Command, shown?: "common" | "allClients"): Command {
  const scopes = [
    new Option("--common", "the new text is for every client to see"),
    new Option("--all-clients", "take in every client's text, not only the common text"),
  ];
  for (const option of scopes) command.addOption(option.conflicts("client").hideHelp(option.attributeName() !== shown));
  return command
    .addOption(memoryOption())
    .addOption(clientOption())
    .option("--from <language>", "the source language, where the memory or the file does not tell it")
    .option("--to <language>", "the target language")
    .addOption(rulesOption())
    .addOption(styleOption());
}

export function withMatchOptions(command: Command): Command {
  return command
    .option("--min <score>", "the lowest score of an example, from 0 to 1", share, 0.5)
    .addOption(referenceOption())
    .option("--no-engine", "draft from the memory alone, without the direction's neural engine")
    .option("--no-repair", "give the closest unit's target unchanged")
    .addOption(
      new Option("--measure <name>", "how closeness is scored").choices(["linguistic", "words"]).default("linguistic"),
    );
}

export function example(command: Command, ...calls: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${calls.map((call) => `  ${call}`).join("\n")}`);
}

export function positiveInteger(text: string): number {
  const digits = text.replace(/(?<=^\d{1,3}(?:[ ,_]\d{3})*)[ ,_](?=\d{3}(?!\d))/g, "");
  if (!/^\d{1,15}$/.test(digits) || Number(digits) === 0)
    throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(digits);
}

export function share(text: string): number {
  const value = text.endsWith("%") ? Number(text.slice(0, -1)) / 100 : Number(text.replace(",", "."));
  if (!text.trim() || !(value >= 0 && value <= 1))
    throw new InvalidArgumentError("It must be from 0 to 1, such as 0.75 or 75%.");
  return value;
}
