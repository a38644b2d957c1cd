import type { Language } from "../language/language.ts";
import type { TokenMaker } from "../language/tokenize.ts";
import { cleanText } from "../model/clean-text.ts";
import type { TaggedToken, Token } from "../model/token.ts";
import { StringTable } from "../util/string-table.ts";

/** `text` is one string for all uses of a spelling, which is quick to look up again and keeps no sentence alive. */
type Spelling = Omit<TaggedToken, "start" | "end">;

/** With so many spellings, the table starts anew. */
const MOST_SPELLINGS = 2 ** 18;

/** How a language reads each spelling out of context. */
export class Spellings {
  readonly #language: Language;
  #table = new StringTable();
  #known: Spelling[] = [];

  constructor(language: Language) {
    this.#language = language;
  }

  readonly tagged: TokenMaker<TaggedToken> = (kind, source, start, end) => {
    const { text, lemma, wordClass } = this.read(kind, source, start, end);
    return { kind, text, start, end, lemma, wordClass };
  };

  read(kind: Token["kind"], source: string, start: number, end: number): Spelling {
    if (this.#known.length >= MOST_SPELLINGS) [this.#table, this.#known] = [new StringTable(), []];
    const known = this.#known;
    const number = this.#table.add(source, start, end);
    if (known[number]?.kind !== kind) known[number] = this.#analyse(kind, this.#table.strings[number]!);
    return known[number]!;
  }

  #analyse(kind: Token["kind"], text: string): Spelling {
    if (kind !== "word") return { kind, text, lemma: cleanText(text), wordClass: kind === "number" ? "NUM" : "PUNCT" };
    const plain = cleanText(text).toLowerCase();
    const reading =
      plain === text
        ? this.#language.tag([{ kind, text, start: 0, end: text.length }])[0]
        : this.read(kind, plain, 0, plain.length);
    return { kind, text, lemma: reading?.lemma ?? text, wordClass: reading?.wordClass ?? "X" };
  }
}

const ofLanguage = new WeakMap<Language, Spellings>();

/** All the analyzers of a language share them. */
export function spellingsOf(language: Language): Spellings {
  const spellings = ofLanguage.get(language) ?? new Spellings(language);
  ofLanguage.set(language, spellings);
  return spellings;
}
