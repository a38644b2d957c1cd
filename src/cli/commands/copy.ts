import type { Command } from "commander";
import { locationName } from "../../model/location.ts";
import { copyMemory } from "../../store/copy.ts";
import { example } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

export function addCopy(program: Command, terminal: Terminal): void {
  const command = program
    .command("copy")
    .description("copy a whole memory between a file and PostgreSQL, or to another file")
    .argument("<from>", "a memory: a file or a postgres:// address; it may be in use")
    .argument("<to>", "a file or an address that holds no memory yet")
    .option("--json", "print the counts as JSON")
    .action(async (from: string, to: string, flags: { json?: boolean }) => {
      const counts = await copyMemory(from, to, terminal.progress);
      if (flags.json) return terminal.printJson(counts);
      const { units, terms, imports } = counts;
      const copied = `${counted(units, "unit")}, ${counted(terms, "term")} and ${counted(imports, "import")}`;
      terminal.print(`Copied ${copied} to ${locationName(to)}`);
    });
  example(
    command,
    "precedent copy memory.precedent postgres://anna@db.example/translation",
    "precedent copy postgres://anna@db.example/translation laptop.precedent",
  );
}
