import { request } from "node:http";
import { withMemory } from "../../src/memory/memory.ts";
import { Tokens } from "../../src/server/tokens.ts";
import { scratch } from "../support/files.ts";
import { unit } from "../support/memory.ts";
import { callerOf, serverOf } from "../support/server.ts";

/** Sends the path and headers exactly as they are written, which `fetch` does not. */
export function raw(url, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = request(url, { ...options, path, agent: false }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const isJson = response.headers["content-type"]?.includes("json");
      resolve({ status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(text) : text });
    });
    sent.on("error", reject).end(body);
  });
}

/** A server that asks for tokens, with a person of each right. */
export async function teamServer({ rows = [], ...options } = {}) {
  const memory = scratch()("m.precedent");
  const tokens = {};
  await withMemory(memory, { from: "de", to: "fr", create: true }, async (opened) => {
    await opened.add(rows.map((row) => unit(...row)));
    for (const right of ["read", "translate", "manage"])
      tokens[right] = await new Tokens(opened.records).add(`may ${right}`, right);
  });
  const server = await serverOf({ memory, requireTokens: true, ...options });
  return { ...server, tokens, as: (right) => callerOf(server.url, { authorization: `Bearer ${tokens[right]}` }) };
}
