// Compiles src/ to dist/, puts the language packs' data files beside their code, and bundles web/ into dist/web.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc")], { stdio: "inherit" });
cpSync("src", "dist", { recursive: true, filter: (path) => !path.endsWith(".ts") });
chmodSync("dist/cli/main.js", 0o755);
await build({ configFile: "web/vite.config.mjs", configLoader: "native", logLevel: "warn" });
