import { escapeXml } from "../../io/xml.ts";

const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const ELEMENTS: Readonly<Record<string, string>> = {
  "\t": "<w:tab/>",
  "\n": "<w:br/>",
  "\u2011": "<w:noBreakHyphen/>",
};

/** Captures, so that a text split at it has the raised digits at the odd places. */
export const RAISED_NUMBER = /([⁰¹²³⁴⁵⁶⁷⁸⁹]+)/;

export function raiseDigits(text: string): string {
  return text.replace(/[0-9]/g, (digit) => RAISED_DIGITS[Number(digit)]!);
}

export function lowerDigits(raised: string): string {
  return raised.normalize("NFKC");
}

/** The content of a run that shows the text. */
export function runContent(text: string): string {
  return text
    .replace(/\r\n?|\v/g, "\n")
    .split(/([\t\n\u2011])/)
    .map((part, index) => (index % 2 ? ELEMENTS[part] : part && `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`))
    .join("");
}
