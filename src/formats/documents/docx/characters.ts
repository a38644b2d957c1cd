import { escapeXml } from "../../io/xml.ts";

const ELEMENTS: Readonly<Record<string, string>> = {
  "\t": "<w:tab/>",
  "\n": "<w:br/>",
  "\u2011": "<w:noBreakHyphen/>",
};

/** The content of a run that shows the text. */
export function runContent(text: string): string {
  return text
    .replace(/\r\n?|\v/g, "\n")
    .split(/([\t\n\u2011])/)
    .map((part, index) => (index % 2 ? ELEMENTS[part] : part && `<w:t xml:space="preserve">${escapeXml(part)}</w:t>`))
    .join("");
}
