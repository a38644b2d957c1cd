import { decodeText } from "../../io/text.ts";

const LEAD = String.raw`<meta\s[^<>]{0,200}?charset\s*=\s*["']?|<\?xml\s[^<>]{0,200}?encoding\s*=\s*["']`;
const DECLARATION = new RegExp(`(${LEAD})([\\w-]+)`, "gi");
const HEAD_LENGTH = 4096;
const DECLARED = new RegExp(`^.{0,${HEAD_LENGTH}}?(?:${LEAD})(?!utf-16|unicode)([\\w-]+)`, "is");

export function decodeHtml(bytes: Uint8Array, file: string, encoding?: string): string {
  return decodeText(bytes, file, encoding, DECLARED);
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
