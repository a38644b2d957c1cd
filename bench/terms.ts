// Lists the term pairs that a memory gives, best first, for a reader to judge.
// npx tsx bench/terms.ts MEMORY [--limit 200] [--generic]
import { parseArgs } from "node:util";
import { extractTerms, withMemory } from "../src/index.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { limit: { type: "string", default: "200" }, generic: { type: "boolean", default: false } },
});

await withMemory(positionals[0] ?? "memory.precedent", { generic: values.generic }, async (memory) => {
  const started = performance.now();
  const proposals = await extractTerms(memory, { limit: Number(values.limit) });
  proposals.forEach(({ source, target, counts }, rank) => {
    console.log([rank + 1, source, target, counts.together, counts.source, counts.target].join("\t"));
  });
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  console.error(`${await memory.count()} units, ${seconds} s, ${megabytes} MB`);
});
