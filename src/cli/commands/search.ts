import type { Command } from "commander";
import { withMemory } from "../../memory/memory.ts";
import { UsageError } from "../../model/problem.ts";
import type { Span } from "../../model/segment.ts";
import { plainWords } from "../../model/words.ts";
import { example, type MemoryFlags, positiveInteger, referenceOption, withMemoryOptions } from "../options.ts";
import { counted, type Terminal } from "../terminal.ts";
import { unitHeading } from "./units.ts";

function highlighted(text: string, spans: readonly Span[]): string {
  const apart = spans.filter(({ start }, at) => start >= (spans[at - 1]?.end ?? 0));
  return apart.reduceRight(
    (marked, { start, end }) => `${marked.slice(0, start)}«${marked.slice(start, end)}»${marked.slice(end)}`,
    text,
  );
}

export function addSearch(program: Command, terminal: Terminal): void {
  const command = program
    .command("search")
    .description("find a word or phrase in the memory, in either language and any inflection")
    .argument("<text...>", "the word or phrase")
    .option("--limit <count>", "the most units to show", positiveInteger, 20)
    .addOption(referenceOption())
    .option("--json", "print the units as JSON")
    .action(async (words: string[], flags: MemoryFlags & { limit: number; json?: boolean }) => {
      const phrase = words.join(" ");
      if (plainWords(phrase).length === 0) throw new UsageError("give a word or a number to search for");
      const all = await withMemory(flags.memory, flags, (memory) => memory.search(phrase));
      const hits = all.slice(0, flags.limit);
      if (flags.json) {
        terminal.printJson(
          hits.map(({ unit: { id, source, target, status, client, reference }, side, spans }) => ({
            id,
            source: source.text,
            target: target.text,
            status,
            client,
            reference,
            side,
            spans,
          })),
        );
        return;
      }
      for (const { unit, side, spans } of hits) {
        const [source, target] = (["source", "target"] as const).map((one) =>
          highlighted(unit[one].text, one === side ? spans : []),
        );
        terminal.print(`${source}\n${target}\n(${unitHeading(unit)})\n`);
      }
      terminal.tell(
        `${counted(all.length, "unit")} found${all.length > hits.length ? `; --limit shows more than ${hits.length}` : ""}`,
      );
    });
  example(withMemoryOptions(command, "allClients"), 'precedent search "kara umowna"');
}
