import type { StandInForms } from "../language/stand-in-rules.ts";
import { inCaseOf, isAllCapitals } from "../model/letter-case.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Secret, SecretKind } from "./secret.ts";

/** Deals out the stand-ins of one item. Each depends on the order of appearance and on shape, never on the value. */
export class StandIns {
  readonly #lexicon: Lexicon;
  readonly #known = new Map<SecretKind, (readonly string[])[]>();
  readonly #names: readonly string[];

  /** `texts` are all the item's own: a party that is really called Acme gets another stand-in. */
  constructor(lexicon: Lexicon, texts: readonly string[]) {
    this.#lexicon = lexicon;
    const { names } = lexicon.language.standIns;
    const own = texts.join(" ").toLowerCase();
    const free = names.filter((name) => !own.includes(name.toLowerCase()));
    this.#names = free.length > 0 ? free : names;
  }

  /** `sentence` is the text that holds the secret. */
  for(secret: Secret, sentence: string): string {
    const { persons, addresses, surnameFirst } = this.#lexicon.language.standIns;
    const { kind, text } = secret;
    const number = this.#numberOf(secret);
    const inCase = (name: string): string => (isAmongCapitals(secret, sentence) ? name.toUpperCase() : name);
    switch (kind) {
      case "name":
        return inCase(pick(this.#names, number));
      case "person": {
        const person = pick(formsFor(persons, text), number);
        return text.includes(" ") ? person : inCase(person.split(" ").at(surnameFirst ? 0 : -1)!);
      }
      case "address":
        return pick(formsFor(addresses, text), number);
      case "email":
        return `name${number || ""}@example.com`;
      case "url":
        return `${/^https?:\/\//i.exec(text)?.[0].toLowerCase() ?? ""}www.example${number || ""}.com`;
      case "identifier":
        return dummyLike(text, number);
    }
  }

  /** The text before a stand-in, with its article made to fit: `a Kobuta` becomes `an Acme`. */
  leadingTo(standIn: string, lead: string): string {
    const { article } = this.#lexicon.language.standIns;
    if (!article || !/^\p{L}/u.test(standIn)) return lead;
    const fitting = /^[aeiou]/i.test(standIn) ? article.beforeVowel : article.beforeConsonant;
    // A capital `A` in mid-sentence is a label, as in `Party A`.
    return lead.replace(/(?<=^|[ (])\p{Ll}{1,2}(?= $)|^\p{Lu}\p{Ll}?(?= $)/u, (word) =>
      Object.values(article).includes(word.toLowerCase()) ? inCaseOf(word, fitting) : word,
    );
  }

  #numberOf({ kind, text }: Secret): number {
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

/** Zeros and Xs, with a serial number at the end. The country code of an account stays. */
function dummyLike(identifier: string, number: number): string {
  const country = /^[A-Z]{2}(?= ?\d\d)/.exec(identifier)?.[0] ?? "";
  const shape = identifier.slice(country.length).replace(/\p{L}/gu, "X");
  const digits = [...String(number + 1).padStart(shape.replace(/\D/g, "").length, "0")];
  return country + shape.replace(/\d/g, () => digits.shift()!);
}

function isAmongCapitals({ text, start, end }: Secret, sentence: string): boolean {
  const around = `${sentence.slice(Math.max(0, start - 12), start)} ${sentence.slice(end, end + 12)}`;
  return isAllCapitals(text) && isAllCapitals(around);
}
