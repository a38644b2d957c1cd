import type { Command } from "commander";
import { withMemory } from "../../memory/memory.ts";
import { locationName } from "../../model/location.ts";
import { example, type MemoryFlags, memoryOption, rulesOption, styleOption } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

type Flags = MemoryFlags & { readonly json?: boolean };

export function addClients(program: Command, terminal: Terminal): void {
  const command = program
    .command("clients")
    .description("list the clients that the memory holds text of")
    .addOption(memoryOption())
    .option("--json", "print them as JSON")
    .action(async (flags: Flags) => {
      const clients = await withMemory(flags.memory, {}, (memory) => memory.clients());
      if (flags.json) return terminal.printJson(clients);
      for (const { name, units, terms } of clients) {
        terminal.print(`${name}: ${counted(units, "unit")}, ${counted(terms, "term")}`);
      }
      if (clients.length === 0) terminal.tell("The memory has no clients; `import --client NAME` makes one.");
    });
  example(command, "precedent clients");
}

export function addErase(program: Command, terminal: Terminal): void {
  const command = program
    .command("erase")
    .description("remove one client's text from the memory for good; this cannot be undone")
    .requiredOption("--client <name>", "the client, as `precedent clients` lists it")
    .addOption(memoryOption())
    .addOption(rulesOption())
    .addOption(styleOption())
    .option("--json", "print the counts as JSON")
    .action(async ({ client, ...flags }: Flags & { client: string }) => {
      const options = { ...flags, progress: terminal.progress };
      const erased = await withMemory(flags.memory, options, (memory) => memory.erase(client));
      if (flags.json) return terminal.printJson(erased);
      const { units, terms, imports, copies, indexingFailure } = erased;
      const counts = `${counted(units, "unit")}, ${counted(terms, "term")} and ${counted(imports, "import record")}`;
      terminal.print(
        `Erased ${erased.client} from ${locationName(flags.memory)}: ${counts}, with all that was learned from them`,
      );
      if (copies > 0) terminal.tell(`${counted(copies, "unit")} with the same text, of no client or another, stayed.`);
      terminal.tell("Exports, drafts and backups that were made earlier still hold this client's text.");
      if (indexingFailure) terminal.tell(`The next look-up will index the other units again (${indexingFailure}).`);
    });
  example(command, 'precedent erase --client "Acme Ltd"');
}
