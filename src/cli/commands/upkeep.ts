import type { Command } from "commander";
import { withMemory } from "../../memory/memory.ts";
import type { Fault, FaultKind } from "../../memory/upkeep/index.ts";
import { example, type MemoryFlags, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

interface UpkeepFlags extends MemoryFlags {
  readonly out?: string;
  readonly remove?: FaultKind[];
  readonly json?: boolean;
}

const described = ({ id, kind, reason, source, target, document }: Fault): string =>
  `unit ${id}${document ? ` (${document})` : ""}\n  ${source}\n  ${target}\n  ! ${kind}: ${reason}\n`;

export function addUpkeep(program: Command, terminal: Terminal): void {
  const command = program
    .command("upkeep")
    .description("find misaligned, untranslated, wrong-language and conflicting units")
    .option("--out <file>", "write them to an .xlsx file instead of showing them")
    .option(
      "--remove <kinds>",
      "remove these for good: misaligned, untranslated, wrong-language, conflicting (keeps the newest side)",
      (kinds, earlier: string[] = []) => [...earlier, ...kinds.split(",").map((kind) => kind.trim())],
    )
    .option("--json", "print the counts and every fault as JSON")
    .action(async (flags: UpkeepFlags) => {
      const { upkeep } = await import("../../memory/upkeep/index.ts");
      const options = { ...flags, progress: terminal.progress, onProblem: terminal.onProblem };
      const report = await withMemory(flags.memory, options, (memory) => upkeep(memory, options));
      if (flags.json) return terminal.printJson(report);
      const { checked, counts, faults, removed } = report;
      if (!flags.out) for (const fault of faults) terminal.print(described(fault));
      const found = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? [`${count} ${kind}`] : []));
      const listed = flags.out ? `; listed in ${flags.out}` : "";
      terminal.tell(`${counted(checked, "unit")} checked: ${found.join(", ") || "no faults found"}${listed}`);
      if (flags.remove) terminal.tell(`${counted(removed.length, "unit")} removed`);
      else if (faults.length > 0) terminal.tell("Nothing was removed; --remove takes the kinds to remove.");
    });
  example(
    withMemoryOptions(command, "allClients"),
    "precedent upkeep --out faults.xlsx",
    "precedent upkeep --remove untranslated,wrong-language",
  );
}
