import { cachedByWord } from "../../util/cache.ts";
import { EMPTY_HASH, hashLetter } from "../../util/hash.ts";

/** The options that give a flag a meaning of its own, each with a bit. */
export const OPTIONS = {
  NEEDAFFIX: 1,
  FORBIDDENWORD: 2,
  SUBSTANDARD: 4,
  ONLYINCOMPOUND: 8,
  COMPOUNDFLAG: 16,
  COMPOUNDBEGIN: 32,
  COMPOUNDMIDDLE: 64,
  COMPOUNDEND: 128,
  COMPOUNDPERMITFLAG: 256,
  COMPOUNDFORBIDFLAG: 512,
} as const;

interface Morpheme {
  /** Each character is one flag. */
  readonly flags: string;
  /** The bits of `MARKS` that the flags stand for. */
  readonly options: number;
  /** Morphological fields, such as `po:noun ts:NOM`. */
  readonly fields: string;
}

export interface Root extends Morpheme {
  readonly word: string;
}

/** A prefix or suffix rule. `flags` are those that the affixed word gains. */
export interface Affix extends Morpheme {
  /** The flag that a word needs in order to take it. */
  readonly flag: string;
  readonly strip: string;
  readonly append: string;
  /** What the word must start or end with, before anything is stripped. */
  readonly condition: RegExp;
  /** Whether it goes together with an affix at the other end. */
  readonly combines: boolean;
}

/** Hunspell's two files, as hunspell(5) describes them, with one-byte flags and the aliases `AF` and `AM`. */
export interface Lexicon {
  readonly prefixes: readonly Affix[];
  readonly suffixes: readonly Affix[];
  readonly index: WordIndex;
  /** The words of an entry that `index` has found. Two words may share a hash. */
  roots(entry: number): readonly Root[];
}

export function readLexicon(affixFile: Buffer, wordFile: Buffer): Lexicon {
  // Flags are single bytes amid UTF-8, so each line is read both ways.
  const byteLines = affixFile.toString("latin1").split(/\r?\n/);
  const textLines = affixFile.toString().split(/\r?\n/);
  // The first line of each table of aliases is its size, so that aliases count from 1.
  const flagSets: string[] = [];
  const fieldSets: string[] = [];
  const optionOfFlag = new Map<string, number>();
  const optionsOf = cachedByWord((flags) =>
    [...flags].reduce((options, flag) => options | (optionOfFlag.get(flag) ?? 0), 0),
  );
  const affixes = { PFX: [] as Affix[], SFX: [] as Affix[] };
  // Only brackets and the dot are special in a condition.
  const escaped = (condition: string): string => condition.replace(/[-+*?(){}|$\\]/g, "\\$&");
  const conditionOf = {
    PFX: cachedByWord((condition) => new RegExp(`^${escaped(condition)}`)),
    SFX: cachedByWord((condition) => new RegExp(`${escaped(condition)}$`)),
  };

  let rulesLeft = 0;
  let combines = false;
  byteLines.forEach((bytes, index) => {
    const text = textLines[index]!;
    const keyword = bytes.slice(0, bytes.indexOf(" "));
    if (keyword === "AM") fieldSets.push(text.slice(3));
    else if (keyword === "AF") flagSets.push(bytes.split(" ")[1]!);
    else if (keyword === "PFX" || keyword === "SFX") {
      const [strip = "", added = "", pattern = ".", fields] = text.slice(6).split(/[ \t]+/);
      if (rulesLeft-- === 0) {
        [combines, rulesLeft] = [strip === "Y", Number(added)];
        return;
      }
      const [append = "", alias] = added.split("/");
      const flags = alias ? (flagSets[Number(alias)] ?? "") : "";
      affixes[keyword].push({
        flag: bytes[4]!,
        strip: strip === "0" ? "" : strip,
        append: append === "0" ? "" : append,
        condition: conditionOf[keyword](pattern),
        combines,
        flags,
        options: optionsOf(flags),
        fields: fields ? (fieldSets[Number(fields)] ?? "") : "",
      });
    } else if (Object.hasOwn(OPTIONS, keyword))
      optionOfFlag.set(bytes[keyword.length + 1]!, OPTIONS[keyword as keyof typeof OPTIONS]);
  });

  const index = new WordIndex(wordFile.toString());
  const parsed = new Map<number, Root[]>();
  const parse = (line: string): Root => {
    const [, word = "", alias, fields] = /^([^/\t\r]*)(?:\/(\d+))?(?:\t(\d+))?/.exec(line)!;
    const flags = flagSets[Number(alias)] ?? "";
    return { word, flags, options: optionsOf(flags), fields: fieldSets[Number(fields)] ?? "" };
  };
  const roots = (entry: number): Root[] => {
    const found = parsed.get(entry) ?? index.lines(entry).map(parse);
    parsed.set(entry, found);
    return found;
  };
  return { prefixes: affixes.PFX, suffixes: affixes.SFX, index, roots };
}

const BUCKET_BITS = 18;
const START_BITS = 23;
const SLASH = 0x2f;
const SPACE = 0x20;

/** Finds the lines of a `.dic` file by their word, with no string made for a line until it is asked for. */
class WordIndex {
  readonly #text: string;
  /** Entries count from 1, so that 0 ends a chain. */
  readonly #offsets: number[] = [0];
  readonly #hashes: number[] = [0];
  readonly #next: number[] = [0];
  readonly #buckets = new Int32Array(1 << BUCKET_BITS);
  /** A bit for the hash of each beginning of each word. */
  readonly #starts = new Int32Array(1 << (START_BITS - 5));

  constructor(text: string) {
    this.#text = text;
    // The first line is the number of words.
    for (let offset = text.indexOf("\n") + 1; offset > 0; offset = text.indexOf("\n", offset) + 1) {
      let hash = EMPTY_HASH;
      for (
        let at = offset, letter = text.charCodeAt(at);
        letter >= SPACE && letter !== SLASH;
        letter = text.charCodeAt(++at)
      ) {
        hash = hashLetter(hash, letter);
        const bit = hash >>> (32 - START_BITS);
        this.#starts[bit >>> 5]! |= 1 << bit;
      }
      if (hash === EMPTY_HASH) continue;
      const bucket = hash >>> (32 - BUCKET_BITS);
      this.#next.push(this.#buckets[bucket]!);
      this.#buckets[bucket] = this.#offsets.length;
      this.#offsets.push(offset);
      this.#hashes.push(hash);
    }
  }

  /** False only if no word starts with the letters that have this hash. */
  mayStart(hash: number): boolean {
    const bit = hash >>> (32 - START_BITS);
    return (this.#starts[bit >>> 5]! & (1 << bit)) !== 0;
  }

  /** The last entry with this hash, or 0. */
  find(hash: number): number {
    let entry = this.#buckets[hash >>> (32 - BUCKET_BITS)]!;
    while (entry !== 0 && this.#hashes[entry] !== hash) entry = this.#next[entry]!;
    return entry;
  }

  /** The lines that share an entry's hash, in the order of the file. */
  lines(last: number): string[] {
    const lines: string[] = [];
    for (let entry = last; entry !== 0; entry = this.#next[entry]!) {
      if (this.#hashes[entry] !== this.#hashes[last]) continue;
      const end = this.#text.indexOf("\n", this.#offsets[entry]);
      lines.unshift(this.#text.slice(this.#offsets[entry], end < 0 ? undefined : end));
    }
    return lines;
  }
}
