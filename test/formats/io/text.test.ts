import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText, streamText, XML_ENCODING } from "../../../src/formats/io/text.ts";
import { scratch } from "../../support/files.ts";

const SENTENCES = {
  Polish: "Sprzedawca oświadcza, że rzecz jest wolna od wad, a Kupujący zapłaci cenę w ciągu pięciu dni.\n",
  Hungarian: "A szerződő felek kijelentik, hogy a vételár megfizetése előtt közös jegyzőkönyvet készítenek a műről.\n",
};
const ENCODINGS = [
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", false],
  ["utf-16be", true],
  ["windows-1250", false],
  ["iso-8859-2", false],
];

async function streamed(bytes) {
  let text = "";
  for await (const piece of streamText(scratch({ "a.txt": bytes })("a.txt"))) text += piece;
  return text;
}

describe.each(Object.entries(SENTENCES))("%s", (_, sentence) => {
  test.each(ENCODINGS)("is read from %s (byte-order mark: %s), whole and streamed", async (encoding, addBOM) => {
    for (const text of [sentence, sentence.repeat(4000)]) {
      const bytes = iconv.encode(text, encoding, { addBOM });
      expect(decodeText(bytes, "a.txt") === text).toBe(true);
      expect((await streamed(bytes)) === text).toBe(true);
    }
  });
});

test("Western quotation marks and currency signs are read from Windows-1252", () => {
  const text = "The “Buyer” shall pay £500 to the Seller’s bank – without delay.";
  expect(decodeText(iconv.encode(text, "windows-1252"), "a.txt")).toBe(text);
});

test.each([65_535, 65_536, 1_000_000])("UTF-8 after %i bytes of ASCII is read as UTF-8", async (length) => {
  const bytes = Buffer.from(`${"".padEnd(length, "The Buyer shall pay.\n")}żółć`);
  expect(decodeText(bytes, "a.txt").slice(length)).toBe("żółć");
  expect((await streamed(bytes)).slice(length)).toBe("żółć");
});

test.each([
  ["empty", Buffer.alloc(0)],
  ["empty", Buffer.from("\ufeff")],
  ["binary", Buffer.from(Array.from({ length: 2000 }, (_, n) => (n * n + n) % 251))],
  ["binary", Buffer.from("%PDF-1.7\n%âãÏÓ\n1 0 obj", "latin1")],
])("a file that is %s is refused by name", async (reason, bytes) => {
  expect(() => decodeText(bytes, "a.txt")).toThrow(new RegExp(`a.txt: .*${reason}`));
  await expect(streamed(bytes)).rejects.toThrow(new RegExp(`a.txt: .*${reason}`));
});

test("a stream of a missing file names it", async () => {
  await expect(streamText(scratch()("gone.tmx")).next()).rejects.toThrow("gone.tmx: no such file");
});

test.each(["windows-1250", "iso-8859-2"])(
  "%s is told from letters that come after pages of ASCII",
  async (encoding) => {
    for (const sentence of Object.values(SENTENCES)) {
      const text = "The parties agree as follows.\n".repeat(1500) + sentence;
      const bytes = iconv.encode(text, encoding);
      expect([decodeText(bytes, "a.txt"), await streamed(bytes)].map((read) => read.slice(-150))).toEqual(
        Array(2).fill(text.slice(-150)),
      );
    }
  },
);

const withBadByte = (text) =>
  Buffer.concat([Buffer.from(text), iconv.encode("żal\n", "windows-1250"), Buffer.from(text)]);

test("UTF-8 that turns into another encoding is refused", async () => {
  const bytes = withBadByte(SENTENCES.Polish.repeat(3000));
  expect(() => decodeText(bytes, "a.txt")).toThrow("a.txt: the text cannot be read as UTF-8");
  await expect(streamed(bytes)).rejects.toThrow("a.txt: the text cannot be read as UTF-8");
});

test.each(["UTF-8", "KLINGON"])("XML that is not in the %s that it declares is refused", (declared) => {
  const bytes = withBadByte(`<?xml version="1.0" encoding="${declared}"?>${SENTENCES.Polish}`);
  expect(() => decodeText(bytes, "a.tmx", XML_ENCODING)).toThrow(`a.tmx: the text cannot be read as ${declared}`);
});

test.each([
  ["UTF-16", "utf-8", "Plain."],
  ["UTF-16", "windows-1250", SENTENCES.Polish],
  ["ISO-8859-1", "windows-1252", "“€5”"],
])("XML that declares %s is read from %s", (declared, encoding, words) => {
  const text = `<?xml version="1.0" encoding="${declared}"?><seg>${words}</seg>`;
  expect(decodeText(iconv.encode(text, encoding), "a.tmx", XML_ENCODING)).toBe(text);
});

test("a replacement character that the file itself holds is kept", () => {
  expect(decodeText(Buffer.from("za\ufffdółć gęślą"), "a.txt")).toBe("za\ufffdółć gęślą");
});

test.each(["windows-1251", "utf-8"])("XML that declares Windows-1251 is read from %s", (encoding) => {
  const text = '<?xml version="1.0" encoding="windows-1251"?><seg>Покупатель платит цену.</seg>';
  expect(decodeText(iconv.encode(text, encoding), "a.tmx", XML_ENCODING)).toBe(text);
});
