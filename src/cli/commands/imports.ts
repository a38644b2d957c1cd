import type { Command } from "commander";
import { withMemory } from "../../memory/memory.ts";
import type { ImportRecord } from "../../model/import.ts";
import { example, type MemoryFlags, positiveInteger, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

const FILES_SHOWN = 3;

type Flags = MemoryFlags & { readonly json?: boolean };

function contentOf({ files, clients, isGlossary }: ImportRecord): string {
  const more = files.length > FILES_SHOWN ? ` and ${files.length - FILES_SHOWN} more` : "";
  const owners = clients.length > 0 ? `, for ${clients.join(", ")}` : "";
  return `${isGlossary ? "terms of " : ""}${files.slice(0, FILES_SHOWN).join(", ") || "no file"}${more}${owners}`;
}

export function addImports(program: Command, terminal: Terminal): void {
  const command = program
    .command("imports")
    .description("list the imports that can be undone")
    .option("--json", "print them as JSON")
    .action(async (flags: Flags) => {
      const records = await withMemory(flags.memory, flags, (memory) => memory.imports());
      if (flags.json) return terminal.printJson(records);
      for (const record of records) {
        const { id, at, added, duplicates } = record;
        const time = new Date(at).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
        const counts = `${added} added, ${counted(duplicates, "duplicate")}`;
        terminal.print(`${String(id).padStart(4)}  ${time}  ${contentOf(record)}: ${counts}`);
      }
      if (records.length === 0) terminal.tell("There is no import to undo.");
    });
  example(withMemoryOptions(command, "allClients"), "precedent imports", "precedent imports --client Acme");
}

export function addUndo(program: Command, terminal: Terminal): void {
  const command = program
    .command("undo")
    .description("remove the units or terms that one import added")
    .argument("[number]", "the import, as `precedent imports` lists it; by default the latest", positiveInteger)
    .option("--json", "print the counts as JSON")
    .action(async (id: number | undefined, flags: Flags) => {
      const undone = await withMemory(flags.memory, flags, (memory) => memory.undo(id));
      if (flags.json) return terminal.printJson(undone);
      const { import: record, removed, restored, keptForLaterImport, keptAsEdited } = undone;
      const noun = record.isGlossary ? "term" : "unit";
      terminal.print(`Import ${record.id} (${contentOf(record)}) undone: ${counted(removed, noun)} removed`);
      const others = [
        [restored, "put back as before the import"],
        [keptForLaterImport, "kept, since a later import brought the same"],
        [keptAsEdited, "kept, since a person has confirmed or edited the same"],
      ] as const;
      for (const [count, fate] of others) if (count > 0) terminal.print(`  ${counted(count, noun)} ${fate}`);
    });
  example(withMemoryOptions(command, "allClients"), "precedent undo", "precedent undo 3");
}
