import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const SHARED = fileURLToPath(new URL("../../../shared", import.meta.url));

/** A folder that lasts as long as the running test, holding the given files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "precedent-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (...names) => join(folder, ...names);
}

/** The path of outside data; where it is absent the test is skipped, and says why. */
export function outsideData(context, path) {
  const full = join(SHARED, path);
  context.skip(!existsSync(full), `needs ../shared/${path}`);
  return full;
}
