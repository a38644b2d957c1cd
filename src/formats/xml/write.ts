import type { InlineCode, Segment } from "../../model/segment.ts";

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  // A parser turns these into spaces in an attribute, and a carriage return into a line feed anywhere.
  "\t": "&#9;",
  "\n": "&#10;",
  "\r": "&#13;",
};

const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text that XML 1.0 can hold. A control character becomes a space, so that words stay apart; a non-character, U+FFFD. */
export function xmlCharacters(text: string): string {
  return text.replace(FORBIDDEN, (character) => (character < " " ? " " : "\ufffd"));
}

/** Any text, made safe for an element or a double-quoted attribute. */
export function escapeXml(text: string): string {
  return xmlCharacters(text).replace(/[&<>"\t\n\r]/g, (character) => ESCAPES[character]!);
}

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML 1.0 forbids
const CONTROL_CHARACTER = /([\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF])/;
const CHARACTER_TYPE = /^x-char-([\da-f]{4})$/;

/** Attributes without a value are left out. `content` is XML already. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content?: string,
): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${escapeXml(String(value))}"`;
  }
  return content === undefined ? `${tag}/>` : `${tag}>${content}</${name}>`;
}

/** An element with a child on each line, whose own tags stand at the given depth. */
export function block(
  name: string,
  attributes: Parameters<typeof element>[1],
  lines: readonly string[],
  depth: number,
): string {
  const indent = `\n${"  ".repeat(depth)}`;
  return element(name, attributes, lines.map((line) => `${indent}  ${line}`).join("") + indent);
}

/** A character that XML forbids is written as a placeholder of a type that `characterOfType` reads back. */
export function segmentXml(
  { text, codes }: Segment,
  writeCode: (code: InlineCode) => string,
  writePlaceholder: (type: string) => string,
): string {
  const writeText = (stretch: string): string =>
    stretch
      .split(CONTROL_CHARACTER)
      .map((part, index) =>
        index % 2 ? writePlaceholder(`x-char-${part.charCodeAt(0).toString(16).padStart(4, "0")}`) : escapeXml(part),
      )
      .join("");
  const coded = codes.map((code, index) => writeText(text.slice(codes[index - 1]?.at ?? 0, code.at)) + writeCode(code));
  return coded.join("") + writeText(text.slice(codes.at(-1)?.at ?? 0));
}

export function characterOfType(type: string | undefined): string | undefined {
  const hex = CHARACTER_TYPE.exec(type ?? "")?.[1];
  return hex && String.fromCharCode(Number.parseInt(hex, 16));
}
