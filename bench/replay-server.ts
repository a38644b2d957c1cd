// A chat server that answers with an engine's recorded output, so that the guards can be measured with no model.
// npx tsx bench/replay-server.ts FROM TO RECORDED.tsv [PORT]
// A line is a source and its translation, with a tab between. A source that it lacks gets HTTP 400.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { knownSentences } from "../src/engine/known-sentences.ts";
import type { ChatRequest } from "../src/engine/server/client.ts";
import { cleanText } from "../src/model/clean-text.ts";

const [from = "", to = "", path, port = 0] = process.argv.slice(2);
if (!path) {
  console.error("usage: npx tsx bench/replay-server.ts FROM TO RECORDED.tsv [PORT]");
  process.exit(2);
}

const answers = new Map(knownSentences()[from]?.map((source, at) => [source, knownSentences()[to]?.[at]]));
for (const line of readFileSync(path, "utf8").split("\n")) {
  const [source = "", target] = line.split("\t");
  answers.set(cleanText(source), target);
}

const server = createServer(async (request, response) => {
  const { messages } = (await json(request)) as ChatRequest;
  const content = answers.get(messages.at(-1)!.content);
  if (content === undefined) response.writeHead(400).end(JSON.stringify({ error: "not recorded" }));
  else response.end(JSON.stringify({ choices: [{ message: { content }, finish_reason: "stop" }] }));
}).listen(Number(port), "127.0.0.1", () => {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  console.log(`precedent engine add ${url} --model replay --from ${from} --to ${to}`);
});
