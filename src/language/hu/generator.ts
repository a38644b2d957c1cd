// Generate and test: tries every suffix with the wanted features on every stem of a word, and keeps what the analyser
// reads back as that form. Vowel harmony and linking vowels are thus the dictionary's, for compounds too.

import { capitalised } from "../../model/letter-case.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { HungarianDictionary } from "./hunspell.ts";
import { type Affix, type AffixList, OPTIONS } from "./hunspell-files.ts";
import { fieldsOf, type Reading, readingOf } from "./readings.ts";

/** The form of a word that has these features, such as `PLUR` and `DAT`, in the dictionary's order. */
export type Generator = (
  word: Pick<Reading, "lemma" | "wordClass" | "isName">,
  features: readonly string[],
) => string | undefined;

/** Suffixes that make a stem for further endings, each with what it means when none follows. */
const STEM_MAKING: Readonly<Record<string, string>> = {
  hAt_MODAL_vrb: "hAt_MODAL_vrb PRES_INDIC_INDEF_SG_3",
  bb_COMPARATIVE_adj: "bb_COMPARATIVE_adj",
};

/** The standard suffixes that give just these features, and make no new word. */
function suffixesFor(features: string, suffixes: AffixList): Affix[] {
  const [last = ""] = features.split(" ").slice(-1);
  const givesThem = (text: string): boolean => {
    if (!text.includes(last)) return false;
    const fields = fieldsOf(text);
    if (fields.suffixes.some(({ makesWord }) => makesWord)) return false;
    return [...fields.suffixes.map(({ name }) => name), ...fields.terminals].join(" ") === features;
  };
  return suffixes.withFields(givesThem).filter(({ options }) => !(options & OPTIONS.SUBSTANDARD));
}

export function createGenerator({ lexicon, analyse }: HungarianDictionary): Generator {
  const rules = cachedByWord((features) => suffixesFor(features, lexicon().suffixes), 1000);
  const suffixed = (stems: readonly string[], features: string): string[] =>
    stems.flatMap((stem) =>
      rules(features)
        .filter(({ condition, strip }) => stem.endsWith(strip) && condition.test(stem))
        .map(({ strip, append }) => stem.slice(0, stem.length - strip.length) + append),
    );

  /** `ló` has the stem `lovak` too, and `versenyló` has `versenylovak`. */
  const irregularStems = (lemma: string): string[] =>
    analyse(lemma).flatMap(({ root, suffixes }) => {
      if (suffixes.length > 0 || !lemma.toLowerCase().endsWith(root.word.toLowerCase())) return [];
      return fieldsOf(root.fields).allomorphs.map((form) => lemma.slice(0, -root.word.length) + form);
    });

  const generate = cachedByWord((key): string | false => {
    const [spelt, wordClass, ...features] = key.split(" ") as [string, string, ...string[]];
    const lemma = spelt.toLowerCase();
    const wanted = features.join(" ");
    const irregular = irregularStems(spelt);
    // Of two forms the first is taken: `nevet`, but `néven`.
    const stems = [...new Set(/^(?:ACC|PLUR|POSS_)/.test(wanted) ? [...irregular, spelt] : [spelt, ...irregular])];
    const extended = STEM_MAKING[features[0] ?? ""];
    const candidates = new Set([...stems, ...suffixed(stems, wanted)]);
    if (extended) {
      for (const form of suffixed([...stems, ...suffixed(stems, extended)], features.slice(1).join(" ")))
        candidates.add(form);
    }
    let best: string | false = false;
    let bestPenalty = Infinity;
    for (const form of candidates) {
      for (const analysis of analyse(form)) {
        const reading = readingOf(form.toLowerCase(), analysis);
        if (reading.lemma !== lemma || reading.features.join(" ") !== wanted) continue;
        if (analysis.options & OPTIONS.SUBSTANDARD && !form.includes("-")) continue;
        // `befektetőek` is allowed for the participle, but the noun is `befektetők`.
        const hasLinkingVowel = /^[óő][ae]k/.test(form.slice(lemma.length - 1));
        // Homonyms differ in their endings, and a listed word knows better than its parts.
        const penalty =
          (reading.wordClass === wordClass ? 0 : 4) +
          (reading.isCompound ? 2 : 0) +
          0.5 * reading.derivations.length +
          (hasLinkingVowel ? 8 : 0);
        if (penalty < bestPenalty) [best, bestPenalty] = [form, penalty];
      }
    }
    return best;
  }, 20_000);

  return ({ lemma, wordClass, isName }, features) => {
    const spellings = isName ? [capitalised(lemma), lemma.toUpperCase()] : [lemma];
    return spellings.map((spelt) => generate([spelt, wordClass, ...features].join(" "))).find(Boolean) || undefined;
  };
}
