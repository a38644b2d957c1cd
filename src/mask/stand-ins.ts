import type { StandInForms } from "../language/stand-in-rules.ts";
import { inCaseOf, isAllCapitals } from "../model/letter-case.ts";
import type { Lexicon } from "./lexicon.ts";
import type { SecretKind } from "./secret.ts";

/** They are foreign in every language but English, so they need no inflection. */
const TOWNS = ["Anytown", "Otherton", "Sampleton"];

/** Gives out the stand-ins of one item. Each depends on the order of appearance and on shape, never on the value. */
export class StandIns {
  readonly #lexicon: Lexicon;
  readonly #known = new Map<SecretKind, (readonly string[])[]>();
  readonly #ownStems: ReadonlySet<string>;

  /** `texts` are all the item's own: a party that is really called Acme or Kowalski gets another stand-in. */
  constructor(lexicon: Lexicon, texts: readonly string[]) {
    this.#lexicon = lexicon;
    this.#ownStems = new Set(lexicon.wordsOf(texts.join(" ")).map(({ stem }) => stem));
  }

  /** `around` is the text on either side of the secret. */
  for(kind: SecretKind, secret: string, around = ""): string {
    const { names, persons, addresses, surnameFirst } = this.#lexicon.language.standIns;
    const number = this.#numberOf(kind, secret);
    const inCase = (name: string): string =>
      isAllCapitals(secret) && isAllCapitals(around) ? name.toUpperCase() : name;
    switch (kind) {
      case "name":
        return inCase(pick(this.#unused(names), number));
      case "person": {
        const person = pick(this.#unused(formsFor(persons, secret)), number);
        return secret.includes(" ") ? person : inCase(person.split(" ").at(surnameFirst ? 0 : -1)!);
      }
      case "town":
        return inCase(pick(TOWNS, number));
      case "address":
        return pick(formsFor(addresses, secret), number);
      case "email":
        return `name${number || ""}@example.com`;
      case "url":
        return `${/^https?:\/\//i.exec(secret)?.[0].toLowerCase() ?? ""}www.example${number || ""}.com`;
      case "identifier":
        return dummyLike(secret, number);
      case "doubt":
        return "…";
    }
  }

  /** The text before a stand-in, with its article or preposition made to fit: `a Kobuta` becomes `an Acme`. */
  leadingTo(standIn: string, lead: string): string {
    const { article, prepositions = [] } = this.#lexicon.language.standIns;
    const last = /(?<=^|[ (])\p{Ll}+(?= $)/u.exec(lead);
    const forms = last && prepositions.find(({ short, long }) => last[0] === short || last[0] === long);
    if (forms) return `${lead.slice(0, last.index)}${forms.longBefore.test(standIn) ? forms.long : forms.short} `;
    if (!article || !/^\p{L}/u.test(standIn)) return lead;
    const fitting = /^[aeiou]/i.test(standIn) ? article.beforeVowel : article.beforeConsonant;
    // A capital `A` in mid-sentence is a label, as in `Party A`.
    return lead.replace(/(?<=^|[ (])\p{Ll}{1,2}(?= $)|^\p{Lu}\p{Ll}?(?= $)/u, (word) =>
      Object.values(article).includes(word.toLowerCase()) ? inCaseOf(word, fitting) : word,
    );
  }

  #unused(names: readonly string[]): readonly string[] {
    const unused = names.filter((name) => !this.#lexicon.wordsOf(name).some(({ stem }) => this.#ownStems.has(stem)));
    return unused.length > 0 ? unused : names;
  }

  #numberOf(kind: SecretKind, text: string): number {
    const known = this.#known.get(kind) ?? [];
    this.#known.set(kind, known);
    const isName = kind === "name" || kind === "person";
    const parts = isName ? this.#lexicon.wordsOf(text).map(({ stem }) => stem) : [text.toLowerCase()];
    const number = known.findIndex((other) => isShortFor(parts, other) || isShortFor(other, parts));
    if (number < 0) return known.push(parts) - 1;
    if (parts.length > known[number]!.length) known[number] = parts;
    return number;
  }
}

/** A short name is some of the words of the full one, or its initials. */
function isShortFor(short: readonly string[], full: readonly string[]): boolean {
  return short.every((part) => full.includes(part)) || short.join(" ") === full.map((part) => part[0]).join("");
}

function formsFor(forms: readonly StandInForms[], text: string): readonly string[] {
  return forms.find(({ like }) => like?.test(text) ?? true)!.texts;
}

function pick(texts: readonly string[], number: number): string {
  const text = texts[number % texts.length]!;
  if (text.includes("#")) return text.replace("#", String(number + 1));
  const round = Math.floor(number / texts.length);
  return round === 0 ? text : `${text}-B${"i".repeat(round)}s`;
}

/** Zeros and Xs, with a serial number at the end. */
function dummyLike(identifier: string, number: number): string {
  const shape = identifier.replace(/\p{L}/gu, "X");
  const digits = [...String(number + 1).padStart(shape.replace(/\P{N}/gu, "").length, "0")];
  return shape.replace(/\p{N}/gu, () => digits.shift()!);
}
