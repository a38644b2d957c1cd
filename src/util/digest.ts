// SHA-256, for fingerprints, stamps, seals and tokens. It stands apart from hash.ts because the page shares the model,
// which may import nothing of Node's.
import { type BinaryToTextEncoding, createHash, type Hash, hash } from "node:crypto";

/** For data that comes in pieces. */
export const startDigest = (): Hash => createHash("sha256");

export const digest = (data: string | Uint8Array, encoding: BinaryToTextEncoding = "hex"): string =>
  hash("sha256", data, encoding);
