import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileModule, MODULES } from "../scripts/assembly.mjs";

test.each(MODULES)("the WebAssembly in src/ is what $source compiles to", async (module) => {
  expect(Buffer.from(await compileModule(module)).equals(readFileSync(module.compiled))).toBe(true);
});
