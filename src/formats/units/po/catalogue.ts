import { type Catalogue, po } from "gettext-parser";
import { FileError } from "../../../model/problem.ts";
import { readText } from "../../io/text.ts";

// A template has the word CHARSET in the place of one.
const CHARSET = /^"Content-Type:.*charset=(?!CHARSET|utf-16)([\w.:-]+)/im;
// A directive of old versions of gettext, which the library does not know.
const DOMAIN = /^domain[ \t].*/gm;
const MSGID = /^[ \t]*msgid[ \t"]/gm;

/** What the library lets through. A file that breaks off would give half a translation. */
const FAULTS: Readonly<Record<string, RegExp>> = {
  "a text has no closing quotation mark": /^[ \t]*(?:msg[\w[\]]+[ \t]*)?"[^"\\\n]*(?:\\.[^"\\\n]*)*(?:$|\\(?![\s\S]))/m,
  "a msgid has no msgstr":
    /^msgid[ \t"].*(?:\n[ \t]*(?:"|msgid_plural).*)*(?=\s*(?:^msgid[ \t"]|^msgctxt|(?![\s\S])))/m,
};

/** The library's own validation refuses sound files: a `msgid "constructor"`, or fewer plural forms than the header's. */
function parse(text: string): Catalogue {
  for (const [message, pattern] of Object.entries(FAULTS)) {
    const at = text.search(pattern);
    if (at >= 0) throw Object.assign(new Error(message), { lineNumber: text.slice(0, at).split("\n").length });
  }
  const catalogue = po.parse(text);
  const read = Object.values(catalogue.translations).reduce((count, context) => count + Object.keys(context).length, 0);
  if (read >= (text.match(MSGID)?.length ?? 0)) return catalogue;
  throw new Error(`one source stands twice in one context${repeatedIn(text)}`);
}

/** Names the entry, where validation gets as far as that. */
function repeatedIn(text: string): string {
  try {
    po.parse(text, { validation: true });
  } catch (error) {
    if (error instanceof SyntaxError) return `: ${error.message}`;
  }
  return "";
}

export async function readCatalogue(file: string, encoding?: string): Promise<Catalogue> {
  const text = (await readText(file, encoding, CHARSET)).replace(/\r\n?/g, "\n").replace(DOMAIN, "");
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
