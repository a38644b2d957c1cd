import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { knownSentences } from "../../src/engine/known-sentences.ts";
import { planEngine } from "../../src/index.ts";
import { freshHome } from "./models.ts";

export const completion = (content, finish_reason = "stop") => ({ choices: [{ message: { content }, finish_reason }] });

/**
 * A chat server on the loopback address for the running test. `answer` gets the last message, the whole request and the
 * response, and gives a text, a body, or nothing where it has answered by itself.
 */
export async function chatServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = { ...(await json(request)), path: request.url };
    requests.push(body);
    const given = await answer(body.messages.at(-1).content, body, response);
    if (given !== undefined) response.end(JSON.stringify(typeof given === "string" ? completion(given) : given));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** Makes such a server the engine of a direction, in a data folder of the test's own. It knows the trial's sentences. */
export async function serverEngine(pair, answer, settings = {}) {
  const [from, to] = pair.split("-");
  const known = (source) => knownSentences()[to]?.[knownSentences()[from]?.indexOf(source)];
  const server = await chatServer((source, ...rest) => known(source) ?? answer(source, ...rest));
  freshHome();
  await (await planEngine({ from, to, url: server.url, model: "test", ...settings })).add();
  server.requests.length = 0;
  return server;
}
