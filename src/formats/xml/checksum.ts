// A comment at the end of an XML output holds its digest, by which a later run knows that nobody has worked in it.
import type { Hash } from "node:crypto";
import { startDigest } from "../../util/digest.ts";

const DRAFT_CHECKSUM = /<!-- Drafted by Precedent: [\da-f]{16} -->$/;

const checksumComment = (verb: string, hash: Hash): string =>
  `<!-- ${verb} by Precedent: ${hash.digest("hex").slice(0, 16)} -->`;

/** A draft that has its checksum comes back the same only if nobody has changed it. */
export function withDraftChecksum(draft: string): string {
  const body = draft.replace(DRAFT_CHECKSUM, "");
  return body + checksumComment("Drafted", startDigest().update(body));
}

/** Hashes the chunks as they pass, and holds back the text from the last `tags` tags on. */
async function* hashedUpTo(tags: number, chunks: AsyncIterable<string>, hash: Hash): AsyncGenerator<string, string> {
  let held = "";
  for await (const chunk of chunks) {
    held += chunk;
    let cut = held.length;
    for (let count = 0; count < tags; count++) cut = Math.max(0, held.lastIndexOf("<", cut - 1));
    hash.update(held.slice(0, cut));
    yield held.slice(0, cut);
    held = held.slice(cut);
  }
  return held;
}

/** An export, with a checksum before its last tag. */
export async function* withExportChecksum(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = startDigest();
  const lastTag = yield* hashedUpTo(1, chunks, hash);
  yield `${checksumComment("Exported", hash)}\n${lastTag}`;
}

export async function isUntouchedExport(chunks: AsyncIterable<string>): Promise<boolean> {
  const hash = startDigest();
  const reading = hashedUpTo(2, chunks, hash);
  for (;;) {
    const { done, value } = await reading.next();
    if (done) return value.startsWith(checksumComment("Exported", hash));
  }
}
