// Where a model's files come from: the Hugging Face hub, or a folder. The hub is the program's only use of the network.
import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { z } from "zod";
import { rethrowForFile } from "../io/files.ts";
import { type Message, message, verbatim } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { chooseFiles, filesIn, pathsOf } from "./files.ts";

/** How many tries in a row may bring no new byte. Node's `fetch` itself gives up on a connection that falls silent. */
const FRUITLESS_TRIES = 3;
const GIT_CHECKSUM_LENGTH = 40;

interface SourceFile {
  readonly path: string;
  readonly size: number;
  /** SHA-256, or Git's SHA-1 of a blob, which is all that the hub knows of a small file. */
  readonly checksum: string;
  /** The file from about this byte on, and where it really starts: a server may ignore the range. */
  read(from: number, signal?: AbortSignal): Promise<{ start: number; chunks: AsyncIterable<Uint8Array> }>;
}

export interface ModelSource {
  readonly files: readonly SourceFile[];
  readonly licence?: string;
  readonly revision?: string;
}

async function checksumOf(path: string, gitBlobSize?: number): Promise<string> {
  const hash = gitBlobSize === undefined ? createHash("sha256") : createHash("sha1").update(`blob ${gitBlobSize}\0`);
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

export async function folderSource(folder: string): Promise<ModelSource> {
  const describe = async (path: string, full: string): Promise<SourceFile> => ({
    path,
    size: (await stat(full)).size,
    checksum: await checksumOf(full),
    read: async (start, signal) => ({ start, chunks: createReadStream(full, { start, signal }) }),
  });
  const files = pathsOf(await filesIn(folder)).map((path) =>
    describe(path, join(folder, path)).catch((error) => rethrowForFile(error, join(folder, path))),
  );
  return { files: await Promise.all(files) };
}

const NAMES = z.union([z.string(), z.array(z.string())]).transform((names) => [names].flat());
const MODEL_INFO = z.object({
  sha: z.string().regex(/^[\da-f]+$/),
  cardData: z.object({ license: NAMES.nullish(), base_model: NAMES.nullish() }).nullish(),
});
const TREE = z.array(
  z.object({ path: z.string(), size: z.int(), oid: z.string(), lfs: z.object({ oid: z.string() }).nullish() }),
);

/** `fetch` says only "fetch failed", and keeps the reason inside. */
function causeOf(error: unknown): Message {
  const inner = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return verbatim(inner.message || String(inner.code));
}

/** `HF_ENDPOINT` names a mirror, as it does for the hub's own clients. */
export async function hubSource(model: string, signal?: AbortSignal): Promise<ModelSource> {
  const hub = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  const host = URL.canParse(hub) ? new URL(hub).host : hub;

  async function get(path: string, init: RequestInit): Promise<Response> {
    const response = await fetch(`${hub}/${path}`, init);
    const { ok, status } = response;
    if (ok) return response;
    await response.body?.cancel();
    // The hub answers 401 for a model that does not exist, so as not to give away private ones.
    const code = [401, 403, 404].includes(status) ? "engine.not-on-hub" : "engine.hub-refused";
    throw new PrecedentError(message(code, { host, model, status }));
  }

  async function ask<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    const response = await get(`api/models/${path}`, { signal }).catch((error) => {
      if (error instanceof PrecedentError || signal?.aborted) throw error;
      throw new PrecedentError(message("engine.hub-unreachable", { host, cause: causeOf(error) }));
    });
    const answer = schema.safeParse(await response.json().catch(() => signal?.throwIfAborted()));
    if (!answer.success) throw new PrecedentError(message("engine.hub-answer", { host, model }));
    return answer.data;
  }

  const { sha: revision, cardData: card } = await ask(model, MODEL_INFO);
  const tree = await ask(`${model}/tree/${revision}?recursive=true`, TREE);
  // A converted model's card often names no licence, only the model that it was made from.
  const base = card?.license ? undefined : card?.base_model?.[0];
  const baseCard = base ? (await ask(base, MODEL_INFO).catch(() => undefined))?.cardData : undefined;
  const listed = tree.map(({ path }) => path);
  const files = pathsOf(chooseFiles(model, listed)).map((path): SourceFile => {
    const { size, oid, lfs } = tree[listed.indexOf(path)]!;
    const read: SourceFile["read"] = async (from, stop) => {
      const headers = from > 0 ? { range: `bytes=${from}-` } : undefined;
      const { status, body } = await get(`${model}/resolve/${revision}/${path}`, { headers, signal: stop });
      return { start: status === 206 ? from : 0, chunks: body! };
    };
    return { path, size, checksum: lfs?.oid ?? oid, read };
  });
  return { files, revision, licence: (card?.license ?? baseCard?.license)?.join(", ") };
}

type OnBytes = (bytes: number) => void;

/** Brings a partial file up to its size, going on after each break. */
async function complete(file: SourceFile, part: string, onBytes: OnBytes, signal?: AbortSignal): Promise<void> {
  const output = await open(part, constants.O_WRONLY | constants.O_CREAT, 0o600);
  try {
    let { size: length } = await output.stat();
    for (let fruitless = 0; length < file.size; ) {
      let cause = message("engine.ended-early");
      const before = length;
      try {
        let { start: position, chunks } = await file.read(length, signal);
        for await (const chunk of chunks) {
          await output.write(chunk, 0, chunk.length, position);
          position += chunk.length;
          length = Math.max(length, position);
          if (length > file.size) break;
          onBytes(length);
        }
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof PrecedentError || (error as NodeJS.ErrnoException).syscall) throw error;
        cause = causeOf(error);
      }
      fruitless = length > before ? 0 : fruitless + 1;
      if (fruitless === FRUITLESS_TRIES)
        throw new PrecedentError(message("engine.download-broken", { name: file.path, cause }));
    }
  } finally {
    await output.close();
  }
}

async function fetchFile(file: SourceFile, path: string, onBytes: OnBytes, signal?: AbortSignal): Promise<void> {
  const gitBlobSize = file.checksum.length === GIT_CHECKSUM_LENGTH ? file.size : undefined;
  const isSound = async (copy: string) => (await checksumOf(copy, gitBlobSize).catch(() => "")) === file.checksum;
  if (await isSound(path)) return;
  const part = `${path}.part`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await complete(file, part, onBytes, signal);
  if (await isSound(part)) return rename(part, path);
  await rm(part);
  throw new PrecedentError(message("engine.download-damaged", { name: file.path }));
}

/** Fills a folder with a model's files, each verified. What an earlier call left there is not fetched again. */
export async function fetchModel(source: ModelSource, folder: string, onBytes: OnBytes, signal?: AbortSignal) {
  let done = 0;
  for (const file of source.files) {
    const path = join(folder, file.path);
    onBytes(done);
    await fetchFile(file, path, (bytes) => onBytes(done + bytes), signal).catch((error) => rethrowForFile(error, path));
    done += file.size;
  }
  onBytes(done);
}
