import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives a run one folder, into which its first browser test builds the web app. */
export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "precedent-web-"));
  project.provide("webFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
