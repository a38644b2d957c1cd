import type { WordLink } from "../../align/words/index.ts";
import { loadLanguage, PACKS } from "../../language/index.ts";
import type { AlignWordsOptions } from "../../operations/align/words.ts";
import { type CliCommand, DOCUMENTS, type JsonFlag } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addSegment(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("segment", "print the sentences of documents, one a line")
    .argument("<paths...>", DOCUMENTS)
    .option("--from <language>", "their language; by default it is told from each document")
    .withJson()
    .withEncoding()
    .examples("precedent segment contract.docx --from pl")
    .action(async (paths: string[], { json, ...flags }: { from?: string; encoding?: string; json?: boolean }) => {
      const { segmentFiles } = await import("../../operations/segment.ts");
      const all: string[][] = [];
      for await (const sentences of segmentFiles(paths, { ...flags, ...terminal.reporting })) {
        if (json) all.push(sentences);
        else if (sentences.length > 0) terminal.print(sentences.join("\n"));
      }
      if (json) terminal.printJson(all.flat());
    });
}

export function addAlignWords(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("align-words", "learn which words translate which, and print links such as 0-0 1-2 for each line")
    .argument("<file>", "a source, a tab and its translation on each line; words are split at spaces")
    .withLanguages(
      "the language of the first column; by default it is told from the text",
      "the language of the second column",
    )
    .withJson()
    .withEncoding()
    .examples("precedent align-words pairs.tsv --from en --to hu > links.txt")
    .action(async (file: string, { json, ...flags }: AlignWordsOptions & JsonFlag) => {
      const { alignWordsOfFile } = await import("../../operations/align/words.ts");
      const all: WordLink[][] = [];
      for await (const links of alignWordsOfFile(file, { ...flags, ...terminal.reporting })) {
        if (json) all.push(links.map((link) => ({ ...link, probability: Number(link.probability.toFixed(3)) })));
        else terminal.print(links.map(({ source, target }) => `${source}-${target}`).join(" "));
      }
      if (json) terminal.printJson(all);
    });
}

export function addLanguages(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("languages", "show the morphology that each language uses on this machine")
    .argument("[languages...]", "language codes; by default, those with a pack of their own")
    .withJson()
    .examples("precedent languages", "precedent languages de fr")
    .action(async (codes: string[], flags: JsonFlag) => {
      const languages = await Promise.all((codes.length > 0 ? codes : PACKS).map((code) => loadLanguage(code)));
      const rows = languages.map(({ code, name, resources }) => ({ code, name, ...resources }));
      if (flags.json) return terminal.printJson(rows);
      for (const { code, name, morphology, install } of rows) {
        terminal.print(`${code.padEnd(4)}${name.padEnd(12)}${morphology}`);
        if (install) terminal.print(`${"".padEnd(16)}for full morphology: ${install}`);
      }
      if (codes.length === 0) terminal.print("Any other language uses the generic pack; name one to see what it has.");
    });
}
