import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// No test sees or changes the user's own engines, and none reaches the real hub: `fetch` refuses this address.
const home = mkdtempSync(join(tmpdir(), "precedent-home-"));
process.env.PRECEDENT_HOME = home;
// The line that offers an engine is said once, and has a test of its own.
writeFileSync(join(home, "engine-offered"), "");
process.env.HF_ENDPOINT = "no-hub-in-tests";
afterAll(() => rmSync(home, { recursive: true, force: true }));
