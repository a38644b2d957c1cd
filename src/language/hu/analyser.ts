import { capitalised, isCapitalised } from "../../model/letter-case.ts";
import { cachedByWord } from "../../util/cache.ts";
import { type Lexicon, MARKS } from "./affix-file.ts";
import { createSplitter, type Split } from "./affixes.ts";

/** A word's last part, with the parts of a compound that come before it. */
export interface Analysis extends Split {
  readonly firstParts: string;
}

/** Every analysis of a word, in whatever letter case it is written. */
export type Analyser = (word: string) => Analysis[];

/** A compound of more than two parts is written as one word only up to this length. */
const MOST_SYLLABLES = 6;
const syllables = (word: string): number => word.match(/[aáeéiíoóöőuúüű]/g)?.length ?? 0;

function spellingsOf(word: string): string[] {
  const lower = word.toLowerCase();
  if (word === lower) return [word];
  if (word === word.toUpperCase()) return [...new Set([word, lower, capitalised(lower)])];
  return word === capitalised(lower) ? [lower, word] : [word];
}

function joins({ marks }: Split, place: number): boolean {
  return (marks & (MARKS.COMPOUNDFLAG | place)) !== 0 && !(marks & (MARKS.COMPOUNDFORBIDFLAG | MARKS.FORBIDDENWORD));
}

/** Before another part a word takes only such a suffix as is permitted there. */
function leads(split: Split, place: number): boolean {
  const [suffix, second] = split.suffixes;
  const isPermitted =
    !suffix || (suffix.marks & (MARKS.COMPOUNDPERMITFLAG | MARKS.COMPOUNDEND)) === MARKS.COMPOUNDPERMITFLAG;
  return isPermitted && !second && joins(split, place);
}

const after = (firstParts: string, { root, prefix, suffixes, marks }: Split): Analysis => ({
  firstParts,
  root,
  prefix,
  suffixes,
  marks,
});

export function createAnalyser(lexicon: Lexicon): Analyser {
  const splitsOf = createSplitter(lexicon);
  const canOpen = cachedByWord((part) => splitsOf(part).some((split) => leads(split, MARKS.COMPOUNDBEGIN)), 20_000);
  const canContinue = cachedByWord(
    (part) => splitsOf(part).some((split) => leads(split, MARKS.COMPOUNDMIDDLE)),
    20_000,
  );

  /** Takes the fewest parts that will do. */
  const compounds = (word: string): Analysis[] => {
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
          .filter((split) => joins(split, MARKS.COMPOUNDEND))
          .filter(({ root }) => parts === 2 || syllables(firstParts + root.word) <= MOST_SYLLABLES)
          .map((split) => after(firstParts, split));
      });
      if (found.length > 0) return found;
      starts = [...ends].filter((end) => syllables(word.slice(0, end)) < MOST_SYLLABLES);
    }
    return [];
  };

  return (word) =>
    spellingsOf(word).flatMap((spelling) => {
      const simple = splitsOf(spelling).filter(({ marks }) => !(marks & (MARKS.ONLYINCOMPOUND | MARKS.FORBIDDENWORD)));
      if (simple.length > 0) return simple.map((split) => after("", split));
      return isCapitalised(spelling) ? [] : compounds(spelling);
    });
}
