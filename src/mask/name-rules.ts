// The rules that say whether a capitalised word is a name. They go from the surest evidence to the weakest, and a word
// that none explains is private. test/mask/rules.test.ts has a table of cases for each.
import type { Analyzer } from "../entities/analyzer.ts";
import { fold } from "../language/words.ts";
import { isAllCapitals } from "../model/letter-case.ts";
import type { WordClass } from "../model/token.ts";
import { LONGEST_INITIALISM, type Usage } from "./collection.ts";
import { type Glossary, isLegalForm } from "./glossary.ts";
import type { Lexicon, Word } from "./lexicon.ts";

/** What is known before a sentence is read. */
export interface Evidence {
  readonly analyzer: Analyzer;
  readonly lexicon: Lexicon;
  readonly usage: Usage;
  /** Of the documents that have the sentence. */
  readonly glossaries: readonly Glossary[];
}

/** A word in its sentence. */
export interface Occurrence extends Evidence {
  readonly word: Word;
  /** The capitalised words that are joined to it, itself among them, without known names and opening function words. */
  readonly run: readonly Word[];
  readonly before: string;
  readonly beforeRun: string;
  readonly after: string;
  readonly followsArticle: boolean;
  readonly isPublic: boolean;
  readonly isPlace: boolean;
  readonly isDefined: boolean;
  /** It opens a sentence, so its capital tells nothing. */
  readonly isFirst: boolean;
  /** It stands in a heading, after a colon or in a passage in capitals, where a capital tells little. */
  readonly isInHeading: boolean;
  /** How the tagger reads it, and the next word that is no negation, in lower case. */
  readonly wordClass: WordClass | undefined;
  readonly nextClass: WordClass | undefined;
}

interface NameRule {
  readonly name: string;
  /** A `public` word stays even beside a name. An `ordinary` one is then taken for a part of it. */
  readonly verdict: "public" | "ordinary" | "name" | "town" | "doubt";
  applies(it: Occurrence): boolean;
}

/** Whether the pack, the word's ending or the collection shows it to be an ordinary word. */
function isPlain({ lexicon, usage }: Evidence, word: Word): boolean {
  if (lexicon.isHarmless(word) || lexicon.isFormedAsTerm(word)) return true;
  return usage.isOftenLowerCase(word) && !lexicon.mayBeName(word);
}

/** Whether it stands as a party would: before a verb, a possessive ending, or another name. */
const actsOrOwns = ({ nextClass, after }: Occurrence): boolean =>
  nextClass === "VERB" ||
  nextClass === "AUX" ||
  (/^(?:['’]s |, |(?: \p{Ll}{1,3}) \p{Lu})/u.test(after) && nextClass !== "ADP" && nextClass !== "DET");

/** Only roles and public words may follow it, as in `Obowiązki Najemcy`. */
const opensAlone = ({ isFirst, run, lexicon }: Occurrence): boolean =>
  isFirst && run.slice(1).every((word) => lexicon.isIn("roles", word));

/** The first rule that applies decides. */
export const NAME_RULES: readonly NameRule[] = [
  { name: "court, statute or country", verdict: "public", applies: ({ isPublic }) => isPublic },
  {
    name: "title, role or legal form",
    verdict: "public",
    applies: ({ word, run, lexicon, analyzer }) =>
      lexicon.isIn("titles", word) ||
      run.slice(0, run.indexOf(word) + 1).every((one) => lexicon.isIn("roles", one) || lexicon.isIn("titles", one)) ||
      (lexicon.isIn("publicWords", word) && isLegalForm(` ${word.text}`, analyzer)),
  },
  {
    name: "introduced as a name",
    verdict: "name",
    applies: ({ word, before, lexicon, isDefined }) =>
      lexicon.language.standIns.beforeName.test(before) &&
      !isDefined &&
      (!lexicon.isHarmless(word) || lexicon.mayBeName(word)),
  },
  {
    name: "home town or seat",
    verdict: "town",
    applies: ({ word, before, lexicon, isDefined }) =>
      lexicon.language.standIns.beforeAddress.test(before) && !isDefined && !lexicon.isHarmless(word),
  },
  {
    name: "defined term",
    verdict: "public",
    applies: ({ word, isDefined, lexicon, usage, glossaries }) =>
      glossaries.some(({ abbreviations }) => abbreviations.has([word])) ||
      (isDefined && (!lexicon.isUnknown(word) || lexicon.isTerm(word) || usage.isGeneral(word))),
  },
  {
    name: "common name",
    verdict: "name",
    applies(it) {
      const { word, run, lexicon, usage } = it;
      if (it.followsArticle || it.isInHeading || lexicon.isFunctionWord(word)) return false;
      if (!run.every((one) => lexicon.isIn("nameWords", one))) return false;
      if (run.length > 1) return !usage.isCommonPhrase(run);
      // A country or a month is a person only where it acts: `Jordan agrees`.
      return lexicon.isTerm(word)
        ? !it.isFirst || (actsOrOwns(it) && !usage.isMostlyLowerCase(word))
        : it.isFirst && lexicon.isHarmless(word) && actsOrOwns(it);
    },
  },
  {
    name: "public word",
    verdict: "ordinary",
    applies: ({ word, isPlace, lexicon }) => isPlace || (lexicon.isHarmless(word) && !lexicon.isTerm(word)),
  },
  {
    name: "initialism",
    verdict: "name",
    applies: ({ word, run, isInHeading, lexicon, usage }) =>
      isAllCapitals(word.text) &&
      word.text.length <= LONGEST_INITIALISM &&
      run.length === 1 &&
      !isInHeading &&
      !(lexicon.isTerm(word) && word.text.length === LONGEST_INITIALISM) &&
      !(usage.isSpelledInLowerCase(word) && usage.isMostlyLowerCase(word)),
  },
  {
    name: "string of terms with no article",
    verdict: "name",
    applies: (it) =>
      it.lexicon.language.standIns.articleTellsTerm &&
      it.run.length > 2 &&
      !it.followsArticle &&
      !it.isInHeading &&
      /\p{Ll} $/u.test(it.beforeRun) &&
      !it.usage.isCommonPhrase(it.run) &&
      it.run.every((word) => it.lexicon.isIn("terms", word)) &&
      !it.glossaries.some(({ terms }) => terms.findIn(it.run).length > 0),
  },
  { name: "word of contracts", verdict: "ordinary", applies: ({ word, lexicon }) => lexicon.isTerm(word) },
  {
    name: "not in the dictionary",
    verdict: "name",
    applies: ({ word, lexicon, usage }) =>
      (lexicon.isUnknown(word) || /\p{Ll}\p{Lu}/u.test(word.text)) && !usage.isGeneral(word),
  },
  { name: "noun with a capital", verdict: "ordinary", applies: ({ word, usage }) => usage.isOrdinaryNoun(word) },
  {
    name: "acts as a party",
    verdict: "name",
    applies: (it) =>
      it.isFirst &&
      it.lexicon.language.standIns.afterParty.test(it.after) &&
      !isPlain(it, it.word) &&
      !it.usage.isMostlyLowerCase(it.word),
  },
  {
    name: "word in a heading",
    verdict: "ordinary",
    applies: (it) =>
      it.isInHeading &&
      (isPlain(it, it.word) ||
        it.usage.isMostlyLowerCase(it.word) ||
        (it.wordClass !== "NOUN" && !it.lexicon.mayBeName(it.word))),
  },
  {
    name: "first word",
    verdict: "ordinary",
    applies(it) {
      const { word, lexicon, usage } = it;
      if (!opensAlone(it)) return false;
      if (usage.isMostlyLowerCase(word)) return true;
      if (lexicon.mayBeName(word)) return false;
      if (usage.isOftenLowerCase(word) || !actsOrOwns(it)) return true;
      // A subject may be a surname or a brand. A dictionary that knows names can clear it by its form.
      const isInflected = fold(lexicon.baseOf(word).text) !== fold(word.text);
      if (!lexicon.language.standIns.taggerKnowsNames) return isInflected && it.nextClass === "AUX";
      return isInflected || it.wordClass !== "NOUN" || lexicon.isFormedAsTerm(word);
    },
  },
  {
    name: "in quotation marks",
    verdict: "name",
    applies: ({ before, run, usage }) =>
      /["„“«]$/u.test(before) && !(usage.isCommonPhrase(run) && run.every((word) => usage.isWidespread(word))),
  },
  {
    name: "common phrase",
    verdict: "ordinary",
    applies({ word, run, lexicon, usage }) {
      const isEverydayWord =
        usage.isMostlyLowerCase(word) && usage.isWidespread(word) && !lexicon.isIn("nameWords", word);
      return usage.isCommonPhrase(run) && (run.length > 1 || !lexicon.mayBeName(word) || isEverydayWord);
    },
  },
  {
    name: "built as a term",
    verdict: "ordinary",
    applies(it) {
      const { run, lexicon, usage, glossaries } = it;
      const isTerm = (word: Word): boolean =>
        lexicon.isTerm(word) || glossaries.some(({ terms }) => terms.has([word]) || terms.has([lexicon.baseOf(word)]));
      if (!run.every((word) => isTerm(word) || isPlain(it, word))) return false;
      const isLoneNoun =
        run.length === 1 && (it.followsArticle || (!lexicon.language.standIns.article && it.wordClass !== "ADJ"));
      return (
        run.some(isTerm) ||
        run.every((word) => lexicon.isFormedAsTerm(word) && (isLoneNoun || usage.isOftenLowerCase(word)))
      );
    },
  },
  {
    name: "name or word",
    verdict: "doubt",
    applies: (it) =>
      it.isInHeading ||
      opensAlone(it) ||
      (it.isFirst && !it.lexicon.mayBeName(it.word) && it.usage.isMostlyLowerCase(it.word)),
  },
  { name: "unexplained capital", verdict: "name", applies: () => true },
];
