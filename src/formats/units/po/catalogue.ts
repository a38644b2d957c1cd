import { type Catalogue, po } from "gettext-parser";
import { FileError } from "../../../model/problem.ts";
import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";

const CHARSET = /^"Content-Type:.*charset=([\w.:-]+)/im;
// A directive of old versions of gettext, which the library does not know.
const DOMAIN = /^domain[ \t].*/gm;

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
  const text = decodeText(await readBytes(file), file, CHARSET)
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
