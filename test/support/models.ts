import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { scratch } from "./files.ts";

/** The folder of a model that scripts/make-test-models.py makes; where it is absent the test is skipped, and says why. */
export function testModel(context, name) {
  const folder = fileURLToPath(new URL(`../../.models/${name}`, import.meta.url));
  context.skip(!existsSync(folder), `needs .models/${name}, which .ci/run makes`);
  return folder;
}

/** An empty data folder for the running test. */
export function freshHome() {
  vi.stubEnv("PRECEDENT_HOME", scratch()());
  onTestFinished(() => vi.unstubAllEnvs());
}
