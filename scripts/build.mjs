// Checks the types of src/ and declares them in dist/, compiles src/ to dist/, and bundles web/ into dist/web.

import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";
import { compile } from "./compile.mjs";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const tsc = (...words) => execFileSync(process.execPath, [TSC, ...words], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
tsc("--emitDeclarationOnly");
// What is marked @internal is left out of the declarations, so check that the rest stand without it.
tsc(
  "--ignoreConfig",
  "--noEmit",
  "--module",
  "nodenext",
  "--types",
  "node",
  "dist/index.d.ts",
  "dist/evaluate/index.d.ts",
);
await compile("dist");
chmodSync("dist/cli/main.js", 0o755);
await build({ configFile: "web/vite.config.mjs", configLoader: "native", logLevel: "warn" });
