import { rmSync } from "node:fs";
import { join } from "node:path";
import { clusterFolder, clusterUrl, removeCluster, startCluster } from "../../test/support/postgres-cluster.ts";
import { answered, importInto } from "./program.ts";
import { latency, used } from "./scale.ts";
import { rate, type Settings, whole } from "./search.ts";
import { evenSample, loadSet } from "./sets.ts";

/** The same import and look-ups in a file and on a PostgreSQL of its own. The server's processor time is not counted. */
export async function bothStores({ data, work }: Settings): Promise<void> {
  const set = await loadSet("acquis", data, work);
  const [file, cluster] = [join(work, "stores.precedent"), clusterFolder()];
  const outputs = new Set<string>();
  console.log(`acquis: ${whole(set.pairs.length)} pairs in each store; look-ups by words, at 0.7`);
  try {
    startCluster(cluster);
    for (const [name, location] of Object.entries({ "A file": file, PostgreSQL: clusterUrl(cluster) })) {
      console.log(`  ${name}: imported in ${used(await importInto(location, `${file}.tables`, set, set.pairs))}`);
      const result = await answered(location, ["--no-repair", "--measure", "words", "--min", "0.7"], set.queries, 1);
      outputs.add(JSON.stringify(result.answers));
      console.log(`    in batches: ${rate(set.queries.length, result)}`);
      const alone = await latency(location, set.queries, { measure: "words", repair: false, min: 0.7 });
      console.log(`    one at a time: ${alone}`);
      console.log(`    full suggestions: ${await latency(location, evenSample(set.queries, 200), {})}`);
    }
  } finally {
    removeCluster(cluster);
    rmSync(file, { force: true });
  }
  console.log(`  the answers are ${outputs.size === 1 ? "the same" : "NOT the same"}`);
  if (outputs.size > 1) process.exitCode = 1;
}
