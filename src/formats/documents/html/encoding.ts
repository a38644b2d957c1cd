import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { decodeText } from "../../io/text.ts";

const DECLARATION = /(<meta\s[^<>]{0,200}?charset\s*=\s*["']?|<\?xml\s[^<>]{0,200}?encoding\s*=\s*["'])([\w-]+)/gi;
const HEAD_LENGTH = 4096;
// Bytes that are not UTF-8 belie these names, so the encoding is detected instead.
const SAYS_NOTHING = /^(utf-?(8|16.*)|(us-)?ascii|unicode)$/i;

/** A page's text. Bytes that are valid UTF-8 are that, whatever an editor has left in the declaration. */
export function decodeHtml(bytes: Uint8Array, file: string): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const [found] = buffer.toString("latin1", 0, HEAD_LENGTH).matchAll(DECLARATION);
  const declared = found?.[2]?.replace(/^(iso-8859-1|latin1)$/i, "windows-1252");
  if (!declared || SAYS_NOTHING.test(declared) || !iconv.encodingExists(declared) || isUtf8(buffer)) {
    return decodeText(bytes, file);
  }
  return iconv.decode(buffer, declared);
}

/** UTF-8 that a browser will read as that: through the page's own declaration, or else a byte-order mark. */
export function encodeHtml(page: string): Uint8Array {
  const head = page.slice(0, HEAD_LENGTH);
  const declared = head.replace(DECLARATION, (whole, before, name) =>
    /^utf-8$/i.test(name) ? whole : `${before}utf-8`,
  );
  const needsMark = head.search(DECLARATION) < 0 && /\P{ASCII}/u.test(page);
  return new TextEncoder().encode((needsMark ? "\ufeff" : "") + declared + page.slice(HEAD_LENGTH));
}
