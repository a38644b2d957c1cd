import { execFile } from "node:child_process";
import { MEGABYTE } from "../../io/files.ts";
import { type Message, message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import type { TextItem } from "./lines.ts";
import type { Raster } from "./raster.ts";

const SECONDS_PER_PAGE = 180;
// Each language slows the reading, so only a few are tried where none is named.
const MAX_GUESSED_LANGUAGES = 4;
const [LINE_LEVEL, WORD_LEVEL] = ["4", "5"];

/** Reads pictures of pages, or says what must be installed first. */
export type Recogniser = { read(page: Raster): Promise<TextItem[]> } | { readonly missing: Message };

/** `languages` are tags. With none, the installed languages are tried together. */
export async function findTesseract(file: string, languages: readonly string[]): Promise<Recogniser> {
  const listing = await run(["--list-langs"]).catch(() => undefined);
  if (listing === undefined) return { missing: message("ocr.program") };
  const installed = listing
    .split(/\r?\n/)
    .filter((name) => /^[a-z]{3}(_[a-z]+)?$/.test(name) && !/^(osd|equ)$/.test(name));
  // `Intl` turns Tesseract's three-letter codes into the usual tags.
  const languageOf = (tag: string): string => new Intl.Locale(tag.split(/[-_]/)[0]!).language;
  const dataFor = (tag: string): string | undefined => installed.find((name) => languageOf(name) === languageOf(tag));
  const absent = languages.filter((tag) => !dataFor(tag));
  if (absent.length > 0 || installed.length === 0) {
    return {
      missing: absent.length > 0 ? message("ocr.data-for", { languages: absent.join(", ") }) : message("ocr.data"),
    };
  }
  if (languages.length === 0 && installed.length > MAX_GUESSED_LANGUAGES) {
    throw fileError(file, message("ocr.no-language"));
  }
  const chosen = languages.length > 0 ? languages.map(dataFor) : installed;
  return {
    async read({ width, height, pixels, pixelsPerPoint }) {
      const image = Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), pixels]);
      const dotsPerInch = String(Math.round(pixelsPerPoint * 72));
      const call = ["stdin", "stdout", "-l", chosen.join("+"), "--dpi", dotsPerInch, "-c", "tessedit_create_tsv=1"];
      const table = await run(call, image).catch((cause: unknown) => {
        const reason = message("ocr.failed", { seconds: SECONDS_PER_PAGE });
        throw fileError(file, reason, undefined, cause);
      });
      return linesIn(table, pixelsPerPoint);
    },
  };
}

function run(call: readonly string[], input?: Uint8Array): Promise<string> {
  // Tesseract's threads wait for each other, and are slower than one on a busy machine.
  const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
  return new Promise((resolve, reject) => {
    const options = { env, timeout: SECONDS_PER_PAGE * 1000, maxBuffer: 50 * MEGABYTE };
    const child = execFile("tesseract", call, options, (error, output) => (error ? reject(error) : resolve(output)));
    // A program that ends early closes the pipe; its exit code tells why.
    child.stdin?.on("error", () => {}).end(input);
  });
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The lines of Tesseract's table. Their heights depend on their letters, so all get the page's usual size. */
function linesIn(table: string, pixelsPerPoint: number): TextItem[] {
  const lines: { left: number; right: number; height: number; words: string[]; bottoms: number[] }[] = [];
  for (const row of table.split(/\r?\n/)) {
    const cells = row.split("\t");
    const [left = 0, top = 0, width = 0, height = 0] = cells.slice(6, 10).map((cell) => Number(cell) / pixelsPerPoint);
    if (cells[0] === LINE_LEVEL) lines.push({ left, right: left + width, height, words: [], bottoms: [] });
    else if (cells[0] === WORD_LEVEL && cells[11]?.trim()) {
      lines.at(-1)?.words.push(cells[11]);
      lines.at(-1)?.bottoms.push(top + height);
    }
  }
  const written = lines.filter(({ words }) => words.length > 0);
  const size = Math.round(median(written.map(({ height }) => height)) * 1.1);
  return written.map(({ left, right, words, bottoms }) => {
    // Tails hang below the baseline, so the higher bottoms are the true ones.
    const baseline = bottoms.toSorted((a, b) => a - b)[bottoms.length >> 2]!;
    return { text: words.join(" "), left, right, baseline, size, font: "" };
  });
}
