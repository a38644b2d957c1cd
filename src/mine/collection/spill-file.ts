import { createCipheriv, randomBytes, randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MEGABYTE, rethrowForFile } from "../../io/files.ts";

const HELD_BYTES = 64 * MEGABYTE;

/**
 * Numbered records: the first in memory, and the rest in a temporary file. That file has no name, and its key is only
 * here, so neither a crash nor the disk's freed blocks leave a client's text behind.
 */
export class SpillFile {
  readonly #records: (Uint8Array | { readonly start: number; readonly length: number })[] = [];
  readonly #key = randomBytes(32);
  #room: number;
  #file: number | undefined;
  #end = 0;

  constructor(heldBytes = HELD_BYTES) {
    this.#room = heldBytes;
  }

  add(bytes: Uint8Array): void {
    this.#room -= bytes.length;
    // A copy, since the bytes may be a small part of a large buffer.
    if (this.#room >= 0) return void this.#records.push(new Uint8Array(bytes));
    try {
      this.#file ??= namelessFile();
      writeFileSync(this.#file, this.#ciphered(bytes, this.#records.length));
    } catch (error) {
      rethrowForFile(error, `${tmpdir()} (the folder for temporary files)`);
    }
    this.#records.push({ start: this.#end, length: bytes.length });
    this.#end += bytes.length;
  }

  at(number: number): Uint8Array {
    const record = this.#records[number]!;
    if (record instanceof Uint8Array) return record;
    const bytes = new Uint8Array(record.length);
    readSync(this.#file!, bytes, 0, record.length, record.start);
    return this.#ciphered(bytes, number);
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
  }

  /** In counter mode, the same call enciphers and deciphers. */
  #ciphered(bytes: Uint8Array, number: number): Uint8Array {
    const counter = Buffer.alloc(16);
    counter.writeUInt32BE(number);
    return createCipheriv("aes-256-ctr", this.#key, counter).update(bytes);
  }
}

function namelessFile(): number {
  const path = join(tmpdir(), `precedent-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
