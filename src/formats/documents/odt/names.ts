import type { Element } from "@xmldom/xmldom";

const OASIS = "urn:oasis:names:tc:opendocument:xmlns";

export const NAMESPACES = {
  office: `${OASIS}:office:1.0`,
  style: `${OASIS}:style:1.0`,
  text: `${OASIS}:text:1.0`,
  draw: `${OASIS}:drawing:1.0`,
  fo: `${OASIS}:xsl-fo-compatible:1.0`,
  dc: "http://purl.org/dc/elements/1.1/",
} as const;

const PREFIXES = new Map<string | null, string>(Object.entries(NAMESPACES).map(([prefix, uri]) => [uri, prefix]));

/** An element's name with the usual prefix of its namespace, whichever the file uses. */
export function nameOf({ namespaceURI, localName, tagName }: Element): string {
  return PREFIXES.has(namespaceURI) ? `${PREFIXES.get(namespaceURI)}:${localName}` : tagName;
}

export function attribute(element: Element, prefix: keyof typeof NAMESPACES, name: string): string | undefined {
  return element.getAttributeNS(NAMESPACES[prefix], name) ?? undefined;
}
