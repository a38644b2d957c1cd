// A comment after the last tag holds a digest of the draft, by which a later run knows that nobody has worked in it.
import { createHash } from "node:crypto";

const SEAL = /<!-- Drafted by Precedent: [\da-f]{16} -->$/;

/** Sealing a sealed text gives that text only if it has not changed. */
export function sealed(text: string): string {
  const body = text.replace(SEAL, "");
  return `${body}<!-- Drafted by Precedent: ${createHash("sha256").update(body).digest("hex").slice(0, 16)} -->`;
}
