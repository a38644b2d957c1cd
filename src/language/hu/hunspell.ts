// Morphological analysis by Hunspell's rules: a word is a root with affixes, or else a compound of such words.
import { readFileSync } from "node:fs";
import { message } from "../../messages/index.ts";
import { capitalised, isCapitalised } from "../../model/letter-case.ts";
import { fileError } from "../../model/problem.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { findDictionary, fingerprint, HUNSPELL_FOLDERS } from "../dictionaries.ts";
import { createSplitter, type Split } from "./affixes.ts";
import { type Lexicon, OPTIONS, readLexicon } from "./hunspell-files.ts";

export interface HungarianDictionary {
  readonly fingerprint: string;
  readonly lexicon: () => Lexicon;
  readonly analyse: Analyser;
}

export function lexiconIn(affixes: Buffer, words: Buffer, file: string): Lexicon {
  return readLexicon(affixes, words, (cause) => {
    throw fileError(file, message("dictionary.unreadable-hungarian"), undefined, cause);
  });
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

/** A word's last part, with the parts of a compound that come before it. */
export interface WordAnalysis extends Split {
  readonly firstParts: string;
}

/** Every analysis of a word, in whatever letter case it is written. */
export type Analyser = (word: string) => WordAnalysis[];

/** A compound of more than two parts is written as one word only up to this length. */
const MAX_SYLLABLES = 6;
const syllables = (word: string): number => word.match(/[aáeéiíoóöőuúüű]/g)?.length ?? 0;

function spellingsOf(word: string): string[] {
  const lower = word.toLowerCase();
  if (word === lower) return [word];
  if (word === word.toUpperCase()) return [...new Set([word, lower, capitalised(lower)])];
  return word === capitalised(lower) ? [lower, word] : [word];
}

function joins({ options }: Split, place: number): boolean {
  return (
    (options & (OPTIONS.COMPOUNDFLAG | place)) !== 0 &&
    !(options & (OPTIONS.COMPOUNDFORBIDFLAG | OPTIONS.FORBIDDENWORD))
  );
}

/** Before another part a word takes only such a suffix as is permitted there. */
function leads(split: Split, place: number): boolean {
  const [suffix, second] = split.suffixes;
  const isPermitted =
    !suffix || (suffix.options & (OPTIONS.COMPOUNDPERMITFLAG | OPTIONS.COMPOUNDEND)) === OPTIONS.COMPOUNDPERMITFLAG;
  return isPermitted && !second && joins(split, place);
}

const after = (firstParts: string, { root, prefix, suffixes, options }: Split): WordAnalysis => ({
  firstParts,
  root,
  prefix,
  suffixes,
  options,
});

export function createAnalyser(lexicon: Lexicon): Analyser {
  const splitsOf = createSplitter(lexicon);
  const canOpen = cachedByWord((part) => splitsOf(part).some((split) => leads(split, OPTIONS.COMPOUNDBEGIN)), 20_000);
  const canContinue = cachedByWord(
    (part) => splitsOf(part).some((split) => leads(split, OPTIONS.COMPOUNDMIDDLE)),
    20_000,
  );

  /** Takes the fewest parts that will do. */
  const compounds = (word: string): WordAnalysis[] => {
    let starts = [0];
    for (let parts = 2; starts.length > 0; parts++) {
      const ends = new Set<number>();
      for (const start of starts) {
        for (let end = start + 2; end < word.length - 1; end++) {
          if ((start === 0 ? canOpen : canContinue)(word.slice(start, end))) ends.add(end);
        }
      }
      const found = [...ends].flatMap((end) => {
        const firstParts = word.slice(0, end);
        return splitsOf(word.slice(end))
          .filter((split) => joins(split, OPTIONS.COMPOUNDEND))
          .filter(({ root }) => parts === 2 || syllables(firstParts + root.word) <= MAX_SYLLABLES)
          .map((split) => after(firstParts, split));
      });
      if (found.length > 0) return found;
      starts = [...ends].filter((end) => syllables(word.slice(0, end)) < MAX_SYLLABLES);
    }
    return [];
  };

  return (word) =>
    spellingsOf(word).flatMap((spelling) => {
      const simple = splitsOf(spelling).filter(
        ({ options }) => !(options & (OPTIONS.ONLYINCOMPOUND | OPTIONS.FORBIDDENWORD)),
      );
      if (simple.length > 0) return simple.map((split) => after("", split));
      return isCapitalised(spelling) ? [] : compounds(spelling);
    });
}
