// Compiles src/ to a few files of JavaScript. Node takes about half a millisecond for each module that it loads, and a
// draft needs some 300 of them, in every thread. Packages are left outside.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { isAbsolute, join, posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { writeModules } from "./assembly.mjs";

const PROJECT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(PROJECT, "src");
/** What users call or import, and what the program loads by name in a thread or a process. */
const PROGRAMS = [
  "cli/main.ts",
  "index.ts",
  "evaluate/index.ts",
  "engine/process.ts",
  "engine/decode.ts",
  "engine/translate.ts",
  "engine/tasks.ts",
  "parallel/thread-main.ts",
  "server/desktop/background.ts",
  "server/jobs/child.ts",
];
/**
 * Each makes one file of its modules and all that they import, but for what an earlier one has. `--help` needs only the
 * first, and a command with no memory loads no database.
 */
const CHUNKS = {
  messages: /src.(model.(client|location|problem)|util.(lists|version))\.ts$/,
  model: /src.((model|util).[\w-]+|parallel.threads|engine.(installed|known-sentences|translator))\.ts$/,
  analysis: /src.(entities.analyzer|language.[\w-]+)\.ts$/,
  store: /src.store.open\.ts$/,
  memory: /src.memory.memory\.ts$/,
};
const OWN_ADDRESS = "import.meta.url";

/**
 * A module's own address leads to the data files beside it, and to the tasks that it exports for threads. So such a
 * module keeps a file of its own name, and is told that file's address wherever its code is put.
 */
const keepAddresses = (nameOf) => ({
  name: "keep-addresses",
  transform: {
    filter: { code: OWN_ADDRESS },
    handler: (code, id) => code.replaceAll(OWN_ADDRESS, `new URL("@top@/${nameOf(id)}.js", ${OWN_ADDRESS}).href`),
  },
  renderChunk: (code, { fileName }) => code.replaceAll("@top@", posix.relative(posix.dirname(fileName), ".") || "."),
});

/** Writes to `folder` as the sources lie in `top`. Each of `others` is a further module that can be loaded by name. */
export async function compile(folder, top = SOURCE, others = []) {
  const nameOf = (path) => relative(top, path).replaceAll(sep, "/").replace(/\.ts$/, "");
  const addressed = readdirSync(SOURCE, { recursive: true }).filter(
    (path) => path.endsWith(".ts") && readFileSync(join(SOURCE, path), "utf8").includes(OWN_ADDRESS),
  );
  const entries = [...[...PROGRAMS, ...addressed].map((path) => join(SOURCE, path)), ...others];
  const groups = Object.entries(CHUNKS).map(([name, test]) => ({ name, test }));
  await build({
    input: Object.fromEntries(entries.map((path) => [nameOf(path), path])),
    platform: "node",
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    preserveEntrySignatures: "allow-extension",
    plugins: [keepAddresses(nameOf)],
    output: { dir: folder, chunkFileNames: "chunks/[name].js", codeSplitting: { groups }, comments: false },
  });
  await writeModules();
  cpSync(SOURCE, join(folder, relative(top, SOURCE)), { recursive: true, filter: (path) => !path.endsWith(".ts") });
}
