import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { testModel } from "./models.ts";

export const DECODER = "onnx/decoder_model_merged_quantized.onnx";

/** A hub with one model under the default name for Polish to English. `serve` may spoil the decoder's download. */
export async function mockHub(context) {
  const folder = testModel(context, "marian");
  const name = "Xenova/opus-mt-pl-en";
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const entryOf = (path) => {
    const bytes = readFileSync(join(folder, path));
    const oid = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    const lfs = path.endsWith(".onnx") ? { oid: createHash("sha256").update(bytes).digest("hex") } : undefined;
    return { type: "file", path, size: bytes.length, oid, lfs };
  };
  const answers = {
    [`/api/models/${name}`]: { sha: "abc123", cardData: { base_model: "Helsinki-NLP/opus-mt-pl-en" } },
    "/api/models/Helsinki-NLP/opus-mt-pl-en": { sha: "def456", cardData: { license: "apache-2.0" } },
    [`/api/models/${name}/tree/abc123?recursive=true`]: paths.map(entryOf),
    "/api/models/odd/answer": "<html>",
  };
  const hub = { downloads: [], serve: undefined };
  const server = createServer(({ url, headers }, response) => {
    if (answers[url]) return response.end(JSON.stringify(answers[url]));
    const [, resolved] = url.split(`/${name}/resolve/abc123/`);
    if (resolved) return response.writeHead(302, { location: `/storage/${resolved}` }).end();
    const [, path] = url.split("/storage/");
    if (!path) return response.writeHead(401).end();
    const start = Number(/\d+/.exec(headers.range ?? "0")[0]);
    const bytes = readFileSync(join(folder, path));
    hub.downloads.push([path, start]);
    if (hub.serve && path === DECODER) return hub.serve(response, bytes, start);
    response.writeHead(start > 0 ? 206 : 200).end(bytes.subarray(start));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hub.close = () => server.close().closeAllConnections();
  onTestFinished(hub.close);
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  return hub;
}
