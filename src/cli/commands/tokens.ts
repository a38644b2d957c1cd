import { type Command, Option } from "commander";
import { withMemory } from "../../memory/memory.ts";
import { RIGHTS, type Right } from "../../server/people.ts";
import { Tokens } from "../../server/tokens.ts";
import { example, type MemoryFlags, memoryOption } from "../options.ts";
import type { Terminal } from "../terminal.ts";

const withTokens = <T>({ memory, from, to }: MemoryFlags, work: (tokens: Tokens) => Promise<T>): Promise<T> =>
  withMemory(memory, { from, to, create: true }, ({ records }) => work(new Tokens(records)));

export function addTokens(program: Command, terminal: Terminal): void {
  const tokens = program.command("tokens").description("say who may use a server that others can reach");
  example(tokens, "precedent tokens add reviser --right translate");

  const add = tokens
    .command("add")
    .description("make a person's token, and print it this once")
    .argument("<name>", "the person or tool, as the history of changes will name them")
    .addOption(new Option("--right <right>", "each includes the ones before it").choices(RIGHTS).default("read"))
    .addOption(memoryOption())
    .option("--from <language>", "with --to, makes the memory where there is none")
    .option("--to <language>", "the target language")
    .action(async (name: string, flags: MemoryFlags & { right: Right }) => {
      terminal.print(await withTokens(flags, (held) => held.add(name, flags.right)));
      terminal.tell(`With this token ${name} may ${flags.right}. It is not stored, and cannot be shown again.`);
    });
  example(add, "precedent tokens add reviser --right translate", "precedent tokens add weblate");

  const list = tokens
    .command("list")
    .description("show who has a token")
    .addOption(memoryOption())
    .option("--json", "print them as JSON")
    .action(async (flags: MemoryFlags & { json?: boolean }) => {
      const holders = await withTokens(flags, (held) => held.holders());
      if (flags.json) return terminal.printJson(holders);
      for (const { name, right, createdAt } of holders)
        terminal.print(`${name}: ${right}, since ${createdAt.slice(0, 10)}`);
      if (holders.length === 0) terminal.tell("Nobody has a token; `precedent tokens add NAME` makes one.");
    });
  example(list, "precedent tokens list");

  const revoke = tokens
    .command("revoke")
    .description("withdraw a person's token, at once on a running server too")
    .argument("<name>", "the person or tool")
    .addOption(memoryOption())
    .action(async (name: string, flags: MemoryFlags) => {
      await withTokens(flags, (held) => held.revoke(name));
      terminal.print(`The token of ${name} is revoked`);
    });
  example(revoke, "precedent tokens revoke reviser");
}
