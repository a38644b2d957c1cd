import type { Command } from "commander";
import { loadLanguage, PACKS } from "../../language/index.ts";
import { example } from "../options.ts";
import type { Terminal } from "../terminal.ts";

export function addLanguages(program: Command, terminal: Terminal): void {
  const command = program
    .command("languages")
    .description("show the morphology that each language uses on this machine")
    .argument("[languages...]", "language codes; by default, those with a pack of their own")
    .option("--json", "print them as JSON")
    .action(async (codes: string[], flags: { json?: boolean }) => {
      const languages = await Promise.all((codes.length > 0 ? codes : PACKS).map((code) => loadLanguage(code)));
      const rows = languages.map(({ code, name, resources }) => ({ code, name, ...resources }));
      if (flags.json) return terminal.printJson(rows);
      for (const { code, name, morphology, install } of rows) {
        terminal.print(`${code.padEnd(4)}${name.padEnd(12)}${morphology}`);
        if (install) terminal.print(`${"".padEnd(16)}for full morphology: ${install}`);
      }
      if (codes.length === 0) terminal.print("Any other language uses the generic pack; name one to see what it has.");
    });
  example(command, "precedent languages", "precedent languages de fr");
}
