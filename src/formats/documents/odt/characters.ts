import { escapeXml, xmlCharacters } from "../../io/xml.ts";

const ELEMENTS: Readonly<Record<string, string>> = {
  "\t": "<text:tab/>",
  "\n": "<text:line-break/>",
  " ": "<text:s/>",
};

/** The content of a span that shows the text. A space that could collapse with a neighbour is an element. */
export function spanContent(text: string): string {
  return xmlCharacters(text.replace(/\r\n?|\v/g, "\n"))
    .split(/([\t\n]|(?<![^ \t\n]) )/)
    .map((part, index) => (index % 2 ? ELEMENTS[part] : escapeXml(part)))
    .join("");
}
