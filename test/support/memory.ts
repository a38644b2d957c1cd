import { Readable } from "node:stream";
import { onTestFinished } from "vitest";
import { run } from "../../src/cli/program.ts";
import { Analyzer, loadLanguage, Memory, plainSegment } from "../../src/index.ts";
import { scratch } from "./files.ts";

const segment = (side) => (typeof side === "string" ? plainSegment(side) : side);

export const unit = (source, target, rest = {}) => ({ source: segment(source), target: segment(target), ...rest });

/** A memory of `[source, target, rest]` rows that lasts as long as the running test. */
export async function memoryOf(pair, rows, options = {}) {
  const [from, to] = pair.split("-");
  const memory = await Memory.open(scratch()("m.precedent"), { from, to, create: true, ...options });
  onTestFinished(() => memory.close());
  await memory.add(rows.map((row) => unit(...row)));
  return memory;
}

const analyzers = new Map();

export function analyzerOf(code) {
  if (!analyzers.has(code))
    analyzers.set(
      code,
      loadLanguage(code).then((language) => Analyzer.load(language)),
    );
  return analyzers.get(code);
}

/** Skips the test, and says why, where a language lacks its dictionary. */
export async function needDictionaries(context, ...codes) {
  for (const code of codes) {
    const { name, resources } = await loadLanguage(code);
    context.skip(resources.install !== undefined, `needs the ${name} dictionary`);
  }
}

/** Runs the command line in this process. */
export async function precedent(words, input = "") {
  const result = { code: 0, out: "", err: "" };
  const stream = (name) => ({ write: (text) => (result[name] += text) });
  result.code = await run(words, { stdin: Readable.from([input]), stdout: stream("out"), stderr: stream("err") });
  return result;
}
