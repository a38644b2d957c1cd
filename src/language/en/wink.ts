// wink-nlp's tagger, put together from its own tokeniser, automata and lemmatiser over a lighter lexicon. Its `readDoc`
// loads five models that are not needed here, and keeps every word that it meets for ever. These modules are not its
// public interface, so both packages are pinned, and a test holds the results to those of `readDoc`.
import { createRequire } from "node:module";
import type { WordClass } from "../../model/token.ts";
import { lazy } from "../../util/cache.ts";
import type { FunctionWord } from "../words.ts";
import { WinkLexicon } from "./wink-lexicon.ts";

const require = createRequire(import.meta.url);
const MODEL = "wink-eng-lite-web-model/dist";

/** One of wink's tokens: a word, or a part of one that it cuts further. */
export interface Part {
  readonly value: string;
  /** Its number in the lexicon, or -1. */
  readonly number: number;
  /** The number of its normal form, in lower case and American spelling, or -1. */
  readonly normal: number;
  /** Its likeliest class, as a place in the model's list. */
  readonly tag: number;
  /** What the automata see in place of its class, or 0. */
  readonly hint: number;
  /** For a part of a contraction, whose lemma and class are fixed. */
  readonly fixed: FunctionWord | undefined;
  /** The reading that was last asked for, with its class. Most words have only one. */
  reading: FunctionWord | undefined;
  readingTag: number;
}

interface Automaton {
  importJSON(json: string): void;
  /** The first and last token of each match, and the class for the first: a negative one is forced on it. */
  recognize(tags: number[], see: Seer, parts: readonly Part[]): [number, number, string][];
}
type Seer = (tag: number, lexicon: unknown, parts: readonly Part[], at: number) => number;

// These numbers are the model's.
const NOUN = 8;
const FIRST_HINT = 1_080_000;
const [UNKNOWN_CATEGORY, KNOWN_CATEGORY] = [0, 99];
const POINTER_BITS = 14;

const seen: Seer = (tag, _lexicon, parts, at) => parts[at]!.hint || tag;

export class Wink {
  readonly #lexicon = new WinkLexicon(require.resolve(`${MODEL}/languages/cur/models/eng-core-web-model.json`));
  readonly #classes = this.#lexicon.model.pos.list;
  /** The classes that a word can have, by the number of its cluster. */
  readonly #clusters = this.#lexicon.model.features.posClusters.list.map((names) => names.split("_"));

  readonly #automata = (require(`${MODEL}/languages/cur/models/eng-pos-model.json`) as string[]).map((json) => {
    const automaton: Automaton = require("wink-nlp/src/automaton.js")({ lookup: () => [0] });
    automaton.importJSON(json);
    return automaton;
  });

  readonly #tokenize = lazy((): ((document: object, text: string) => void) => {
    const { trex, tcat, preserve } = this.#lexicon.model;
    return require("wink-nlp/src/tokenizer.js")(require("wink-nlp/src/compile-trex.js")(trex), tcat.hash, preserve);
  });

  readonly #guessTag = lazy(
    (): ((word: string, category: number, lexicon: object) => number) =>
      require(`${MODEL}/feature.js`)(this.#lexicon.model.packing.config).pos,
  );

  readonly #lemmatize = lazy((): ((word: string, wordClass: string, lexicon: object) => string) =>
    require(`${MODEL}/lemmatize.js`),
  );

  /** The lexicon as the model's own functions ask it. */
  readonly #adapter = {
    lookup: (word: string): number[] => [this.#listed(word)?.[0]?.number ?? Infinity],
    intrinsicSize: (): number => Number.MAX_SAFE_INTEGER,
    posOf: (number: number): number => this.#lexicon.property(number, "pos"),
    hasSamePOS: (word: string, wordClass: string): boolean => {
      const number = this.#lexicon.find(word);
      return (
        number >= 0 &&
        !this.#is(number, "isContraction") &&
        this.#is(number, "isBaseForm") &&
        this.#canBe(number, wordClass)
      );
    },
  };

  has(word: string): boolean {
    return this.#lexicon.find(word) >= 0;
  }

  partsOf(word: string): Part[] {
    const listed = /^\s/.test(word) ? undefined : this.#listed(word);
    if (listed) return listed;
    const parts: Part[] = [];
    const addListed = (text: string): number => {
      const found = this.#listed(text);
      parts.push(...(found ?? []));
      return found ? KNOWN_CATEGORY : UNKNOWN_CATEGORY;
    };
    const add = (text: string, category: number): void => {
      const number = this.#lexicon.find(text);
      parts.push(number < 0 ? this.#unlisted(text, category) : this.#whole(text, number));
    };
    this.#tokenize()(
      { _addToken: add, _addTokenIfInCache: addListed, isLexeme: (text: string) => this.has(text) },
      word,
    );
    return parts;
  }

  /** The class of each part of a sentence, for `readingOf`. */
  tag(parts: readonly Part[]): number[] {
    const tags = parts.map(({ tag }) => tag);
    // Every rule of the automata looks at a neighbour.
    if (parts.length < 2) return tags;
    for (const automaton of this.#automata) {
      for (const [at, , name] of automaton.recognize(tags, seen, parts)) {
        const tag = Number(name);
        if (tag < 0 || this.#canBe(parts[at]!.normal, this.#classes[tag]!)) tags[at] = Math.abs(tag);
      }
    }
    return tags;
  }

  /** The lemma is in lower case. */
  readingOf(part: Part, tag: number): FunctionWord {
    if (part.fixed) return part.fixed;
    if (part.readingTag !== tag) part.reading = this.#reading(this.#lemmaOf(part, this.#classes[tag]!), tag);
    part.readingTag = tag;
    return part.reading!;
  }

  #reading(lemma: string, tag: number): FunctionWord {
    const name = this.#classes[tag]!;
    return { lemma: lemma.toLowerCase(), wordClass: name === "SPACE" ? "X" : (name as WordClass) };
  }

  #lemmaOf({ value, number, normal }: Part, wordClass: string): string {
    const lexicon = this.#lexicon;
    const respelt = this.#respelt(number);
    if (respelt >= 0 && this.#is(respelt, "isSLemma")) return lexicon.word(lexicon.property(respelt, "lemma"));
    const word = normal < 0 ? value.toLowerCase() : lexicon.word(normal);
    return /^(?:ADJ|NOUN|VERB)$/.test(wordClass) ? this.#lemmatize()(word, wordClass, this.#adapter) : word;
  }

  #is(number: number, property: Parameters<WinkLexicon["property"]>[1]): boolean {
    return this.#lexicon.property(number, property) === 1;
  }

  #canBe(number: number, wordClass: string): boolean {
    return number >= 0 && this.#clusters[this.#lexicon.property(number, "lexemeCID")]!.includes(wordClass);
  }

  /** A British spelling has the American one in the place of its lemma. */
  #respelt(number: number): number {
    return number >= 0 && this.#is(number, "isSpellingMapped") ? this.#lexicon.property(number, "lemma") : number;
  }

  #listed(word: string): Part[] | undefined {
    const lexicon = this.#lexicon;
    const number = lexicon.find(word);
    if (number < 0) return undefined;
    if (!this.#is(number, "isContraction")) return [this.#whole(word, number)];
    // In the place of a contraction's lemma stand the length and the start of its expansion.
    const pointer = lexicon.property(number, "lemma");
    const start = pointer & ((1 << POINTER_BITS) - 1);
    return Array.from({ length: ((pointer >>> POINTER_BITS) & 0x1f) / 4 }, (_, at) => {
      const [own = 0, normal = 0, lemma = 0, tag = 0] = lexicon.expansions.subarray(start + 4 * at);
      return this.#part(lexicon.word(own), own, normal, tag, this.#reading(lexicon.word(lemma), tag));
    });
  }

  #whole(word: string, number: number): Part {
    const respelt = this.#respelt(number);
    const normal = this.#is(number, "isSpellingMapped") ? respelt : number + this.#lexicon.property(number, "normal");
    return this.#part(word, number, normal, this.#lexicon.property(respelt, "pos") || NOUN, undefined);
  }

  #unlisted(word: string, category: number): Part {
    const normal = this.#respelt(this.#lexicon.find(word.toLowerCase()));
    return this.#part(word, -1, normal, this.#guessTag()(word, category, this.#adapter), undefined);
  }

  #part(value: string, number: number, normal: number, tag: number, fixed: FunctionWord | undefined): Part {
    const hint = number < 0 ? 0 : this.#lexicon.property(number, "posHint");
    return { value, number, normal, tag, hint: hint && FIRST_HINT + hint, fixed, reading: undefined, readingTag: -1 };
  }
}
