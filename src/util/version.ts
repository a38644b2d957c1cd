import { createRequire } from "node:module";

export function version(): string {
  return createRequire(import.meta.url)("../../package.json").version;
}
