import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/files.ts";
import { blocksOf, PAGES } from "../support/manual.ts";
import { precedent } from "../support/memory.ts";
import { PERSON, prepare } from "./props.ts";

// Runs the manual's `precedent` commands as they are written, a page at a time, among files with the names that it uses.

/** They run until they are stopped, or need a database, a model, a scan or the editor's records. Each has tests of its own. */
const NOT_RUN = /^precedent (serve|worker|engine add|engine remove)\b|\$[A-Z]|scan\.pdf|human read --memory/;
/** Their commands need a large corpus. */
const FIGURES = ["docs/benchmarks.md"];

const commandsOf = (page) =>
  blocksOf(page, "sh")
    .flatMap((block) => block.replaceAll("\\\n", "").split("\n"))
    .map((line) => line.replace(/\s+#.*/, "").trim())
    .filter((line) => line.startsWith("precedent ") && !NOT_RUN.test(line));

async function runLine(line) {
  const words = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word).slice(1);
  const redirected = (sign) => (words.includes(sign) ? words.splice(words.indexOf(sign), 2)[1] : undefined);
  const [input, output] = [redirected("<"), redirected(">")];
  const { code, out, err } = await precedent(words, input ? readFileSync(input, "utf8") : "");
  expect(code, `${line}\n${err}`).toBe(0);
  if (output) writeFileSync(output, out);
  return words;
}

test.for(PAGES.filter((page) => !FIGURES.includes(page) && commandsOf(page).length > 0))(
  "the commands of %s run as written",
  async (page) => {
    const start = process.cwd();
    process.chdir(scratch()());
    onTestFinished(() => process.chdir(start));
    await prepare(page, commandsOf(page));
    for (const line of commandsOf(page)) {
      const words = await runLine(line);
      await PERSON[words[words.indexOf("--out") + 1]]?.();
    }
  },
);
