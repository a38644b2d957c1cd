// Times transformers.js's own pipeline on the sentences of standard input, one at a time, which is its faster way.
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { json } from "node:stream/consumers";

const [threads, model, folder] = process.argv.slice(2);
const { env, pipeline } = createRequire(join(folder, "package.json"))("@huggingface/transformers");
Object.assign(env, { allowRemoteModels: false, localModelPath: dirname(model) });
const options = { dtype: "q8", session_options: { intraOpNumThreads: Number(threads) } };
const translate = await pipeline("text2text-generation", basename(model), options);
const sources = await json(process.stdin);
const started = performance.now();
for (const source of sources)
  await translate(`translate English to German: ${source}`, { max_new_tokens: 400, num_beams: 1 });
console.log((performance.now() - started) / 1000);
