import { unzipSync } from "fflate";

const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex").toString("latin1");
const WORD_PROCESSOR_ENDINGS = new Set([".doc", ".docx", ".rtf", ".odt"]);
const HEAD_BYTES = 1024;

/** The ending that a file's content calls for. People rename files, and web sites serve HTML and RTF as `.doc`. */
export function trueEnding(bytes: Uint8Array, ending: string): string {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString("latin1");
  const start = head.replaceAll("\0", "").replace(/^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*/, "");
  if (start.startsWith("%PDF-")) return ".pdf";
  if (start.startsWith("{\\rtf")) return ".rtf";
  if (head.startsWith(COMPOUND_FILE)) return ".doc";
  if (head.startsWith("PK\x03\x04")) return endingOfArchive(bytes) ?? (ending === ".doc" ? ".docx" : ending);
  const isHtml = start.startsWith("<") && /<(!doctype html|html|head|body)[\s>]/i.test(start);
  return isHtml && WORD_PROCESSOR_ENDINGS.has(ending) ? ".html" : ending;
}

function endingOfArchive(bytes: Uint8Array): string | undefined {
  const names = new Set<string>();
  try {
    unzipSync(bytes, {
      filter: ({ name }) => {
        names.add(name);
        return false;
      },
    });
  } catch {
    // The reader says what is wrong with it.
    return undefined;
  }
  if (names.has("[Content_Types].xml")) return ".docx";
  return names.has("mimetype") ? ".odt" : undefined;
}
