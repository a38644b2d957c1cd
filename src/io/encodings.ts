// Detects a text file's encoding. The bytes are decoded in each code page, and exactly one result must fit a language's
// alphabet, with its symbols in likely places. The limits were chosen by reading what `bench/encodings.ts` reports.
import { TextDecoder } from "node:util";

const CODE_PAGES = ["windows-1250", "iso-8859-2", "windows-1252"];

/** What each language adds to ASCII. Those with no language pack are here so that their texts are not misread. */
const ALPHABETS = Object.values({
  pl: "ąćęłńóśźż",
  hu: "áéíóöőúüű",
  de: "äöüß",
  cs: "áčďéěíňóřšťúůýž",
  // Without its rare `ŕ`, which is `à` in Windows-1252.
  sk: "áäčďéíĺľňóôšťúýž",
  hr: "čćđšž",
  ro: "ăâîşţ",
  fr: "àâçéèêëîïôœùû",
  es: "áéíñóúü",
  pt: "àáâãçéêíóôõú",
  it: "àèéìòù",
  sv: "åäöé",
  da: "åæøé",
  et: "äöõüšž",
}).map((letters) => letters + letters.toUpperCase());

/** Signs that any text may have, each where it usually stands, and quotation marks anywhere but inside a word. */
const SIGN =
  /[\u00a0\u00ad–—’´…•·×]|(?<!\p{L})[§©«„‚‰±½¼¾]|(?<!\p{L})[£¥](?!\p{L})|(?<!\p{L})[¿¡](?=\p{Lu})|(?<=\d|(?<!\p{L})[cdk]?m)[²³](?!\p{L})|(?<=\d ?)[°ºª]|[€®™°](?!\p{L})|(?<!\p{L})[€“”‘»]|[“”‘«»](?!\p{L})/gu;
/** What a wrong code page gives, and no language has: `zapÅaci` for `zapłaci`, `Ł500` for `£500`, `Săo` for `São`. */
const MISPLACED = /(?<=\p{Ll})[^\P{Lu}A-Z]|(?<!\p{L})[ŁĽĄ](?![\p{L}.])|ăo|ĂO/gu;
const NOT_ASCII = /\P{ASCII}/gu;
const LONG_RUN = /[^\p{ASCII}\P{L}]{6}/u;

// The share of a text's non-ASCII characters that may be outside its alphabet, as those of foreign names are.
const MAX_STRAYS = 0.1;

/** How many characters do not fit the alphabet that fits best. Cyrillic or Greek read as Latin fits none. */
function countMisfits(text: string): number {
  if (LONG_RUN.test(text)) return Infinity;
  const counts = new Map<string, number>();
  for (const one of text.replace(MISPLACED, "\ufffd").replace(SIGN, " ").match(NOT_ASCII) ?? [])
    counts.set(one, (counts.get(one) ?? 0) + 1);
  const outside = (letters: string): number =>
    [...counts].reduce((sum, [one, count]) => sum + (letters.includes(one) ? 0 : count), 0);
  return Math.min(...ALPHABETS.map(outside));
}

/** The code page of a text that is not Unicode. Nothing where none fits, or where two fit and give different texts. */
export function detectCodePage(bytes: Buffer): string | undefined {
  const readings = CODE_PAGES.map((encoding) => {
    // Without `stream`, some versions of Node read Windows-1252 as Latin-1.
    const text = new TextDecoder(encoding).decode(bytes, { stream: true });
    return { encoding, text, strays: countMisfits(text) };
  }).sort((a, b) => a.strays - b.strays);
  const best = readings[0]!;
  const fits = best.strays <= MAX_STRAYS * (best.text.match(NOT_ASCII)?.length ?? 0);
  const hasRival = readings.some(({ text, strays }) => text !== best.text && strays <= 2 * best.strays);
  return fits && !hasRival ? best.encoding : undefined;
}

/** Legacy letters that happen to be valid UTF-8, and then give another script inside a word: `SPÓŁKA`, `zwyciężą`. */
const DOUBTFUL = /(?<=[A-Z\ufffd])[\u0180-\u02af\u0370-\u07ff]|(?<=[a-z\ufffd])[\u07c0-\u1dff\u3000-\ufaff]/g;

/**
 * Decodes the bytes as UTF-8, and counts the valid non-ASCII characters, the invalid sequences and the `DOUBTFUL` ones.
 */
export function countUtf8(bytes: Buffer): { valid: number; invalid: number; doubtful: number } {
  const text = bytes.toString();
  const count = (pattern: RegExp): number => text.length - text.replace(pattern, "").length;
  const written = bytes.toString("latin1").split("\xef\xbf\xbd").length - 1;
  const [invalid, doubtful] = [count(/\ufffd/g) - written, count(DOUBTFUL)];
  return { valid: count(NOT_ASCII) - invalid - doubtful, invalid, doubtful };
}
