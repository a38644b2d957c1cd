import { type Command, Option } from "commander";
import { type Indexed, type Memory, withMemory } from "../../memory/memory.ts";
import { UsageError } from "../../model/problem.ts";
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

async function eraseClient(memory: Memory, client: string, terminal: Terminal, json?: boolean): Promise<Indexed> {
  const erased = await memory.erase(client);
  if (json) return erased;
  const { units, terms, imports, copies, ruleFiles } = erased;
  const counts = `${counted(units, "unit")}, ${counted(terms, "term")} and ${counted(imports, "import record")}`;
  terminal.print(`Erased ${erased.client} from ${memory.path}: ${counts}, with all that was learned from them`);
  if (ruleFiles > 0) terminal.tell(`${counted(ruleFiles, "learned rule file")} of this client went too.`);
  if (copies > 0) terminal.tell(`${counted(copies, "unit")} with the same text, of no client or another, stayed.`);
  return erased;
}

async function eraseHistory(memory: Memory, terminal: Terminal, json?: boolean): Promise<Indexed> {
  const erased = await memory.eraseHistory();
  if (!json) terminal.print(`Erased the history of ${memory.path}, with every removed unit and earlier wording`);
  return erased;
}

export function addErase(program: Command, terminal: Terminal): void {
  const command = program
    .command("erase")
    .description("remove one client's text, or all deleted text, from the memory for good; this cannot be undone")
    .addOption(new Option("--client <name>", "the client, as `precedent clients` lists it").conflicts("history"))
    .option("--history", "every removed unit and earlier wording, of any client or none")
    .addOption(memoryOption())
    .addOption(rulesOption())
    .addOption(styleOption())
    .option("--json", "print the counts as JSON")
    .action(async ({ client, history, ...flags }: Flags & { history?: boolean }) => {
      if (client === undefined && !history) throw new UsageError("say what to erase, with --client NAME or --history");
      const options = { ...flags, progress: terminal.progress };
      const erased = await withMemory(flags.memory, options, (memory) =>
        client === undefined
          ? eraseHistory(memory, terminal, flags.json)
          : eraseClient(memory, client, terminal, flags.json),
      );
      if (flags.json) return terminal.printJson(erased);
      const { indexingFailure } = erased;
      terminal.tell("Exports, drafts and backups that were made earlier still hold this text.");
      if (indexingFailure) terminal.tell(`The next look-up will index the other units again (${indexingFailure}).`);
    });
  example(command, 'precedent erase --client "Acme Ltd"', "precedent erase --history");
}
