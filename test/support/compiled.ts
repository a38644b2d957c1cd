import { join } from "node:path";
import { inject } from "vitest";

/** The JavaScript of a file such as `src/cli/main.ts`, for a process that a test starts. */
export const compiled = (path) => join(inject("copyFolder"), path.replace(/\.ts$/, ".js"));
