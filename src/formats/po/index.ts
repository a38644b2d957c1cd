// Gettext PO files, read only, through gettext-parser.
import { type Catalogue, type Message as PoEntry, po } from "gettext-parser";
import { placeAt, readText } from "../../io/text.ts";
import { message } from "../../messages/index.ts";
import { sameLanguage } from "../../model/language-tag.ts";
import { fileError } from "../../model/problem.ts";
import { plainSegment } from "../../model/segment.ts";
import type { NewUnit } from "../../model/unit.ts";
import { type Entry, entryOf, isoTime, reversedIf, type UnitFile } from "../exchange/entry.ts";
import { clientIn, fields } from "../exchange/fields.ts";
import { type FileOptions, fileTag, mustReverse, settlePair } from "../exchange/languages.ts";

const QUOTED_LENGTH = 40;
// Languages with more forms may start with the one for zero.
const MAX_PLAIN_FORMS = 3;

export async function openPo(file: string, wanted: FileOptions): Promise<UnitFile> {
  const { headers = {}, translations } = await readCatalogue(file, wanted.encoding);
  const header = (name: string): string | undefined =>
    Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  const [stated, to] = ["x-source-language", "language"].map((name) => fileTag(header(name)?.replace(/[@.].*/, "")));
  // By gettext's convention, the sources are English.
  const declared = { from: stated ?? (to && !sameLanguage(to, "en") ? "en" : undefined), to };
  const isReversed = mustReverse(declared, wanted);
  if (isReversed === undefined && !stated && mustReverse({ to }, wanted) !== undefined) {
    const reason = message("po.not-english", { language: to! });
    throw fileError(file, reason);
  }
  const languages = settlePair(file, declared, wanted);
  const history = {
    ...clientIn(Object.entries(headers).map(([name, value = ""]) => ({ name, value }))),
    author: header("last-translator")?.replace(/\s*<.*|^FULL NAME.*|^Automatically generated$/, ""),
    changedAt: isoTime(
      header("po-revision-date")
        ?.replace(" ", "T")
        .replace(/([+-]\d\d)(\d\d)$/, "$1:$2"),
    ),
  };
  async function* entries(): AsyncGenerator<Entry> {
    for (const read of Object.values(translations).flatMap((context) => Object.values(context))) {
      if (!read.msgid && !read.msgctxt) continue;
      for (const entry of entriesOf(read, history)) yield reversedIf(isReversed === true, entry);
    }
  }
  return { languages, declared: Boolean(stated && to), entries: entries() };
}

/** A plural entry gives a unit for each form: the first with the singular source, the others with the plural. */
function entriesOf(entry: PoEntry, history: Partial<NewUnit>): Entry[] {
  const { msgctxt, msgid, msgid_plural: plural = msgid, msgstr = [""], comments = {} } = entry;
  const quoted = JSON.stringify(msgid.length > QUOTED_LENGTH ? `${msgid.slice(0, QUOTED_LENGTH)}…` : msgid);
  const place = msgctxt
    ? message("place.po-context", { quoted, context: msgctxt })
    : message("place.po-entry", { quoted });
  const flags = comments.flag?.split(/[,\s]+/).filter(Boolean) ?? [];
  const doubts = [
    ...(flags.includes("fuzzy") ? [message("doubt.marked", { mark: "fuzzy" })] : []),
    ...(msgstr.length > MAX_PLAIN_FORMS ? [message("doubt.plural-form", { count: msgstr.length })] : []),
  ];
  return msgstr.map((target, form) =>
    entryOf(msgstr.length > 1 ? message("place.form-of", { place, number: form }) : place, {
      ...history,
      source: plainSegment(form === 0 ? msgid : plural),
      target: plainSegment(target),
      status: doubts.length > 0 ? "review" : undefined,
      doubts,
      notes: [comments.translator, comments.extracted].flatMap((note) => (note?.trim() ? [note] : [])),
      properties: [
        ...fields("x-po-context", msgctxt),
        ...fields("x-po-plural-form", entry.msgid_plural === undefined ? undefined : String(form)),
        ...fields("x-po-reference", comments.reference),
        ...fields("x-po-flag", ...flags.filter((flag) => flag !== "fuzzy")),
      ],
    }),
  );
}

// A template has the word CHARSET in the place of one.
const CHARSET = /^"Content-Type:.*charset=(?!CHARSET|utf-16)([\w.:-]+)/im;
// A directive of old versions of gettext, which the library does not know.
const DOMAIN = /^domain[ \t].*/gm;
const LIBRARY_WORDING = /^Error parsing PO data: | at line \d+/g;
const MSGID = /^[ \t]*msgid[ \t"]/gm;

/** What the library lets through. A file that breaks off would give half a translation. */
const FAULTS = [
  ["po.open-quote", /^[ \t]*(?:msg[\w[\]]+[ \t]*)?"[^"\\\n]*(?:\\.[^"\\\n]*)*(?:$|\\(?![\s\S]))/m],
  ["po.no-msgstr", /^msgid[ \t"].*(?:\n[ \t]*(?:"|msgid_plural).*)*(?=\s*(?:^msgid[ \t"]|^msgctxt|(?![\s\S])))/m],
] as const;

/** Names the entry, where validation gets as far as that. */
function repeatedIn(text: string): string {
  try {
    po.parse(text, { validation: true });
  } catch (error) {
    if (error instanceof SyntaxError) return `: ${error.message}`;
  }
  return "";
}

async function readCatalogue(file: string, encoding?: string): Promise<Catalogue> {
  const text = (await readText(file, encoding, CHARSET)).replace(/\r\n?/g, "\n").replace(DOMAIN, "");
  if (!/^\s*msgstr/m.test(text)) throw fileError(file, message("po.not-po"));
  for (const [code, pattern] of FAULTS) {
    const at = text.search(pattern);
    if (at >= 0) throw fileError(file, message(code), placeAt(text, at));
  }
  let catalogue: Catalogue;
  try {
    // The library's validation refuses sound files: a `msgid "constructor"`, or fewer plural forms than the header's.
    catalogue = po.parse(text);
  } catch (cause) {
    const error = cause as Error & { lineNumber?: number };
    const place = error.lineNumber ? message("place.line", { number: error.lineNumber }) : undefined;
    throw fileError(file, message("po.broken", { detail: error.message.replace(LIBRARY_WORDING, "") }), place, cause);
  }
  const read = Object.values(catalogue.translations).reduce((count, context) => count + Object.keys(context).length, 0);
  if (read >= (text.match(MSGID)?.length ?? 0)) return catalogue;
  throw fileError(file, message("po.repeated", { detail: repeatedIn(text).replace(LIBRARY_WORDING, "") }));
}
