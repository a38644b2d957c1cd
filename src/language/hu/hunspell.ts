import { readFileSync } from "node:fs";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import { lazy } from "../../util/cache.ts";
import { findDictionary, fingerprint, HUNSPELL_FOLDERS } from "../dictionaries.ts";
import { type Lexicon, readLexicon } from "./affix-file.ts";
import { type Analyser, createAnalyser } from "./analyser.ts";

export interface HungarianDictionary {
  readonly fingerprint: string;
  readonly lexicon: () => Lexicon;
  readonly analyse: Analyser;
}

export function lexiconIn(affixes: Buffer, words: Buffer, file: string): Lexicon {
  try {
    return readLexicon(affixes, words);
  } catch (cause) {
    throw fileError(file, message("dictionary.unreadable-hungarian"), undefined, cause);
  }
}

/** The files are parsed when the first word is asked for. */
export function openHunspell(): HungarianDictionary | undefined {
  const paths = findDictionary(["hu_HU.aff", "hu_HU.dic"], HUNSPELL_FOLDERS);
  if (!paths) return undefined;
  const [affixes, words] = paths.map((path) => readFileSync(path)) as [Buffer, Buffer];
  // Some builds of the dictionary serve for spelling only, and others are written without aliases.
  if (!affixes.includes("\nAM po:noun")) return undefined;
  const lexicon = lazy(() => lexiconIn(affixes, words, paths[0]!));
  const analyser = lazy(() => createAnalyser(lexicon()));
  return { fingerprint: fingerprint(affixes, words), lexicon, analyse: (word) => analyser()(word) };
}
