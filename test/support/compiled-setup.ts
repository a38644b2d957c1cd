import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile } from "../../scripts/compile.mjs";

// Each run compiles a copy of the project as the build does, and its processes and threads start from there. That tests
// what users run, and saves each of them two seconds of loading the source.

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RUN_APART = [
  "test/engine/tasks.ts",
  "test/faults/victim.ts",
  "test/faults/jobs.ts",
  "test/server/test-jobs.ts",
  "test/workers/tasks.ts",
  "test/parallel/tasks.ts",
];
const LOADED_BY_TESTS = [...RUN_APART, "src/cli/program.ts", "src/io/output.ts"].map((path) => join(ROOT, path));

const copyOf = (path) => join(process.env.PRECEDENT_TEST_COPY, path.replace(/\.ts$/, ".js"));

/** A module finds what it starts beside itself, so it is told the address of its copy. */
export const startFromCopy = {
  name: "start-from-copy",
  enforce: "pre",
  transform(code, id) {
    const path = relative(ROOT, id);
    if (!(path.startsWith("src/") || RUN_APART.includes(path)) || !code.includes("import.meta.url")) return undefined;
    return { code: code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(copyOf(path)).href)), map: null };
  },
};

export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "precedent-copy-"));
  process.env.PRECEDENT_TEST_COPY = folder;
  for (const name of ["package.json", "node_modules", "dictionaries"]) symlinkSync(join(ROOT, name), copyOf(name));
  const compileCopy = () => compile(folder, ROOT, LOADED_BY_TESTS);
  await compileCopy();
  project.onTestsRerun(compileCopy);
  project.provide("copyFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
