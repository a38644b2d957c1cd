import { type Conventions, isSpellable, thousands } from "../conventions.ts";

interface Numerals {
  readonly small: readonly string[];
  readonly tens: readonly string[];
  readonly hundreds: readonly string[];
  /** For each power of a thousand: after one, after two to four, and after any other number. */
  readonly powers: readonly (readonly string[])[];
}

const list = (words: string): string[] => words.split(" ");

const NOMINATIVE: Numerals = {
  small: list(
    "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście",
  ),
  tens: list(
    "- - dwadzieścia trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt",
  ),
  hundreds: list("- sto dwieście trzysta czterysta pięćset sześćset siedemset osiemset dziewięćset"),
  powers: [[], list("tysiąc tysiące tysięcy"), list("milion miliony milionów"), list("miliard miliardy miliardów")],
};

// In a compound, a final `jeden` does not decline.
const GENITIVE: Numerals = {
  small: list(
    "zera jeden dwóch trzech czterech pięciu sześciu siedmiu ośmiu dziewięciu dziesięciu jedenastu dwunastu trzynastu czternastu piętnastu szesnastu siedemnastu osiemnastu dziewiętnastu",
  ),
  tens: list(
    "- - dwudziestu trzydziestu czterdziestu pięćdziesięciu sześćdziesięciu siedemdziesięciu osiemdziesięciu dziewięćdziesięciu",
  ),
  hundreds: list("- stu dwustu trzystu czterystu pięciuset sześciuset siedmiuset ośmiuset dziewięciuset"),
  powers: [
    [],
    list("tysiąca tysięcy tysięcy"),
    list("miliona milionów milionów"),
    list("miliarda miliardów miliardów"),
  ],
};

const plurals = new Intl.PluralRules("pl");

function belowThousand(value: number, { small, tens, hundreds }: Numerals): string[] {
  const rest = value % 100;
  const words = value >= 100 ? [hundreds[Math.floor(value / 100)]!] : [];
  if (rest >= 20) words.push(tens[Math.floor(rest / 10)]!);
  const last = rest >= 20 ? rest % 10 : rest;
  return last > 0 ? [...words, small[last]!] : words;
}

function caseOf(like: string): Numerals | undefined {
  const [first = ""] = like.toLowerCase().split(/\s+/);
  return [NOMINATIVE, GENITIVE].find(({ small, tens, hundreds, powers }) =>
    [...small, ...tens, ...hundreds, ...powers.map(([one]) => one)].includes(first),
  );
}

export const conventions: Conventions = {
  decimalMark: ",",
  groupMark: "\u00a0",
  formCounted(category, old, was) {
    if (category === "other") return { case: "gen", number: "singular" };
    const number = category === "one" ? "singular" : "plural";
    // After five and up, a genitive may stand for a nominative or be the sentence's own.
    if (was === "many" && (old.case ?? "gen") === "gen") return undefined;
    const isDirect = old.case === "nom" || old.case === "acc";
    return { case: category === "many" && isDirect ? "gen" : old.case, number };
  },
  showsGender: /./,
  spell(value, like) {
    const numerals = like === undefined ? NOMINATIVE : caseOf(like);
    // A lone "one" takes the gender of its noun, which is not known here.
    if (!numerals || !isSpellable(value) || (value === 1 && like !== undefined)) return undefined;
    return thousands(value)
      .flatMap(({ count, power }) => {
        const [one, few, many] = numerals.powers[power]!;
        if (!one) return belowThousand(count, numerals);
        return count === 1 ? [one] : [...belowThousand(count, numerals), plurals.select(count) === "few" ? few : many];
      })
      .join(" ");
  },
};
