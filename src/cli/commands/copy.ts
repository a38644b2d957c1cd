import type { Command } from "commander";
import { backUpMemory, copyMemory } from "../../memory/backup.ts";
import { locationName } from "../../model/location.ts";
import type { CopyCounts } from "../../store/copy.ts";
import { example, memoryOption } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

const copied = ({ units, terms, imports }: CopyCounts, to: string): string =>
  `Copied ${counted(units, "unit")}, ${counted(terms, "term")} and ${counted(imports, "import")} to ${locationName(to)}`;

export function addCopy(program: Command, terminal: Terminal): void {
  const command = program
    .command("copy")
    .description("copy a whole memory between a file and PostgreSQL, or to another file")
    .argument("<from>", "a memory: a file or a postgres:// address; it may be in use")
    .argument("<to>", "a file or an address that holds no memory yet")
    .option("--json", "print the counts as JSON")
    .action(async (from: string, to: string, flags: { json?: boolean }) => {
      const counts = await copyMemory(from, to, terminal.progress);
      if (flags.json) terminal.printJson(counts);
      else terminal.print(copied(counts, to));
    });
  example(
    command,
    "precedent copy memory.precedent postgres://anna@db.example/translation",
    "precedent copy postgres://anna@db.example/translation laptop.precedent",
  );
}

export function addBackup(program: Command, terminal: Terminal): void {
  const command = program
    .command("backup")
    .description("copy the memory into a new, dated file, even while it is in use")
    .addOption(memoryOption())
    .option("--out <path>", "a folder, or a new file (default: beside the memory)")
    .option("--json", "print the file's name and the counts as JSON")
    .action(async (flags: { memory: string; out?: string; json?: boolean }) => {
      const backup = await backUpMemory(flags.memory, { out: flags.out, progress: terminal.progress });
      if (flags.json) terminal.printJson(backup);
      else terminal.print(copied(backup, backup.file));
    });
  example(command, "precedent backup --out /media/usb/backups/");
}
