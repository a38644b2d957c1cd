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
