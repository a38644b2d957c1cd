import { withMemory } from "../../memory/memory.ts";
import type { Fault, FaultKind } from "../../memory/upkeep/index.ts";
import { message } from "../../messages/index.ts";
import { UsageError } from "../../model/problem.ts";
import type { Unit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { tellHidden } from "../client-notes.ts";
import { type CliCommand, type MemoryFlags, positiveInteger } from "../options.ts";
import { counted, highlighted, type Terminal } from "../terminal.ts";

const IDS = "the units' numbers, as `precedent units` and `precedent search` show them";

const idList = (text: string, earlier: number[] = []): number[] => [...new Set([...earlier, positiveInteger(text)])];

/** One line on where a unit comes from, and what is known against it. */
function unitHeading({ id, reference, client, document, origin, status, doubts = [] }: Unit): string {
  const review =
    status === "review" &&
    ["waiting for review", doubts.map((doubt) => doubt.message).join("; ")].filter(Boolean).join(": ");
  const name = reference ? `reference ${reference}` : `unit ${id}`;
  return [name, client && `for ${client}`, document ?? origin, review].filter(Boolean).join(", ");
}

/** In JSON, `doubts` are sentences, and `doubtMessages` the same with their codes. */
function plain({ source, target, doubts, ...rest }: Unit): object {
  const why = doubts && { doubts: doubts.map((doubt) => doubt.message), doubtMessages: doubts };
  return { ...rest, ...why, source: source.text, target: target.text };
}

export function addUnits(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("units", "list the memory's units, with the numbers that approve and remove take")
    .choice("--status <status>", "only these units", ["confirmed", "review"])
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent units --status review", "precedent units --client Acme --json")
    .action((flags: MemoryFlags & { status?: Unit["status"] }) =>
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
}

export function addApprove(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("approve", "confirm units that are waiting for review, as they are")
    .argument("<ids...>", IDS, idList)
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent approve 12 15")
    .action(async (ids: number[], flags: MemoryFlags) => {
      const approved = await withMemory(flags.memory, flags, (memory) => memory.approve(ids));
      if (flags.json) return terminal.printJson({ approved });
      const others = approved < ids.length ? `; ${ids.length - approved} confirmed already` : "";
      terminal.print(`${counted(approved, "unit")} approved${others}`);
    });
}

export function addRemove(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("remove", "remove units from the memory, and show what they said")
    .argument("<ids...>", IDS, idList)
    .withJson()
    .withScope("allClients")
    .withRules({ hidden: true })
    .examples("precedent remove 12 15")
    .action((ids: number[], flags: MemoryFlags) =>
      withMemory(flags.memory, flags, async (memory) => {
        const units = await memory.unitsById(ids);
        const removed = await memory.removeAll(ids);
        if (flags.json) return terminal.printJson({ removed, units: units.map(plain) });
        for (const { id, source, target } of units) terminal.print(`unit ${id}\n  ${source.text}\n  ${target.text}`);
        terminal.print(`${counted(removed, "unit")} removed`);
      }),
    );
}

export function addSearch(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("search", "find a word or phrase in the memory, in either language and any inflection")
    .argument("<text...>", "the word or phrase")
    .option("--limit <count>", "the most units to show", positiveInteger, 20)
    .withReferences()
    .withJson()
    .withScope("allClients")
    .withRules()
    .examples('precedent search "kara umowna"')
    .action(async (words: string[], flags: MemoryFlags & { limit: number }) => {
      const phrase = words.join(" ");
      if (plainWords(phrase).length === 0) throw new UsageError(message("command.empty-search"));
      const all = await withMemory(flags.memory, flags, (memory) => memory.search(phrase));
      const hits = all.slice(0, flags.limit);
      if (flags.json) {
        const rows = hits.map(({ unit: { id, source, target, status, client, reference }, side, spans }) => {
          return { id, source: source.text, target: target.text, status, client, reference, side, spans };
        });
        return terminal.printJson(rows);
      }
      for (const { unit, side, spans } of hits) {
        const [source, target] = (["source", "target"] as const).map((one) =>
          highlighted(unit[one].text, one === side ? spans : []),
        );
        terminal.print(`${source}\n${target}\n(${unitHeading(unit)})\n`);
      }
      const more = all.length > hits.length ? `; --limit shows more than ${hits.length}` : "";
      terminal.tell(`${counted(all.length, "unit")} found${more}`);
    });
}

interface UpkeepFlags extends MemoryFlags {
  readonly out?: string;
  readonly remove?: FaultKind[];
}

const describeFault = ({ id, kind, reason, source, target, document }: Fault): string =>
  `unit ${id}${document ? ` (${document})` : ""}\n  ${source}\n  ${target}\n  ! ${kind}: ${reason}\n`;

export function addUpkeep(program: CliCommand, terminal: Terminal): void {
  program
    .subcommand("upkeep", "find misaligned, untranslated, wrong-language and conflicting units")
    .option("--out <file>", "write them to an .xlsx file instead of showing them")
    .option(
      "--remove <kinds>",
      "remove these for good: misaligned, untranslated, wrong-language, conflicting (keeps the newest side)",
      (kinds, earlier: string[] = []) => [...earlier, ...kinds.split(",").map((kind) => kind.trim())],
    )
    .withJson()
    .withScope("allClients")
    .withRules()
    .examples("precedent upkeep --out faults.xlsx", "precedent upkeep --remove untranslated,wrong-language")
    .action(async (flags: UpkeepFlags) => {
      const { upkeep } = await import("../../memory/upkeep/index.ts");
      const options = { ...flags, ...terminal.reporting };
      const report = await withMemory(flags.memory, options, (memory) => upkeep(memory, options));
      if (flags.json) return terminal.printJson(report);
      const { checked, counts, faults, removed } = report;
      if (!flags.out) for (const fault of faults) terminal.print(describeFault(fault));
      const found = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [`${count} ${kind}`] : []));
      const listed = flags.out ? `; listed in ${flags.out}` : "";
      terminal.tell(`${counted(checked, "unit")} checked: ${found.join(", ") || "no faults found"}${listed}`);
      if (flags.remove) terminal.tell(`${counted(removed.length, "unit")} removed`);
      else if (faults.length > 0) terminal.tell("Nothing was removed; --remove takes the kinds to remove.");
    });
}
