import type { Command } from "commander";
import type { SuggestOptions } from "../../draft/index.ts";
import { draftLines } from "../../memory/draft-lines.ts";
import { type Suggestion, wholePercent } from "../../model/suggestion.ts";
import { withNeighbours } from "../neighbouring-lines.ts";
import { example, type MemoryFlags, withMatchOptions, withMemoryOptions } from "../options.ts";
import type { Terminal } from "../terminal.ts";

type Flags = MemoryFlags & SuggestOptions & { json?: boolean; jsonl?: boolean };

/** A repair's evidence is printed once, as its sentence. */
const printed = (suggestion: Suggestion): object => ({
  ...suggestion,
  repairs: suggestion.repairs.map(({ code, args, message, ...repair }) => repair),
});

const percent = (score: number): string => `${wholePercent(score)}%`;

function described({ target, score, kind, warnings, repairs, example: used, alternatives }: Suggestion): string {
  return [
    target ?? "(no suggestion)",
    ...(used ? [`  ${percent(score)} ${kind}, from: ${used.source}`] : []),
    ...repairs.map(({ was, target: { start, end } }) => `  repaired: "${was}" → "${target?.slice(start, end)}"`),
    ...warnings.map(({ message }) => `  check: ${message}`),
    ...alternatives.map(
      (other) => `  also ${percent(other.score)}${other.reference ? ` in ${other.reference}` : ""}: ${other.target}`,
    ),
  ].join("\n");
}

export function addSuggest(program: Command, terminal: Terminal): void {
  const command = program
    .command("suggest")
    .description("draft one segment, or each line of standard input")
    .argument("[text]", "the segment")
    .option("--jsonl", "print a line of JSON for each segment")
    .option("--json", "print one JSON value: an object for a text, an array for standard input")
    .action(async (text: string | undefined, flags: Flags) => {
      const { stdin, stdout } = terminal.streams;
      if (text === undefined && stdin.isTTY) terminal.tell("Type a segment a line; Ctrl+D ends.");
      const all: object[] = [];
      const { progress, onEngineFailure } = terminal;
      const setup = { location: flags.memory, options: { ...flags, progress, onEngineFailure } };
      await draftLines(setup, text === undefined ? withNeighbours(stdin) : [[{ source: text }]], (suggestions) => {
        terminal.clearProgress();
        if (flags.json) all.push(...suggestions.map(printed));
        else if (flags.jsonl) stdout.write(`${suggestions.map((one) => JSON.stringify(printed(one))).join("\n")}\n`);
        else terminal.print(suggestions.map(described).join("\n"));
      });
      if (flags.json) terminal.printJson(text === undefined ? all : all[0]);
    });
  example(
    withMemoryOptions(withMatchOptions(command)),
    'precedent suggest "Czynsz wynosi 2 500,75 zł."',
    "precedent suggest --jsonl < sentences.txt",
  );
}
