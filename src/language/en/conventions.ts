import { type Conventions, isSpellable, thousands } from "../conventions.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const POWERS = ["", " thousand", " million", " billion"];

function belowThousand(value: number): string {
  if (value < 20) return SMALL[value]!;
  if (value < 100) return TENS[Math.floor(value / 10)]! + (value % 10 ? `-${SMALL[value % 10]}` : "");
  return `${SMALL[Math.floor(value / 100)]} hundred${value % 100 ? ` ${belowThousand(value % 100)}` : ""}`;
}

function startsWithVowelSound(text: string): boolean {
  const digits = /^\d[\d,]*/.exec(text)?.[0].replaceAll(",", "");
  if (digits) return digits.startsWith("8") || (/^1[18]/.test(digits) && digits.length % 3 === 2);
  if (/^[A-Z]{2,3}\b/.test(text)) return /^[AEFHILMNORSX]/.test(text);
  if (/^(?:hour|honou?r|honest|heir)/i.test(text)) return true;
  return /^[aeiou]/i.test(text) && !/^(?:eu|one\b|once|uni(?![nmd])|us[aeu]|ut[ie]|unanim|ukr)/i.test(text);
}

const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const conventions: Conventions = {
  decimalMark: ".",
  groupMark: ",",
  formCounted: (category) => ({ number: category === "one" ? "singular" : "plural" }),
  showsGender: /\b(?:he|she|him|his|hers?|(?:him|her)self|mrs?|ms|miss|son|daughter|husband|wife)\b/i,
  spell(value) {
    if (!isSpellable(value)) return undefined;
    return thousands(value)
      .map(({ count, power }) => belowThousand(count) + POWERS[power])
      .join(" ");
  },
  formBefore(word, next) {
    if (word !== "a" && word !== "an") return word;
    return startsWithVowelSound(next) ? "an" : "a";
  },
  endingAfter(ending, figure) {
    return /^(?:st|nd|rd|th)$/.test(ending) ? ORDINAL_ENDINGS[ordinals.select(Number(figure))] : ending;
  },
};
