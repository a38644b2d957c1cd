import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    globalSetup: ["test/support/browser-setup.ts", "test/support/postgres-setup.ts"],
    // Generous, so that a busy machine never fails a test: speed is measured under bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
