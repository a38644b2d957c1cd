import { type Command, Option } from "commander";
import { type Erased, type Memory, withMemory } from "../../memory/memory.ts";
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

type Erase = (memory: Memory, terminal: Terminal, json?: boolean) => Promise<Erased>;

const eraseClient =
  (client: string): Erase =>
  async (memory, terminal, json) => {
    const erased = await memory.erase(client);
    if (json) return erased;
    const { units, terms, imports, copies } = erased;
    const counts = `${counted(units, "unit")}, ${counted(terms, "term")} and ${counted(imports, "import record")}`;
    terminal.print(`Erased ${erased.client} from ${memory.path}: ${counts}, with all that was learned from them`);
    if (copies > 0) terminal.tell(`${counted(copies, "unit")} with the same text, of no client or another, stayed.`);
    return erased;
  };

const eraseHistory: Erase = async (memory, terminal, json) => {
  const erased = await memory.eraseHistory();
  if (!json) terminal.print(`Erased the history of ${memory.path}, with every removed unit and earlier wording`);
  return erased;
};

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
      const erase = client === undefined ? eraseHistory : eraseClient(client);
      const options = { ...flags, progress: terminal.progress };
      const erased = await withMemory(flags.memory, options, (memory) => erase(memory, terminal, flags.json));
      if (flags.json) return terminal.printJson(erased);
      const { ruleFiles, indexingFailure } = erased;
      if (ruleFiles > 0) terminal.tell(`${counted(ruleFiles, "learned rule file")} had words of it, and went too.`);
      terminal.tell("Exports, drafts and backups that were made earlier still hold this text.");
      if (indexingFailure) terminal.tell(`The next look-up will index the other units again (${indexingFailure}).`);
    });
  example(command, 'precedent erase --client "Acme Ltd"', "precedent erase --history");
}
