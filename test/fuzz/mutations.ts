import { unzipSync, zipSync } from "fflate";

/** What makes parsers fail: borders of numbers, names that every object has, and the marks of each syntax. */
const VALUES = [
  ...["", " ", "0", "-1", "1.5", "1e999", "NaN", "4294967296", "99999999999999999999", "true", "null", "[]", "{}"],
  ...[
    "__proto__",
    "constructor",
    "toString",
    "hasOwnProperty",
    "../..",
    "/",
    "%",
    "$&",
    "\u202e",
    "\ufeff",
    "𝔸",
    "e\u0301",
  ],
];
const MARKS = [
  ..."\0\t\n\r\"'`\\<>&{}[]()|*#=:;,^$?+",
  "]]>",
  "<!--",
  "&#0;",
  "&#xD800;",
  "\\u-1",
  "\\bin9",
  "⟦",
  "{1}",
];

export class Dice {
  constructor(random) {
    this.random = random;
  }

  below(count) {
    return Math.floor(this.random() * count);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Changes one match of a pattern. */
  atOne(text, pattern, change) {
    const found = this.pick([...text.matchAll(pattern)]);
    return found
      ? text.slice(0, found.index) + change(found[0], found) + text.slice(found.index + found[0].length)
      : text;
  }
}

const ELEMENT = /<([\w:-]+)(?:\s[^<>]*)?(?:\/>|>(?:(?!<\1[\s>]).)*?<\/\1>)/gs;

/** Every element, nested ones too. */
function elementsOf(xml) {
  const sticky = new RegExp(ELEMENT, "sy");
  return [...xml.matchAll(/<\w/g)].flatMap(({ index }) => {
    sticky.lastIndex = index;
    return [sticky.exec(xml)].filter(Boolean);
  });
}

function atElement(xml, dice, change) {
  const elements = elementsOf(xml);
  const [one, other] = [dice.pick(elements), dice.pick(elements)];
  return one
    ? xml.slice(0, one.index) + change(one[0], other[0], other[1]) + xml.slice(one.index + one[0].length)
    : xml;
}

/** These keep XML well-formed, and so reach the code behind the parser. */
const OF_MARKUP = [
  (xml, dice) => atElement(xml, dice, () => ""),
  (xml, dice) => atElement(xml, dice, (one) => one + one),
  (xml, dice) => atElement(xml, dice, (_, other) => other),
  (xml, dice) => atElement(xml, dice, (one, other) => other + one),
  (xml, dice) => atElement(xml, dice, (one, _, name) => `<${name}>${one}</${name}>`),
  (xml, dice) => atElement(xml, dice, (one) => one.replace(/^<[^>]*>|<\/[^>]*>$/g, "")),
  (xml, dice) =>
    atElement(xml, dice, (one) =>
      one.replace(/^(<[\w:-]+)|(<\/[\w:-]+)(?=>$)/g, (tag) => tag.replace(/[\w-]+$/, "constructor")),
    ),
  (xml, dice) => dice.atOne(xml, / (?!xmlns)[\w:-]+="[^"]*"/g, () => ""),
  (xml, dice) => dice.atOne(xml, /(?<= (?!xmlns)[\w:-]+=")[^"]*/g, () => dice.pick(VALUES).replace("&", "&amp;")),
  (xml, dice) => dice.atOne(xml, /(?<=>)[^<]+(?=<\/)/g, () => dice.pick(VALUES).replace("&", "&amp;")),
];

const OF_TEXT = [
  (text, dice) => dice.atOne(text, /\p{L}+/gu, () => dice.pick(VALUES)),
  (text, dice) => dice.atOne(text, /\d+/g, () => dice.pick(VALUES)),
  (text, dice) => dice.atOne(text, /"[^"\n]*"/g, () => dice.pick(VALUES)),
  (text, dice) => dice.atOne(text, /[^\p{L}\d ]/gu, () => dice.pick(["", ...MARKS])),
  (text, dice) => dice.atOne(text, /./gsu, (one) => one + dice.pick(MARKS).repeat(dice.pick([1, 1, 2, 300]))),
  (text, dice) => dice.atOne(text, /.*\n/g, (line) => dice.pick(["", line + line])),
  (text, dice) => dice.atOne(text, /.*\n/g, (line) => dice.pick(text.match(/.*\n/g)) + line),
  (text, dice) => text.slice(0, dice.below(text.length)),
];

export function mutatedText(text, dice) {
  let result = text;
  for (let left = 1 + dice.below(3); left > 0; left--) {
    const isMarkup = text.trimStart().startsWith("<") && dice.below(8) > 0;
    result = dice.pick(isMarkup ? OF_MARKUP : OF_TEXT)(result, dice);
  }
  return result;
}

/** As a failing disk or a broken transfer leaves a file. */
export function damaged(bytes, dice) {
  const copy = Buffer.from(bytes);
  const at = dice.below(copy.length);
  if (dice.below(4) === 0) return copy.subarray(0, at);
  if (dice.below(4) === 0) return copy.fill(dice.pick([0, 0xff]), at, Math.min(copy.length, at + 4));
  copy[at] ^= 1 << dice.below(8);
  return copy;
}

export const isZip = (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b;

export function mutated(bytes, dice) {
  if (bytes[0] === 0xd0) return damaged(bytes, dice);
  const encoding = bytes[0] === 0x25 ? "latin1" : "utf8";
  const changed = (part) => Buffer.from(mutatedText(Buffer.from(part).toString(encoding), dice), encoding);
  if (!isZip(bytes)) return changed(bytes);
  const parts = unzipSync(bytes);
  const names = Object.keys(parts).toSorted((a, b) => parts[b].length - parts[a].length);
  const name = dice.pick([names[0], dice.pick(names)]);
  if (dice.below(12) === 0) delete parts[name];
  else parts[name] = changed(parts[name]);
  return zipSync(parts, { level: 0 });
}
