// The speed of the built program. docs/how-it-works/speed.md has the method and the figures.
import { mkdirSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { aligning, boilerplate, mining } from "./documents.ts";
import { besideRelease } from "./release.ts";
import { atScale, coldStart, growth } from "./scale.ts";
import { besideRapidfuzz, besideScan, fullSuggestions, type Settings } from "./search.ts";
import { bothStores } from "./stores.ts";
import { workersAligning, workersMining } from "./workers.ts";

const ROWS: Record<string, (settings: Settings) => Promise<void>> = {
  release: besideRelease,
  contracts: (settings) => besideRapidfuzz("contracts", settings),
  software: (settings) => besideRapidfuzz("software", settings),
  scan: besideScan,
  suggestions: fullSuggestions,
  cold: coldStart,
  scale: atScale,
  growth,
  mining,
  boilerplate,
  aligning,
  "workers-align": workersAligning,
  "workers-mine": workersMining,
  stores: bothStores,
};

const { values, positionals } = parseArgs({
  options: {
    work: { type: "string", default: join(tmpdir(), "precedent-speed") },
    release: { type: "string" },
    jobs: { type: "string", default: "" },
    python: { type: "string", default: "python3" },
    "peer-queries": { type: "string", default: "1000" },
    "scan-queries": { type: "string", default: "100" },
    units: { type: "string", default: "450000" },
    words: { type: "string", default: "40000000" },
  },
  allowPositionals: true,
});
const [data, ...rows] = positionals;
const [peerQueries = 0, scanQueries = 0, units = 0, words = 0] = [
  values["peer-queries"],
  values["scan-queries"],
  values.units,
  values.words,
].map(Number);
if (
  !data ||
  rows.some((row) => !Object.hasOwn(ROWS, row)) ||
  !(Math.min(peerQueries, scanQueries, units, words) >= 1)
) {
  console.error(`usage: npm run bench:speed -- DATA [${Object.keys(ROWS).join("|")}]…
  [--release BUILT_CHECKOUT [--jobs PATTERN]]
  [--work FOLDER] [--python PROGRAM] [--peer-queries N] [--scan-queries N] [--units N] [--words N]`);
  process.exit(2);
}

mkdirSync(values.work, { recursive: true });
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}`);
for (const row of rows.length > 0 ? rows : Object.keys(ROWS)) {
  await ROWS[row]!({ ...values, data, peerQueries, scanQueries, units, words });
}
