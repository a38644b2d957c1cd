import { isUtf8 } from "node:buffer";
import { type Catalogue, po } from "gettext-parser";
import iconv from "iconv-lite";
import { FileError } from "../../../model/problem.ts";
import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";

const CHARSET = /^"Content-Type:.*charset=([\w.:-]+)/im;
// A directive of old versions of gettext, which the library does not know.
const DOMAIN = /^domain[ \t].*/gm;

/** An editor may save a file as UTF-8 and leave its header, so only other bytes are read as the header says. */
function textOf(bytes: Buffer, file: string): string {
  const charset = CHARSET.exec(bytes.toString("latin1"))?.[1] ?? "";
  const isDeclared = !isUtf8(bytes) && !/^utf|ascii/i.test(charset) && iconv.encodingExists(charset);
  return isDeclared ? iconv.decode(bytes, charset) : decodeText(bytes, file);
}

function parse(text: string): Catalogue {
  try {
    return po.parse(text, { validation: true });
  } catch (error) {
    // The number of translations differs from what the header says, which is common and harms no entry.
    if (error instanceof RangeError) return po.parse(text);
    throw error;
  }
}

export async function readCatalogue(file: string): Promise<Catalogue> {
  const text = textOf(Buffer.from(await readBytes(file)), file)
    .replace(/\r\n?/g, "\n")
    .replace(DOMAIN, "");
  if (!/^\s*msgstr/m.test(text)) throw new FileError({ file, message: "this is not PO: it has no msgstr" });
  try {
    return parse(text);
  } catch (cause) {
    const { message, lineNumber } = cause as Error & { lineNumber?: number };
    const reason = message.replace(/^Error parsing PO data: | at line \d+/g, "");
    const place = lineNumber ? `line ${lineNumber}` : undefined;
    throw new FileError({ file, place, message: `the PO is broken: ${reason}` }, { cause });
  }
}
