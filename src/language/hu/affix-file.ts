import { cachedByWord } from "../../util/cache.ts";
import { WordIndex } from "./word-index.ts";

/** The options that give a flag a meaning of its own, each with a bit. */
export const MARKS = {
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
  readonly marks: number;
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
  const markOfFlag = new Map<string, number>();
  const marksOf = cachedByWord((flags) => [...flags].reduce((marks, flag) => marks | (markOfFlag.get(flag) ?? 0), 0));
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
        marks: marksOf(flags),
        fields: fields ? (fieldSets[Number(fields)] ?? "") : "",
      });
    } else if (Object.hasOwn(MARKS, keyword))
      markOfFlag.set(bytes[keyword.length + 1]!, MARKS[keyword as keyof typeof MARKS]);
  });

  const index = new WordIndex(wordFile.toString());
  const parsed = new Map<number, Root[]>();
  const parse = (line: string): Root => {
    const [, word = "", alias, fields] = /^([^/\t\r]*)(?:\/(\d+))?(?:\t(\d+))?/.exec(line)!;
    const flags = flagSets[Number(alias)] ?? "";
    return { word, flags, marks: marksOf(flags), fields: fieldSets[Number(fields)] ?? "" };
  };
  const roots = (entry: number): Root[] => {
    const found = parsed.get(entry) ?? index.lines(entry).map(parse);
    parsed.set(entry, found);
    return found;
  };
  return { prefixes: affixes.PFX, suffixes: affixes.SFX, index, roots };
}
