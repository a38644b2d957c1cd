import type { Command } from "commander";
import type { WordLink } from "../../align/words/index.ts";
import { encodingOption, example } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addAlignWords(program: Command, terminal: Terminal): void {
  const command = program
    .command("align-words")
    .description("learn which words translate which, and print links such as 0-0 1-2 for each line")
    .argument("<file>", "a source, a tab and its translation on each line; words are split at spaces")
    .option("--from <language>", "the language of the first column; by default it is told from the text")
    .option("--to <language>", "the language of the second column")
    .option("--json", "print one JSON array with each line's links and their probabilities")
    .addOption(encodingOption())
    .action(
      async (file: string, { json, ...flags }: { from?: string; encoding?: string; to?: string; json?: boolean }) => {
        const { alignWordsOfFile } = await import("../../operations/align/words.ts");
        const { progress, onProblem } = terminal;
        const all: WordLink[][] = [];
        for await (const links of alignWordsOfFile(file, { ...flags, progress, onProblem })) {
          if (json) all.push(links.map((link) => ({ ...link, probability: Number(link.probability.toFixed(3)) })));
          else terminal.print(links.map(({ source, target }) => `${source}-${target}`).join(" "));
        }
        if (json) terminal.printJson(all);
      },
    );
  example(command, "precedent align-words pairs.tsv --from en --to hu > links.txt");
}
