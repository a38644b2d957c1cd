// Saves stretches of real text in legacy encodings, and counts how many are read right, refused or misread.
// Usage: npx tsx bench/encodings.ts FOLDER, where the folder has the Acquis as `acquis.pl-en.tsv` and the like.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { decodeText } from "../src/io/text.ts";
import { FileError } from "../src/model/problem.ts";

const TEXTS = [
  ["Polish", "acquis.pl-en.tsv", 0, ["windows-1250", "iso-8859-2"]],
  ["Hungarian", "acquis.en-hu.tsv", 1, ["windows-1250", "iso-8859-2"]],
  ["German", "acquis.en-de.tsv", 1, ["windows-1252"]],
  ["English", "terms.pl-en.tsv", 1, ["windows-1252"]],
] as const;
const LENGTHS = [20, 100, 1000, 10_000];
const SAMPLES = 300;

for (const [language, file, column, encodings] of TEXTS) {
  const lines = readFileSync(join(process.argv[2]!, file), "utf8").split("\n");
  const all = lines.map((line) => line.split("\t")[column]).join("\n");
  for (const length of LENGTHS) {
    const counts = { right: 0, refused: 0, misread: 0 };
    for (let sample = 0; sample < SAMPLES; sample++) {
      const start = all.indexOf(" ", Math.floor((sample * (all.length - length)) / SAMPLES)) + 1;
      const text = all.slice(start, all.indexOf(" ", start + length));
      for (const encoding of encodings) {
        for (const bytes of [text, text.toUpperCase()].map((one) => iconv.encode(one, encoding))) {
          if (bytes.every((byte) => byte < 0x80)) continue;
          try {
            counts[decodeText(bytes, file) === iconv.decode(bytes, encoding) ? "right" : "misread"]++;
          } catch (error) {
            if (!(error instanceof FileError)) throw error;
            counts.refused++;
          }
        }
      }
    }
    console.log(language, length, counts);
  }
}
