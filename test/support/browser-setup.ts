import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VITE_BUILD = ["node_modules/vite/bin/vite.js", "build", "--config", "web/vite.config.mjs"];

/** Builds the web app once for a whole run: Vite refuses a second build of a project while one is under way. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "precedent-web-"));
  const build = () =>
    promisify(execFile)(process.execPath, [...VITE_BUILD, "--outDir", folder, "--configLoader", "native"], {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: "production" },
    });
  await build();
  project.onTestsRerun(build);
  project.provide("webFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
