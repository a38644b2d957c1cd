import { type Command, Option } from "commander";
import { withMemory } from "../../memory/memory.ts";
import type { Unit } from "../../model/unit.ts";
import { tellHidden } from "../client-notes.ts";
import { example, type MemoryFlags, positiveInteger, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

type Flags = MemoryFlags & { readonly json?: boolean };

const IDS = "the units' numbers, as `precedent units` and `precedent search` show them";

const idList = (text: string, earlier: number[] = []): number[] => [...new Set([...earlier, positiveInteger(text)])];

/** One line on where a unit comes from, and what is known against it. */
export function unitHeading({ id, reference, client, document, origin, status, doubts = [] }: Unit): string {
  const review =
    status === "review" &&
    ["waiting for review", doubts.map((doubt) => doubt.message).join("; ")].filter(Boolean).join(": ");
  const name = reference ? `reference ${reference}` : `unit ${id}`;
  return [name, client && `for ${client}`, document ?? origin, review].filter(Boolean).join(", ");
}

const plain = ({ source, target, ...rest }: Unit): object => ({ ...rest, source: source.text, target: target.text });

export function addUnits(program: Command, terminal: Terminal): void {
  const command = program
    .command("units")
    .description("list the memory's units, with the numbers that approve and remove take")
    .addOption(new Option("--status <status>", "only these units").choices(["confirmed", "review"]))
    .option("--json", "print them as JSON")
    .action((flags: Flags & { status?: Unit["status"] }) =>
      withMemory(flags.memory, flags, async (memory) => {
        const all: object[] = [];
        let count = 0;
        for await (const unit of memory.units()) {
          if (flags.status && unit.status !== flags.status) continue;
          count++;
          if (flags.json) all.push(plain(unit));
          else terminal.print(`${unitHeading(unit)}\n  ${unit.source.text}\n  ${unit.target.text}\n`);
        }
        await tellHidden(memory, "units", terminal);
        if (flags.json) terminal.printJson(all);
        else terminal.tell(counted(count, "unit"));
      }),
    );
  example(
    withMemoryOptions(command, "allClients"),
    "precedent units --status review",
    "precedent units --client Acme --json",
  );
}

export function addApprove(program: Command, terminal: Terminal): void {
  const command = program
    .command("approve")
    .description("confirm units that are waiting for review, as they are")
    .argument("<ids...>", IDS, idList)
    .option("--json", "print the count as JSON")
    .action(async (ids: number[], flags: Flags) => {
      const approved = await withMemory(flags.memory, flags, (memory) => memory.approve(ids));
      if (flags.json) return terminal.printJson({ approved });
      const others = approved < ids.length ? `; ${ids.length - approved} confirmed already` : "";
      terminal.print(`${counted(approved, "unit")} approved${others}`);
    });
  example(withMemoryOptions(command, "allClients"), "precedent approve 12 15");
}

export function addRemove(program: Command, terminal: Terminal): void {
  const command = program
    .command("remove")
    .description("remove units from the memory, and show what they said")
    .argument("<ids...>", IDS, idList)
    .option("--json", "print the count and the units as JSON")
    .action((ids: number[], flags: Flags) =>
      withMemory(flags.memory, flags, async (memory) => {
        const units = await memory.unitsById(ids);
        const removed = await memory.removeAll(ids);
        if (flags.json) return terminal.printJson({ removed, units: units.map(plain) });
        for (const { id, source, target } of units) terminal.print(`unit ${id}\n  ${source.text}\n  ${target.text}`);
        terminal.print(`${counted(removed, "unit")} removed`);
      }),
    );
  example(withMemoryOptions(command, "allClients"), "precedent remove 12 15");
}
