// Fits the default trust of src/engine/trust.ts on sentences that were held out from some memories.
// npx tsx bench/engine/fit-trust.ts MODEL FROM TO MEMORY HELD-OUT.tsv [MEMORY HELD-OUT.tsv]…
import { readFileSync } from "node:fs";
import { Engine } from "../../src/engine/engine.ts";
import { ModelTranslator } from "../../src/engine/model-translator.ts";
import type { SteeredRequests } from "../../src/engine/sentences.ts";
import { logProbsOf, type Trust } from "../../src/engine/steering.ts";
import { DEFAULT_TRUST, likeliestTrust, type Observation } from "../../src/engine/trust.ts";
import { withMemory } from "../../src/memory/memory.ts";
import { highest, mean } from "../../src/util/lists.ts";

const [model, from, to, ...sets] = process.argv.slice(2) as [string, string, string, ...string[]];

/** Keeps what a memory would send to the model. */
class Recorder extends ModelTranslator {
  sent: SteeredRequests | undefined;

  override async translateSteered(requests: SteeredRequests) {
    this.sent = requests;
    return requests.requests.map(() => []);
  }
}

/** A pair of like lengths is probably aligned. */
const isFit = ([source, target]: readonly [string, string]): boolean =>
  /\p{Ll}{3}/u.test(source) && source.length < 400 && Math.abs(Math.log(target.length / source.length / 1.1)) < 0.55;

function report(name: string, observations: readonly Observation[], trust: Trust): void {
  const all = observations.map(({ choices, chosen }) => ({ logProbs: logProbsOf(choices, trust), chosen }));
  const loss = -mean(all.map(({ logProbs, chosen }) => logProbs[chosen]!));
  const right = mean(all.map(({ logProbs, chosen }) => Number(highest(logProbs.slice(0, -1), 1)[0] === chosen)));
  console.log(`${name}: ${loss.toFixed(3)} nats a token, ${(100 * right).toFixed(1)}% predicted`);
}

const translator = new Recorder("bench", () => Engine.start(model, { from, to }));
const everything: Observation[][] = [];
for (let at = 0; at < sets.length; at += 2) {
  await withMemory(sets[at]!, { from, to, translator }, async (memory) => {
    const lines = readFileSync(sets[at + 1]!, "utf8").split("\n");
    const pairs = lines.map((line) => line.split("\t") as [string, string]).filter(isFit);
    const isNew = await Promise.all(
      pairs.map(async ([source]) => (await memory.suggest(source, { min: 1, repair: false })).kind === "none"),
    );
    const heldOut = pairs.filter((_, place) => isNew[place]);
    await (await memory.translator())!.translate(heldOut.map(([source]) => ({ source, examples: [] })));
    const { requests, sample, trust = DEFAULT_TRUST } = translator.sent!;
    const units = heldOut.map(([source, target], place) => ({ source, target, examples: requests[place]!.units }));
    const module = import.meta.resolve("../../src/engine/trust.ts");
    everything.push(await (await translator.processes.engine()).run(module, "observe", { units, sample }));
    report(`${sets[at]}, ${heldOut.length} sentences, by default`, everything.at(-1)!, DEFAULT_TRUST);
    report("  as the memory fits it", everything.at(-1)!, trust);
  });
}
await translator.close();
const fitted = likeliestTrust(everything.flat());
report("All, by default", everything.flat(), DEFAULT_TRUST);
report("All, fitted", everything.flat(), fitted);
console.log(fitted.map((weight) => weight.toFixed(2)).join(", "));
