// Compiles src/ to dist/, puts the language packs' data files beside their code, and bundles web/ into dist/web.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");
const tsc = (...words) => execFileSync(process.execPath, [TSC, ...words], { stdio: "inherit" });

rmSync("dist", { recursive: true, force: true });
tsc();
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
cpSync("src", "dist", { recursive: true, filter: (path) => !path.endsWith(".ts") });
chmodSync("dist/cli/main.js", 0o755);
await build({ configFile: "web/vite.config.mjs", configLoader: "native", logLevel: "warn" });
