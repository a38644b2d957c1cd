import { type Memory, withMemory } from "../../memory/memory.ts";
import { message } from "../../messages/index.ts";
import { clientKey, quotedNames } from "../../model/client.ts";
import { UsageError } from "../../model/problem.ts";
import { RIGHTS, type Right } from "../../server/people.ts";
import { Tokens } from "../../server/tokens.ts";
import type { CliCommand, MemoryFlags } from "../options.ts";
import type { Terminal } from "../terminal.ts";

const withTokens = <T>(
  { memory, from, to }: MemoryFlags,
  work: (tokens: Tokens, memory: Memory) => Promise<T>,
): Promise<T> =>
  withMemory(memory, { from, to, create: true, allClients: true }, (opened) =>
    work(new Tokens(opened.records), opened),
  );

/** Each name as the memory spells it. A slip is refused with the names that there are, and makes no client. */
async function clientsNamed(memory: Memory, names: readonly string[]): Promise<string[]> {
  const clients = await memory.clients();
  const spelt = names.map((client) => {
    const known = clients.find(({ name }) => clientKey(name) === clientKey(client));
    if (known) return known.name;
    const args = { memory: memory.path, client, clients: quotedNames(clients.map(({ name }) => name)) };
    throw new UsageError(message(clients.length > 0 ? "client.unknown" : "client.none", args));
  });
  return [...new Set(spelt)];
}

const reachOf = (clients?: readonly string[]): string =>
  clients ? `, for ${clients.length > 0 ? `${quotedNames(clients)} only` : "no client"}` : "";

export function addTokens(program: CliCommand, terminal: Terminal): void {
  const tokens = program
    .subcommand("tokens", "say who may use a server that others can reach")
    .examples("precedent tokens add reviser --right translate");

  tokens
    .subcommand("add", "make a person's token, and print it this once")
    .argument("<name>", "the person or tool, as the history of changes will name them")
    .choice("--right <right>", "each includes the ones before it", RIGHTS, "read")
    .repeatable("--client <name>", "limit it to this client")
    .withMemory()
    .withLanguages("with --to, makes the memory where there is none")
    .examples("precedent tokens add reviser --right translate --client Acme", "precedent tokens add weblate")
    .action(async (name: string, flags: Omit<MemoryFlags, "client"> & { right: Right; client?: string[] }) => {
      const { client: named, right, ...location } = flags;
      await withTokens(location, async (held, memory) => {
        const clients = named && (await clientsNamed(memory, named));
        terminal.print(await held.add(name, right, clients));
        terminal.tell(
          `With this token ${name} may ${right}${reachOf(clients)}. It is not stored, and cannot be shown again.`,
        );
        if (!clients && (await memory.clients()).length > 0)
          terminal.tell("It reaches every client's text; --client limits a token to some.");
      });
    });

  tokens
    .subcommand("list", "show who has a token")
    .withMemory()
    .withJson()
    .examples("precedent tokens list")
    .action(async (flags: MemoryFlags) => {
      const holders = await withTokens(flags, (held) => held.holders());
      if (flags.json) return terminal.printJson(holders);
      for (const { name, right, clients, createdAt } of holders)
        terminal.print(`${name}: ${right}${reachOf(clients)}, since ${createdAt.slice(0, 10)}`);
      if (holders.length === 0) terminal.tell("Nobody has a token; `precedent tokens add NAME` makes one.");
    });

  tokens
    .subcommand("revoke", "withdraw a person's token, at once on a running server too")
    .argument("<name>", "the person or tool")
    .withMemory()
    .examples("precedent tokens revoke reviser")
    .action(async (name: string, flags: MemoryFlags) => {
      await withTokens(flags, (held) => held.revoke(name));
      terminal.print(`The token of ${name} is revoked`);
    });
}
