import { cachedByWord, lazy } from "../../util/cache.ts";
import { letterAt, WordIndex } from "./word-index.ts";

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

/** The prefix rules or the suffix rules, numbered in the order of the file. A rule is parsed when it is asked for. */
export interface AffixList {
  readonly length: number;
  get(number: number): Affix;
  /** A letter of what a rule appends, counted from the word's edge inwards, or -1 past the last. */
  letterOf(number: number, depth: number): number;
  /** A rule's `flags`. */
  flagsOf(number: number): string;
  /** The rules whose `fields` pass a test. */
  withFields(test: (fields: string) => boolean): Affix[];
}

/** Hunspell's two files, as hunspell(5) describes them, with one-byte flags and the aliases `AF` and `AM`. */
export interface Lexicon {
  readonly prefixes: AffixList;
  readonly suffixes: AffixList;
  readonly index: WordIndex;
  /** The words of an entry that `index` has found. Two words may share a hash. */
  roots(entry: number): readonly Root[];
}

const SLASH = 0x2f;
const SPACE = 0x20;
const ZERO = 0x30;
/** A rule's line goes on after its keyword and its flag, as in `SFX A `. */
const RULE_START = 6;

/** The affix file, with the places of its lines. Its flags are single bytes amid UTF-8, so it stays bytes. */
class AffixFile {
  readonly bytes: Buffer;
  /** The first line of each table of aliases is its size, so that aliases count from 1. */
  readonly flagSets: string[] = [];
  readonly rules = { PFX: [] as number[], SFX: [] as number[] };
  /** The lines of the rules that go together with an affix at the other end, in ranges. */
  readonly #combining: [from: number, to: number][] = [];
  readonly #fieldLines: number[] = [];
  readonly #fieldSets = new Map<number, string>();
  readonly #optionOfFlag = new Map<string, number>();

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    const text = bytes.toString("latin1");
    let rulesLeft = 0;
    let range: [number, number] = [0, 0];
    for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1 || text.length) {
      const rules = text.startsWith("SFX ", start) ? this.rules.SFX : text.startsWith("PFX ", start) && this.rules.PFX;
      if (rules && rulesLeft-- !== 0) {
        rules.push(start);
        range[1] = start;
      } else if (rules) {
        const [combines, count] = this.line(start + RULE_START).split(/[ \t]+/);
        [rulesLeft, range] = [Number(count), [start, start]];
        if (combines === "Y") this.#combining.push(range);
      } else if (text.startsWith("AM ", start)) this.#fieldLines.push(start + 3);
      else this.#readSetting(this.line(start, "latin1"));
    }
  }

  #readSetting(line: string): void {
    const [keyword = "", value = ""] = line.split(" ", 2);
    if (keyword === "AF") this.flagSets.push(value);
    else if (Object.hasOwn(OPTIONS, keyword))
      this.#optionOfFlag.set(value[0]!, OPTIONS[keyword as keyof typeof OPTIONS]);
  }

  /** From an offset to the end of its line. */
  line(start: number, encoding: "utf8" | "latin1" = "utf8"): string {
    let end = start;
    while (end < this.bytes.length && this.bytes[end] !== 0x0a && this.bytes[end] !== 0x0d) end++;
    return this.bytes.toString(encoding, start, end);
  }

  combines(line: number): boolean {
    return this.#combining.some(([from, to]) => from <= line && line <= to);
  }

  fields(alias: number): string {
    const start = this.#fieldLines[alias];
    if (start !== undefined && !this.#fieldSets.has(alias)) this.#fieldSets.set(alias, this.line(start));
    return this.#fieldSets.get(alias) ?? "";
  }

  readonly optionsOf = cachedByWord((flags) =>
    [...flags].reduce((options, flag) => options | (this.#optionOfFlag.get(flag) ?? 0), 0),
  );
}

const isBlank = (byte: number | undefined): boolean => byte === SPACE || byte === 0x09;

/** The start of the column that follows the one at an offset. */
function nextColumn(bytes: Uint8Array, start: number): number {
  let at = start;
  while (bytes[at]! > SPACE) at++;
  while (isBlank(bytes[at])) at++;
  return at;
}

/** The number that is written at an offset, or -1. */
function numberAt(bytes: Uint8Array, start: number): number {
  let number = -1;
  for (let at = start; bytes[at]! >= ZERO && bytes[at]! <= ZERO + 9; at++)
    number = 10 * Math.max(number, 0) + bytes[at]! - ZERO;
  return number;
}

function affixList(file: AffixFile, kind: "PFX" | "SFX", refuse: (cause: unknown) => never): AffixList {
  const { bytes } = file;
  const lines = file.rules[kind];
  // A rule's columns are what it strips, what it appends with the alias of its flags, its condition and its fields.
  const starts = new Int32Array(lines.length);
  const ends = new Int32Array(lines.length);
  const fieldAliases = new Int32Array(lines.length);
  const flagAliases = new Int32Array(lines.length);
  for (let number = 0; number < lines.length; number++) {
    const start = nextColumn(bytes, lines[number]! + RULE_START);
    let end = start;
    while (bytes[end]! > SPACE && bytes[end] !== SLASH) end++;
    starts[number] = end === start + 1 && bytes[start] === ZERO ? end : start;
    ends[number] = end;
    flagAliases[number] = bytes[end] === SLASH ? numberAt(bytes, end + 1) : -1;
    fieldAliases[number] = numberAt(bytes, nextColumn(bytes, nextColumn(bytes, end)));
  }

  const conditionOf = cachedByWord((condition) => {
    // Only brackets and the dot are special in a condition.
    const escaped = condition.replace(/[-+*?(){}|$\\]/g, "\\$&");
    try {
      return new RegExp(kind === "PFX" ? `^${escaped}` : `${escaped}$`);
    } catch (cause) {
      return refuse(cause);
    }
  });
  const flagsOf = (number: number): string =>
    flagAliases[number]! < 0 ? "" : (file.flagSets[flagAliases[number]!] ?? "");
  const parsed = new Map<number, Affix>();

  function get(number: number): Affix {
    const line = lines[number]!;
    let affix = parsed.get(number);
    if (affix) return affix;
    const [strip = "", , condition = "."] = file.line(line + RULE_START).split(/[ \t]+/);
    affix = {
      flag: String.fromCharCode(bytes[line + RULE_START - 2]!),
      strip: strip === "0" ? "" : strip,
      append: bytes.toString("utf8", starts[number], ends[number]),
      condition: conditionOf(condition),
      combines: file.combines(line),
      flags: flagsOf(number),
      options: file.optionsOf(flagsOf(number)),
      fields: file.fields(fieldAliases[number]!),
    };
    parsed.set(number, affix);
    return affix;
  }

  function letterOf(number: number, depth: number): number {
    const step = kind === "PFX" ? 1 : -1;
    let left = depth;
    for (
      let at = step > 0 ? starts[number]! : ends[number]! - 1;
      at >= starts[number]! && at < ends[number]!;
      at += step
    )
      if ((bytes[at]! & 0xc0) !== 0x80 && left-- === 0) return letterAt(bytes, at);
    return -1;
  }

  const aliases = lazy(() => [...new Set(fieldAliases)]);

  function withFields(test: (fields: string) => boolean): Affix[] {
    const passed = new Set(aliases().filter((alias) => test(file.fields(alias))));
    const found: Affix[] = [];
    for (let number = 0; number < lines.length; number++)
      if (passed.has(fieldAliases[number]!)) found.push(get(number));
    return found;
  }

  return { length: lines.length, get, letterOf, flagsOf, withFields };
}

/** A sentence needs few of the 25,000 rules, so one that is damaged is found, and refused, only when it is needed. */
export function readLexicon(affixFile: Buffer, wordFile: Buffer, refuse: (cause: unknown) => never): Lexicon {
  const file = new AffixFile(affixFile);
  const index = new WordIndex(wordFile);
  const parsed = new Map<number, Root[]>();
  const parse = (line: string): Root => {
    const [, word = "", alias, fields] = /^([^/\t\r]*)(?:\/(\d+))?(?:\t(\d+))?/.exec(line)!;
    const flags = file.flagSets[Number(alias)] ?? "";
    return { word, flags, options: file.optionsOf(flags), fields: file.fields(Number(fields)) };
  };
  const roots = (entry: number): Root[] => {
    if (!parsed.has(entry)) parsed.set(entry, index.lines(entry).map(parse));
    return parsed.get(entry)!;
  };
  return { prefixes: affixList(file, "PFX", refuse), suffixes: affixList(file, "SFX", refuse), index, roots };
}
