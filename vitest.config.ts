import { defineConfig } from "vitest/config";
import { startFromCopy } from "./test/support/compiled-setup.ts";

export default defineConfig({
  plugins: [startFromCopy],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts", "test/support/data-folder.ts"],
    globalSetup: ["test/support/compiled-setup.ts", "test/support/browser-setup.ts", "test/support/postgres-setup.ts"],
    maxWorkers: "100%",
    // Generous, so that a busy machine never fails a test: speed is measured under bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
