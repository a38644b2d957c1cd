import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText, streamText, XML_ENCODING } from "../../src/io/text.ts";
import { scratch } from "../support/files.ts";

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

async function streamed(bytes, encoding) {
  let text = "";
  for await (const piece of streamText(scratch({ "a.txt": bytes })("a.txt"), encoding)) text += piece;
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
  expect(() => decodeText(bytes, "a.txt")).toThrow(
    `a.txt, line 3001, byte ${Buffer.byteLength(SENTENCES.Polish) * 3000 + 1}: the text cannot be read as UTF-8`,
  );
  await expect(streamed(bytes)).rejects.toThrow(
    `a.txt, line 3001, byte ${Buffer.byteLength(SENTENCES.Polish) * 3000 + 1}: the text cannot be read as UTF-8`,
  );
});

test.each(["UTF-8", "KLINGON"])("XML that is not in the %s that it declares is refused", (declared) => {
  const bytes = iconv.encode(`<?xml version="1.0" encoding="${declared}"?>${SENTENCES.Polish}`, "windows-1250");
  expect(() => decodeText(bytes, "a.tmx", undefined, XML_ENCODING)).toThrow(
    new RegExp(`a.tmx.*: the text cannot be read as ${declared}`),
  );
});

test.each([
  ["UTF-16", "utf-8", "Plain."],
  ["UTF-16", "windows-1250", SENTENCES.Polish],
  ["ISO-8859-1", "windows-1252", "“€5”"],
])("XML that declares %s is read from %s", (declared, encoding, words) => {
  const text = `<?xml version="1.0" encoding="${declared}"?><seg>${words}</seg>`;
  expect(decodeText(iconv.encode(text, encoding), "a.tmx", undefined, XML_ENCODING)).toBe(text);
});

test("a replacement character that the file itself holds is kept", () => {
  expect(decodeText(Buffer.from("za\ufffdółć gęślą"), "a.txt")).toBe("za\ufffdółć gęślą");
});

test.each(["windows-1251", "utf-8"])("XML that declares Windows-1251 is read from %s", (encoding) => {
  const text = '<?xml version="1.0" encoding="windows-1251"?><seg>Покупатель платит цену.</seg>';
  expect(decodeText(iconv.encode(text, encoding), "a.tmx", undefined, XML_ENCODING)).toBe(text);
});

describe.each(["", "\ufeff"])("UTF-8 that starts with %j", (mark) => {
  const text = `${mark}pl\ten\nNajemca zapłaci czynsz, licząc od doręczenia.\tThe Tenant’s rent.\nSąd.\tCourt.`;

  test.each([0xa0, 0xb3, 0xc5, 0xff])("is refused at the very place of a stray byte %i, wherever it is", (stray) => {
    for (let at = mark.length; at <= text.length; at++) {
      const before = Buffer.from(text.slice(0, at));
      const bytes = Buffer.concat([before, Buffer.of(stray), Buffer.from(text.slice(at))]);
      const place = `a.txt, line ${text.slice(0, at).split("\n").length}, byte ${before.length + 1}:`;
      expect(() => decodeText(bytes, "a.txt")).toThrow(place);
      expect(() => decodeText(bytes, "a.txt", "windows-1250")).toThrow(place);
    }
  });

  test.each([-2, -1, 0, 1, 70_000])("is refused at a letter cut %i bytes from the end of a chunk", async (shift) => {
    const before = Buffer.alloc(1024 * 1024 + shift, "x");
    before.write(`${mark}żółć\n`);
    for (const after of ["", "x\n"]) {
      const bytes = Buffer.concat([before, Buffer.from("’").subarray(0, 2), Buffer.from(after)]);
      await expect(streamed(bytes)).rejects.toThrow(`a.txt, line 2, byte ${before.length + 1}:`);
    }
  });
});

test.each([
  ["a) początek ust. 1 otrzymuje brzmienie:", "windows-1250"],
  ["a felelős", "iso-8859-2"],
  ["Покупатель платит цену.", "windows-1251"],
  ["Alıcı bedeli ödeyeceğini taahhüt etmiştir.", "windows-1254"],
])("%s in %s is refused with advice, and read once its encoding is named", async (text, encoding) => {
  const bytes = iconv.encode(text, encoding);
  expect(() => decodeText(bytes, "a.txt")).toThrow(/a.txt.*--encoding/);
  expect([decodeText(bytes, "a.txt", encoding), await streamed(bytes, encoding)]).toEqual([text, text]);
});

test.each([
  ["SPÓŁKA AKCYJNA", "windows-1250"],
  ["zwyciężą", "windows-1250"],
  ["Sąd właściwy", "iso-8859-2"],
  ["Größe", "windows-1252"],
  ["vis-à-vis the “Buyer”", "windows-1252"],
  ["in São Paulo", "windows-1252"],
  ["in £ or €", "windows-1252"],
])("%s is read from %s", (text, encoding) => {
  expect(decodeText(iconv.encode(text, encoding), "a.txt")).toBe(text);
});

test("a named encoding leaves the Unicode files among others as they are, and an unknown one is refused", () => {
  expect(decodeText(Buffer.from("żółć"), "a.txt", "windows-1250")).toBe("żółć");
  expect(() => decodeText(Buffer.from("a"), "a.txt", "polish")).toThrow('"polish" is not a known encoding');
});
