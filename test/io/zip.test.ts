import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { MAX_UNPACKED_BYTES, unzip } from "../../src/io/zip.ts";

const content = new TextEncoder().encode("Umowa ".repeat(100));
const archive = () => Buffer.from(zipSync({ "a.xml": content }));
const compoundFile = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

test("entries come out by name", () => {
  expect(unzip(archive(), "a.docx")).toEqual({ "a.xml": content });
});

test.each([
  ["empty", Buffer.alloc(0)],
  ["damaged", archive().subarray(0, 60)],
  ["damaged", Buffer.from("Plain text under the wrong name.")],
  ["password", compoundFile("EncryptedPackage")],
  ["97-2003", compoundFile("WordDocument")],
])("the refusal says %s", (reason, bytes) => {
  expect(() => unzip(bytes, "a.docx")).toThrow(new RegExp(`a.docx: .*${reason}`));
});

test("an archive is refused on its stated size, before anything is unpacked", () => {
  const bytes = Buffer.from(zipSync({ "a.xml": content }, { level: 0 }));
  bytes.writeUInt32LE(MAX_UNPACKED_BYTES + 1, bytes.indexOf("PK\x01\x02") + 24);
  expect(() => unzip(bytes, "a.docx")).toThrow("more than the limit of 500 MB");
});
