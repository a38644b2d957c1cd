import type { Command } from "commander";
import { type CheckOptions, type CheckReport, checkMemory } from "../../memory/check.ts";
import { isUrl, locationName } from "../../model/location.ts";
import { FileError } from "../../model/problem.ts";
import { example, memoryOption, rulesOption, styleOption } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";

type Flags = CheckOptions & { readonly memory: string; readonly json?: boolean };

function advice({ saved }: CheckReport, { memory, save }: Flags): string {
  const keep = isUrl(memory) ? "Keep it" : "Put it aside, with its -wal file if it has one,";
  const restore = `${keep} and go on with the latest backup`;
  if (!saved) return `${restore}, or save what is left: precedent check --save saved.precedent`;
  const lost = saved.lostUnits === undefined ? "how many are lost is not known" : `${saved.lostUnits} lost`;
  return `${counted(saved.units, "unit")} (${lost}) and ${counted(saved.terms, "term")} are saved in ${save}. ${restore} or with that file; \`export\` and \`import\` join the two`;
}

export function addCheck(program: Command, terminal: Terminal): void {
  const command = program
    .command("check")
    .description("verify the memory, mend its indexes, and save what can be saved of a damaged one")
    .addOption(memoryOption())
    .option("--rebuild", "make every index again, even where none is at fault")
    .option("--save <file>", "if the memory is damaged, put all that is still sound into this new one")
    .option("--from <language>", "with --save, the source language, where the memory has lost it")
    .option("--to <language>", "the target language")
    .addOption(rulesOption())
    .addOption(styleOption())
    .option("--json", "print the findings as JSON")
    .action(async (flags: Flags) => {
      const report = await checkMemory(flags.memory, { ...flags, progress: terminal.progress });
      const { isSound, damage, cacheFaults, isRebuilt, units = 0, indexingFailure } = report;
      const name = locationName(flags.memory);
      if (flags.json) terminal.printJson(report);
      else for (const finding of [...damage, ...cacheFaults]) terminal.print(finding);
      if (!isSound) throw new FileError({ file: name, message: `it is damaged. ${advice(report, flags)}` });
      if (indexingFailure) terminal.tell(`The next look-up will index the units (${indexingFailure}).`);
      const rebuilt = isRebuilt && !indexingFailure ? "; its indexes were made again" : "";
      if (!flags.json) terminal.print(`${name} is sound, with ${counted(units, "unit")}${rebuilt}`);
    });
  example(command, "precedent check", "precedent check --save saved.precedent");
}
