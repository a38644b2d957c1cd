import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { plainDocx } from "../../src/formats/docx/new-document.ts";
import type { LanguagePair } from "../../src/model/language-tag.ts";
import { isHeldOut, type Pair } from "../speed/sets.ts";
import { grown } from "../speed/synthetic.ts";

export const UNITS_PER_SEGMENT = 10;
/** A quick call is made so many times. */
export const REPEATS = 15;
const FEWEST_DOCUMENTS = 20;
const UNITS_IN_A_DOCUMENT = 100;

/** Notes how long a call takes, under a name. */
export type Timer = <T>(name: string, call: () => T | Promise<T>) => Promise<T>;

export interface Inputs extends LanguagePair {
  /** It has the files that `writeInputs` names, and the project's examples. */
  readonly folder: string;
  readonly units: readonly Pair[];
  /** The sentences of the document, which are of other real documents than the memory's. */
  readonly segments: readonly Pair[];
  /** Further sentences of that kind, the same at each size. */
  readonly queries: readonly Pair[];
  /** A common word of the sources. */
  readonly word: string;
}

const lines = (texts: readonly string[]): string => `${texts.join("\n")}\n`;

/** Real pairs as far as they go, and then edited copies of them. */
export function writeInputs(folder: string, file: string, languages: LanguagePair, count: number): Inputs {
  const rows = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([source, target, document]) => source && target && document);
  const pairsOf = (held: boolean): Pair[] =>
    rows.filter(([, , document]) => isHeldOut(document!) === held).map(([source, target]) => [source!, target!]);
  const units = [...grown(pairsOf(false), count)];
  const queries = pairsOf(true).filter(([source]) => source.length > 80 && source.length < 300);
  const segments = [...grown(pairsOf(true), Math.ceil(count / UNITS_PER_SEGMENT))];
  const inDocument = Math.min(UNITS_IN_A_DOCUMENT, Math.ceil(count / FEWEST_DOCUMENTS));
  const documentOf = (at: number): number => Math.floor(at / inDocument);
  const words = units.slice(0, 100).flatMap(([source]) => source.match(/\p{Ll}{7,}/gu) ?? []);
  const timesOf = (word: string): number => words.filter((other) => other === word).length;
  const side = (pairs: readonly Pair[], at: 0 | 1): string[] => pairs.map((pair) => pair[at]);
  const firstWord = (text: string): number[] => [0, `${text} `.indexOf(" ")];
  const files: Record<string, string | Uint8Array> = {
    "units.tsv": lines(units.map((pair, at) => [...pair, `document ${documentOf(at)}`].join("\t"))),
    "pairs.tsv": lines(segments.map((pair) => pair.join("\t"))),
    "terms.tsv": lines(
      units
        .map((pair) => pair.map((text) => text.split(" ").slice(1, 3).join(" ")).join("\t"))
        .slice(0, segments.length),
    ),
    "sources.txt": lines(side(segments, 0)),
    "targets.txt": lines(side(segments, 1)),
    "document.docx": plainDocx(side(segments, 0)),
    "translation.docx": plainDocx(side(segments, 1)),
    "typing.jsonl": lines(segments.map(([source, target]) => JSON.stringify({ source, typed: target.slice(0, 12) }))),
    "phrases.jsonl": lines(
      segments.map(([source, target]) =>
        JSON.stringify({ source, target, phrases: [[...firstWord(source), ...firstWord(target)]] }),
      ),
    ),
  };
  for (let at = 0; at < count; at += inDocument) {
    const own = units.slice(at, at + inDocument);
    files[`sources/${documentOf(at)}.txt`] = side(own, 0).join("\n\n");
    files[`targets/${documentOf(at)}.txt`] = side(own, 1).join("\n\n");
  }
  cpSync(join(import.meta.dirname, "../../examples/rules"), join(folder, "rules"), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const word = words.reduce((best, one) => (timesOf(one) > timesOf(best) ? one : best));
  return { ...languages, folder, units, segments, queries: queries.slice(-REPEATS), word };
}

/** Makes the benchmark fail if it leaves out something that it is meant to time. */
export function requireAll(all: readonly string[], isTimed: (name: string) => boolean): void {
  const missing = all.filter((name) => !isTimed(name));
  if (missing.length === 0) return;
  console.error(`not timed: ${missing.join(", ")}`);
  process.exitCode = 1;
}
