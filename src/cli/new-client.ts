import type { Command } from "commander";
import { clientKey } from "../model/client.ts";
import type { MemoryFlags } from "./options.ts";
import type { Terminal } from "./terminal.ts";

/** Runs before every command: a slip in a client's name would hide that client's units, or start a second client. */
export async function pointOutNewClient(command: Command, terminal: Terminal): Promise<void> {
  const { client, memory } = command.opts<Partial<MemoryFlags>>();
  // `erase` refuses such a name itself.
  if (!client?.trim() || !memory || command.name() === "erase") return;
  const { openStore, storeExists } = await import("../store/open.ts");
  if (!(await storeExists(memory))) return;
  const store = await openStore(memory);
  const known = await store.clientNames().finally(() => store.close());
  if (known.length > 0 && !known.map(clientKey).includes(clientKey(client)))
    terminal.tell(`The memory has no client "${client}" yet; its clients are ${known.join(", ")}.`);
}
