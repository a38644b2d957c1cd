import { open } from "node:fs/promises";
import type { FastifyReply } from "fastify";
import { safeName } from "./uploads.ts";

/** RFC 6266: the name in UTF-8, after a plain one for old clients. */
export function attachment(given: string): string {
  const name = Buffer.from(safeName(given)).toString();
  const plain = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w .()-]/g, "_");
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

/** Sends bytes, or the file at a path, to be saved and never shown. */
export async function sendFile(reply: FastifyReply, name: string, content: Uint8Array | string): Promise<never> {
  const body =
    typeof content === "string"
      ? (await open(content)).createReadStream()
      : Buffer.from(content.buffer, content.byteOffset, content.length);
  return reply.type("application/octet-stream").header("content-disposition", attachment(name)).send(body) as never;
}
