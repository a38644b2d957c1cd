import { join } from "node:path";
import { expect, test } from "vitest";
import { programOf } from "../../src/cli/program.ts";
import { Terminal } from "../../src/cli/terminal.ts";
import { ROOT, textOf } from "../support/manual.ts";

// After a change to a command, `npx vitest run test/manual/reference.test.ts --update` rewrites its entry.

const PAGE = "docs/reference/commands.md";
const LEAST_SHARING = 4;
/** Their help differs a little from one command to the next, but their meaning does not. */
const ALWAYS_COMMON = ["--from", "--to", "--json"];

const leavesOf = (command, path = []) =>
  command.commands.length === 0
    ? [{ name: path.join(" "), command }]
    : command.commands.flatMap((one) => leavesOf(one, [...path, one.name()]));

function entriesOf(command) {
  const help = command.createHelp();
  const described = (term, text) => `- \`${term}\`: ${text.replaceAll('"', "")}`;
  return [
    ...command.registeredArguments.map((one) => ({ line: described(one.name(), help.argumentDescription(one)) })),
    ...command.options
      .filter(({ hidden }) => !hidden)
      .map((one) => ({ flag: one.long, line: described(one.flags, help.optionDescription(one)) })),
  ];
}

function commandsPart(program) {
  const leaves = leavesOf(program).map((leaf) => ({ ...leaf, entries: entriesOf(leaf.command) }));
  const options = leaves.flatMap(({ entries }) => entries.filter(({ flag }) => flag));
  const uses = (line) => options.filter((one) => one.line === line).length;
  const shared = new Map();
  for (const { flag, line } of options)
    if (uses(line) >= Math.max(LEAST_SHARING, uses(shared.get(flag)))) shared.set(flag, line);

  const isCommon = ({ flag, line }) => ALWAYS_COMMON.includes(flag) || shared.get(flag) === line;
  const sections = leaves.map(({ name, command, entries }) => {
    const usage = [
      name,
      ...command.registeredArguments
        .map((one) => one.name().toUpperCase() + (one.variadic ? "…" : ""))
        .map((word, at) => (command.registeredArguments[at].required ? word : `[${word}]`)),
    ];
    const summary = command.description().replace(/^./, (first) => first.toUpperCase());
    const own = entries.filter((entry) => !isCommon(entry)).map(({ line }) => line);
    return [`## \`${usage.join(" ")}\``, `${summary}.`, own.join("\n")].filter(Boolean).join("\n\n");
  });
  return ["## Common options", [...shared.values()].join("\n"), ...sections].join("\n\n");
}

test("the reference says of each command what its help says", async () => {
  const commands = commandsPart(await programOf(new Terminal(process)));
  const [introduction] = textOf(PAGE).split("## Common options");
  await expect(`${introduction}${commands}\n`).toMatchFileSnapshot(join(ROOT, PAGE));
});
