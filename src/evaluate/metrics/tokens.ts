import { SPACES } from "./ngrams.ts";

/** Every ASCII mark but the apostrophe, the hyphen, the comma and the full stop. */
const MARK = /[!-&(-+/:-@[-`{-~]/g;

/** The tokens of NIST's `mteval-v13a`, which is sacrebleu's default. */
export function tokens13a(text: string): string[] {
  const plain = text
    .replaceAll("<skipped>", "")
    .replaceAll("-\n", "")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&")
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">");
  return ` ${plain} `
    .replace(MARK, " $& ")
    .replace(/(\D)([.,])/gu, "$1 $2 ")
    .replace(/([.,])(\D)/gu, " $1 $2")
    .replace(/(\d)-/g, "$1 - ")
    .split(SPACES)
    .filter(Boolean);
}
