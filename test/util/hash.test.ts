import { expect, test } from "vitest";
import { digest, startDigest } from "../../src/util/digest.ts";
import { hashNumbers, hashSlice, hashText, scramble } from "../../src/util/hash.ts";

test("text is hashed by FNV-1a, whole or in slices", () => {
  expect(["", "a", "foobar"].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
  expect(hashSlice("a bar", 2, 5, hashText("foo"))).toBe(hashText("foobar"));
});

test("numbers have the hashes on which seeded lists depend", () => {
  expect([scramble(1), hashNumbers([9, 1, 2, 4_000_000_000], 1, 4)]).toEqual([1364076727, 372168521]);
});

test("a digest is SHA-256, whole or in pieces", () => {
  expect(digest("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect(startDigest().update("a").update("bc").digest("base64")).toBe(digest("abc", "base64"));
});
