import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { withMemory } from "../../src/memory/memory.ts";
import { startServer } from "../../src/server/server.ts";
import { scratch } from "./files.ts";
import { unit } from "./memory.ts";

/** Calls to a server, each giving `{ status, headers, body }`. The body is parsed JSON, or else bytes. */
export function callerOf(url, headers = {}) {
  const call = (method) => async (path, body) => {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      headers: { ...(isJson && { "content-type": "application/json" }), ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const parsed = response.headers.get("content-type")?.includes("json") ? JSON.parse(bytes.toString()) : bytes;
    return { status: response.status, headers: response.headers, body: parsed };
  };
  const [get, post] = [call("GET"), call("POST")];
  return {
    get,
    post,
    put: call("PUT"),
    patch: call("PATCH"),
    delete: call("DELETE"),
    /** `fields` is such as `{ files: { "folder/a.txt": "content" } }`. */
    upload(path, fields) {
      const form = new FormData();
      for (const [field, files] of Object.entries(fields)) {
        for (const [name, content] of Object.entries(files)) form.append(field, new Blob([content]), name);
      }
      return post(path, form);
    },
    /** Takes a job, or the answer that started it, and gives the job once it has ended. */
    async finished(started) {
      const { id } = started.body ?? started;
      if (!id) throw new Error(`no job was started: ${JSON.stringify(started.body)}`);
      for (let pause = 10; ; pause = Math.min(2 * pause, 100)) {
        const { body } = await get(`/api/jobs/${id}`);
        if (body.state !== "waiting" && body.state !== "running") return body;
        await sleep(pause);
      }
    },
  };
}

/** A server that lasts as long as the running test. Without a `pair`, such as `pl-en`, it has no memory yet. */
export async function serverOf({ pair, rows = [], memory: path = scratch()("m.precedent"), ...options } = {}) {
  if (pair) {
    const [from, to] = pair.split("-");
    await withMemory(path, { from, to, create: true }, (memory) => memory.add(rows.map((row) => unit(...row))));
  }
  const server = await startServer({ memory: path, port: 0, ...options });
  onTestFinished(() => server.close());
  return { ...server, path, ...callerOf(server.url) };
}
