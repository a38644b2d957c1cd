import type { Element } from "@xmldom/xmldom";
import { attribute, childrenOf, find, type Markup, wordName } from "./xml.ts";

// The order of ECMA-376's EG_RPrBase, in which Word writes them.
const ORDER = `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof snapToGrid
  vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang
  eastAsianLayout specVanish oMath`.split(/\s+/);

// Proofing, letter spacing, and settings for other scripts: Word and PDF converters vary them within a word.
const NOISE = new Set("lang noProof spacing w kern snapToGrid webHidden bCs iCs szCs".split(" "));
const NOISY_ATTRIBUTES = new Set("id hint cs cstheme eastAsia eastAsiaTheme".split(" "));
const SHOWN_ON_SPACES = new Set("u strike dstrike highlight shd bdr rPrChange".split(" "));
const TYPES = new Map(Object.entries({ b: "bold", i: "italic", u: "underline", strike: "strike" }));

/** Equal for runs that a reader would call formatted alike. */
export function formatKey(properties: Element | undefined): string {
  const keys = childrenOf(properties).flatMap((property) => {
    const name = wordName(property) || property.tagName;
    const settings = Array.from(property.attributes)
      .filter(({ localName }) => !NOISY_ATTRIBUTES.has(localName ?? ""))
      .filter(({ localName, value }) => localName !== "val" || !["1", "true", "on"].includes(value))
      .map(({ localName, value }) => `${localName}=${value}`);
    return NOISE.has(name) || (name === "rFonts" && settings.length === 0) ? [] : `${name} ${settings.sort()}`;
  });
  return keys.sort().join(";");
}

/** A name for what sets a format apart from the paragraph's usual one. */
export function formatType(properties: Element | undefined, usual: Element | undefined): string {
  const added = childrenOf(properties).filter((property) => !find(usual, wordName(property)));
  const alignment = attribute(added.find((property) => wordName(property) === "vertAlign"));
  if (alignment === "superscript" || alignment === "subscript") return alignment;
  return added.map((property) => TYPES.get(wordName(property))).find(Boolean) ?? "format";
}

export function showsOnSpaces(properties: Element | undefined): boolean {
  return childrenOf(properties).some((property) => SHOWN_ON_SPACES.has(wordName(property)));
}

/** Run properties with some of them set, by name, to new markup; an empty string takes one away. */
export function withProperties(properties: Element | undefined, changes: Readonly<Record<string, string>>): Markup {
  const kept = childrenOf(properties).map((property): [string, Markup[number]] => [wordName(property), property]);
  const all = [...kept.filter(([name]) => !Object.hasOwn(changes, name)), ...Object.entries(changes)];
  // Extensions and the record of a tracked change stay last.
  const rank = (name: string): number => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  return ["<w:rPr>", ...all.sort(([a], [b]) => rank(a) - rank(b)).map(([, markup]) => markup), "</w:rPr>"];
}
