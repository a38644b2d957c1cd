import type { Language } from "../language/language.ts";
import { findTokens, KINDS } from "../language/tokenize.ts";
import { cleanText } from "../model/clean-text.ts";
import type { Span } from "../model/segment.ts";
import type { TaggedToken, Token } from "../model/token.ts";
import { CodeUnits } from "../util/code-units.ts";
import { StringTable } from "../util/string-table.ts";

/** `text` is one string for all uses of a spelling, which is quick to look up again and keeps no sentence alive. */
type Spelling = Omit<TaggedToken, "start" | "end">;

/** With so many spellings, the table starts anew. */
const MOST_SPELLINGS = 2 ** 18;

/** How a language reads each spelling out of context. */
export class Spellings {
  readonly #language: Language;
  readonly #text = new CodeUnits();
  readonly #found: number[] = [];
  #known: Spelling[] = [];
  #table = new StringTable();

  constructor(language: Language) {
    this.#language = language;
  }

  /** The spans, which are in the order of the text, with the tokens before, between and after them. */
  tagAround<T extends Span>(text: string, spans: readonly T[]): (T | TaggedToken)[] {
    const items: (T | TaggedToken)[] = [];
    const { units } = this.#text.load(text);
    const found = this.#found;
    const isPlain = this.#language.hasPlainTokens(text);
    for (let next = 0, from = 0; next <= spans.length; next++) {
      const span = next < spans.length ? spans[next] : undefined;
      const to = span ? span.start : text.length;
      const count = isPlain ? findTokens(units, from, to, found) : this.#findOwnTokens(text, from, to);
      for (let at = 0; at < count; at += 3) {
        const kind = KINDS[found[at]!]!;
        const start = found[at + 1]!;
        const end = found[at + 2]!;
        const number = this.#table.find(text, start, end);
        const known = number < 0 ? undefined : this.#known[number];
        const spelling = known?.kind === kind ? known : this.read(kind, text.slice(start, end));
        items.push({ kind, text: spelling.text, start, end, lemma: spelling.lemma, wordClass: spelling.wordClass });
      }
      if (!span) break;
      items.push(span);
      from = span.end;
    }
    return items;
  }

  read(kind: Token["kind"], text: string): Spelling {
    if (this.#known.length >= MOST_SPELLINGS) [this.#table, this.#known] = [new StringTable(), []];
    const known = this.#known;
    const number = this.#table.add(text);
    if (known[number]?.kind !== kind) known[number] = this.#analyse(kind, this.#table.strings[number]!);
    return known[number]!;
  }

  /** Does what `findTokens` does, with the pack's own tokeniser. */
  #findOwnTokens(text: string, from: number, to: number): number {
    let count = 0;
    for (const { kind, start, end } of this.#language.tokenize(text.slice(from, to))) {
      this.#found[count++] = KINDS.indexOf(kind);
      this.#found[count++] = from + start;
      this.#found[count++] = from + end;
    }
    return count;
  }

  #analyse(kind: Token["kind"], text: string): Spelling {
    if (kind !== "word") return { kind, text, lemma: cleanText(text), wordClass: kind === "number" ? "NUM" : "PUNCT" };
    const plain = cleanText(text).toLowerCase();
    const reading =
      plain === text ? this.#language.tagAlone({ kind, text, start: 0, end: text.length }) : this.read(kind, plain);
    return { kind, text, lemma: reading.lemma, wordClass: reading.wordClass };
  }
}

const ofLanguage = new WeakMap<Language, Spellings>();

/** All the analyzers of a language share them. */
export function spellingsOf(language: Language): Spellings {
  const spellings = ofLanguage.get(language) ?? new Spellings(language);
  ofLanguage.set(language, spellings);
  return spellings;
}
