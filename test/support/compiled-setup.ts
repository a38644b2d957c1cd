import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transformWithOxc } from "vite";

// A job's process takes 2.3 s to load the source through tsx, and 0.4 s to load it as JavaScript. So each run strips
// the types once, into a copy of the project, and its processes and threads start from there.

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const RUN_APART = [
  "test/engine/tasks.ts",
  "test/faults/victim.ts",
  "test/faults/jobs.ts",
  "test/server/test-jobs.ts",
  "test/workers/tasks.ts",
  "test/parallel/tasks.ts",
];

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

async function compile() {
  cpSync(join(ROOT, "src"), copyOf("src"), { recursive: true, filter: (path) => !path.endsWith(".ts") });
  const sources = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) => path.endsWith(".ts"));
  const typescript = { onlyRemoveTypeImports: true, rewriteImportExtensions: "rewrite" };
  for (const path of [...sources.map((one) => join("src", one)), ...RUN_APART]) {
    const source = readFileSync(join(ROOT, path), "utf8");
    const { code } = await transformWithOxc(source, join(ROOT, path), { typescript, sourcemap: false });
    mkdirSync(dirname(copyOf(path)), { recursive: true });
    writeFileSync(copyOf(path), code);
  }
}

export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "precedent-copy-"));
  process.env.PRECEDENT_TEST_COPY = folder;
  for (const name of ["package.json", "node_modules", "dictionaries"]) symlinkSync(join(ROOT, name), copyOf(name));
  await compile();
  project.onTestsRerun(compile);
  project.provide("copyFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
