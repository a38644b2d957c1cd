import type { Command } from "commander";
import type { Memory } from "../memory/memory.ts";
import { clientKey, isVisible } from "../model/client.ts";
import type { MemoryFlags } from "./options.ts";
import { counted, type Terminal } from "./terminal.ts";

/** Runs before every command: a slip in a client's name would hide that client's units, or start a second client. */
export async function pointOutNewClient(command: Command, terminal: Terminal): Promise<void> {
  const { client, memory } = command.opts<Partial<MemoryFlags>>();
  // `erase` refuses such a name itself, and so does `tokens add`, which takes several.
  if (typeof client !== "string" || !client.trim() || !memory || command.name() === "erase") return;
  const { openStore, storeExists } = await import("../store/open.ts");
  if (!(await storeExists(memory))) return;
  const store = await openStore(memory);
  const known = await store.clientNames().finally(() => store.close());
  if (known.length > 0 && !known.map(clientKey).includes(clientKey(client)))
    terminal.tell(`The memory has no client "${client}" yet; its clients are ${known.join(", ")}.`);
}

/** Says how many units or terms the scope leaves out, and gives that number. */
export async function tellHidden(memory: Memory, what: "units" | "terms", terminal: Terminal): Promise<number> {
  const others = (await memory.clients()).filter(
    (one) => one[what] > 0 && !isVisible(memory.scope, { client: one.name }),
  );
  const count = others.reduce((total, one) => total + one[what], 0);
  if (count > 0) {
    const whose = `${counted(count, what.slice(0, -1))} of ${counted(others.length, memory.client ? "other client" : "client")}`;
    terminal.tell(`${whose} left out; --client NAME takes in one client's, and --all-clients all.`);
  }
  return count;
}
