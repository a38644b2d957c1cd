// A comment at the end of an XML output holds its digest, by which a later run knows that nobody has worked in it.
import type { Hash } from "node:crypto";
import { startDigest } from "../../util/digest.ts";

const DRAFT_SEAL = /<!-- Drafted by Precedent: [\da-f]{16} -->$/;

const sealOf = (verb: string, hash: Hash): string =>
  `<!-- ${verb} by Precedent: ${hash.digest("hex").slice(0, 16)} -->`;

/** Sealing a sealed draft gives that text only if it has not changed. */
export function sealed(draft: string): string {
  const body = draft.replace(DRAFT_SEAL, "");
  return body + sealOf("Drafted", startDigest().update(body));
}

/** Hashes the pieces as they pass, and holds back the text from the last `tags` tags on. */
async function* hashedUpTo(tags: number, pieces: AsyncIterable<string>, hash: Hash): AsyncGenerator<string, string> {
  let held = "";
  for await (const piece of pieces) {
    held += piece;
    let cut = held.length;
    for (let count = 0; count < tags; count++) cut = Math.max(0, held.lastIndexOf("<", cut - 1));
    hash.update(held.slice(0, cut));
    yield held.slice(0, cut);
    held = held.slice(cut);
  }
  return held;
}

/** An export, with a seal before its last tag. */
export async function* sealedExport(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = startDigest();
  const lastTag = yield* hashedUpTo(1, pieces, hash);
  yield `${sealOf("Exported", hash)}\n${lastTag}`;
}

export async function isUntouchedExport(pieces: AsyncIterable<string>): Promise<boolean> {
  const hash = startDigest();
  const reading = hashedUpTo(2, pieces, hash);
  for (;;) {
    const { done, value } = await reading.next();
    if (done) return value.startsWith(sealOf("Exported", hash));
  }
}
