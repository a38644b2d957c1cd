import { createRequire } from "node:module";
import { raiseDigits } from "../raised-digits.ts";
import { notableRuns } from "./runs.ts";

/** Stands for a line break, which the library would turn into the end of a paragraph. */
export const LINE_BREAK = "\u2028";

const FLAGS_OFFSET = 0x0a;
const ENCRYPTED = 0x0100;
// The library takes this character out, after it has used the offsets.
const REMOVED = "\0";
const [CELL_END, NO_BREAK_HYPHEN, SOFT_HYPHEN] = ["\x07", "\x1e", "\x1f"];

type Stories = Record<`get${"Body" | "Footnotes" | "Endnotes" | "Textboxes" | "Headers"}`, (options: object) => string>;

interface OleExtractor {
  readonly _pieces: { text: string; readonly startFilePos: number; readonly bpc: number }[];
  extract(reader: object): Promise<Stories>;
  extractWordDocument(container: object, main: Buffer): Promise<Stories>;
  writeCharacterProperties(main: Buffer, table: Buffer): void;
}

// The public interface of word-extractor gives no formats, so `22¹` would read as `221`; its inner class can be taught.
const require = createRequire(import.meta.url);
const LibraryExtractor: new () => OleExtractor = require("word-extractor/lib/word-ole-extractor.js");
const BufferReader: new (buffer: Buffer) => object = require("word-extractor/lib/buffer-reader.js");

// In a damaged file a chain of sectors may lead in a circle, which the library would follow until memory ends.
const { prototype: sectorTable } = require("word-extractor/lib/ole-allocation-table.js");
sectorTable.getSecIdChain = function (this: { _table: readonly number[] }, first: number): number[] {
  const chain = new Set<number>();
  for (let sector = first; sector >= 0; sector = this._table[sector] ?? -1) {
    if (chain.has(sector)) throw new Error("the sectors lead in a circle");
    chain.add(sector);
  }
  return [...chain];
};

export class PasswordError extends Error {}

class Extractor extends LibraryExtractor {
  override extractWordDocument(container: object, main: Buffer): Promise<Stories> {
    if (main.readUInt16LE(FLAGS_OFFSET) & ENCRYPTED) throw new PasswordError();
    return super.extractWordDocument(container, main);
  }

  override writeCharacterProperties(main: Buffer, table: Buffer): void {
    const runs = [...notableRuns(main, table)];
    for (const piece of this._pieces) {
      const { text, startFilePos, bpc: bytesPerCharacter } = piece;
      const indexOf = (offset: number): number =>
        Math.max(0, Math.min(text.length, (offset - startFilePos) / bytesPerCharacter));
      let output = "";
      for (const { start, end, look } of runs) {
        const from = Math.max(output.length, indexOf(start));
        const run = text.slice(from, indexOf(end));
        if (run === "") continue;
        // Control characters give the structure, which must stay whole.
        output +=
          text.slice(output.length, from) +
          (look === "raised" ? raiseDigits(run) : run.replace(/[ -\uffff]/g, REMOVED));
      }
      piece.text = (output + text.slice(output.length))
        .replaceAll(CELL_END, "\r")
        .replaceAll("\v", LINE_BREAK)
        .replaceAll(NO_BREAK_HYPHEN, "\u2011")
        .replaceAll(SOFT_HYPHEN, REMOVED);
    }
  }
}

/** A line for each paragraph. The body is followed by its notes and text boxes. */
export async function extractStories(buffer: Buffer): Promise<{ body: string; margins: string }> {
  const stories = await new Extractor().extract(new BufferReader(buffer));
  const verbatim = { filterUnicode: false };
  const body = [
    stories.getBody(verbatim),
    stories.getFootnotes(verbatim),
    stories.getEndnotes(verbatim),
    stories.getTextboxes({ ...verbatim, includeHeadersAndFooters: false }),
  ];
  const margins = [stories.getHeaders(verbatim), stories.getTextboxes({ ...verbatim, includeBody: false })];
  return { body: body.join("\n"), margins: margins.join("\n") };
}
