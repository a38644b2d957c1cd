import { fold, wordSet } from "../words.ts";
import { singular } from "./words.ts";

const entries = (list: string): string[][] => [...wordSet(list)].map((entry) => entry.split(":"));

const IRREGULAR_PLURALS = new Map(
  entries(`
    child:children man:men woman:women foot:feet tooth:teeth mouse:mice goose:geese ox:oxen penny:pence
    criterion:criteria phenomenon:phenomena addendum:addenda memorandum:memoranda corrigendum:corrigenda
    bacterium:bacteria medium:media stratum:strata appendix:appendices matrix:matrices fungus:fungi stimulus:stimuli
    analysis:analyses basis:bases crisis:crises thesis:theses diagnosis:diagnoses hypothesis:hypotheses axis:axes
    life:lives wife:wives knife:knives half:halves calf:calves shelf:shelves leaf:leaves thief:thieves loaf:loaves
    wolf:wolves potato:potatoes tomato:tomatoes hero:heroes veto:vetoes embargo:embargoes cargo:cargoes echo:echoes
    quiz:quizzes stomach:stomachs epoch:epochs bus:buses gas:gases virus:viruses status:statuses bonus:bonuses
  `) as [string, string][],
);
const IRREGULAR_SINGULARS = new Map([...IRREGULAR_PLURALS].map(([one, many]) => [many, one]));
/** Nouns with one form, whichever number is asked for. */
const ALWAYS_SINGULAR = wordSet(`
  information software hardware equipment evidence advice legislation knowledge furniture machinery research news
  consent compensation compliance aircraft sheep fish series species means offspring staff
`);
const ALWAYS_PLURAL = wordSet(
  "data goods premises proceeds people personnel police cattle earnings customs headquarters arrears clothes damages thanks",
);

export function isPlural(written: string, lemma: string): boolean {
  if (/^[A-Z]{2,}s$/.test(written)) return true;
  const noun = fold(written);
  if (ALWAYS_SINGULAR.has(noun) || IRREGULAR_PLURALS.has(noun)) return false;
  if (ALWAYS_PLURAL.has(noun) || IRREGULAR_SINGULARS.has(noun)) return true;
  return (noun !== lemma || (noun === written && /[^i]s$/.test(noun))) && /(?:[^su]s|men)$/.test(noun);
}

export const hasOneForm = (noun: string): boolean => ALWAYS_SINGULAR.has(noun) || ALWAYS_PLURAL.has(noun);

function withS(word: string): string {
  if (/(?:[sxz]|[cs]h)$/.test(word)) return `${word}es`;
  return /(?:[^aeiou]|qu)y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

export function pluralOf(noun: string): string {
  return IRREGULAR_PLURALS.get(noun) ?? (/(?<!hu|ger|ro)man$/.test(noun) ? noun.replace(/man$/, "men") : withS(noun));
}

export function singularOf(noun: string, lemma: string): string {
  return IRREGULAR_SINGULARS.get(noun) ?? (pluralOf(lemma) === noun ? lemma : singular(noun));
}

/** A verb, its past and its participle; a form that is left out is the same as the one before it. */
const IRREGULAR_VERBS = new Map(
  entries(`
    arise:arose:arisen be:was:been bear:bore:borne beat:beat:beaten become:became:become begin:began:begun bend:bent
    bid bind:bound blow:blew:blown break:broke:broken breed:bred bring:brought broadcast build:built buy:bought cast
    catch:caught choose:chose:chosen come:came:come cost cut deal:dealt do:did:done draw:drew:drawn drink:drank:drunk
    drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt fight:fought find:found fly:flew:flown
    forbid:forbade:forbidden forget:forgot:forgotten freeze:froze:frozen get:got give:gave:given go:went:gone
    grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit hold:held hurt keep:kept know:knew:known lay:laid
    lead:led leave:left lend:lent let lie:lay:lain lose:lost make:made mean:meant meet:met pay:paid put quit read
    ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold send:sent set
    shoot:shot show:showed:shown shut sing:sang:sung sit:sat sleep:slept speak:spoke:spoken spend:spent split spread
    stand:stood steal:stole:stolen stick:stuck strike:struck swear:swore:sworn take:took:taken teach:taught tell:told
    think:thought throw:threw:thrown wear:wore:worn win:won wind:wound write:wrote:written
  `).map(([base, past = base, participle = past]) => [base!, { past: past!, participle: participle! }]),
);
const VERB_PREFIX = /^(?:under|over|with|fore|for|sub|out|off|mis|pre|re|up)/;
/** One syllable, or the stress on the last. British spelling doubles an `l` too. */
const DOUBLES =
  /^(?:[^aeiou]*|s?qu)[aeiou][bdgklmnprt]$|(?:[^i]mit|dmit|(?:re|trans|con|de|pre|in)fer|cur|quip|begin|forbid|get|regret|(?:sub|off|re)[ls]et|[^aeiou][eo]l)$/;

function beforeVowel(verb: string): string {
  return DOUBLES.test(verb) && !/.(?:[^gt]|[^r]g|.t)get$|target|budget/.test(verb) ? verb + verb.at(-1) : verb;
}

export const TENSES = ["base", "present", "past", "participle", "gerund"] as const;
export type Tense = (typeof TENSES)[number];

/** The third person, where the tense has persons. */
export function conjugate(verb: string, tense: Tense, plural: boolean): string {
  if (tense === "base") return verb;
  if (verb === "be" && tense === "present") return plural ? "are" : "is";
  if (verb === "be" && tense === "past") return plural ? "were" : "was";
  if (tense === "present")
    return plural ? verb : verb === "have" ? "has" : /[dg]o$/.test(verb) ? `${verb}es` : withS(verb);
  if (tense === "gerund")
    return `${beforeVowel(verb)
      .replace(/ie$/, "y")
      .replace(/(?<=.[^eoy])e$/, "")}ing`;
  const prefix = IRREGULAR_VERBS.has(verb) ? "" : (VERB_PREFIX.exec(verb)?.[0] ?? "");
  const irregular = IRREGULAR_VERBS.get(verb.slice(prefix.length));
  if (irregular) return prefix + irregular[tense];
  return `${beforeVowel(verb)
    .replace(/e$/, "")
    .replace(/(?<=[^aeiou])y$/, verb.endsWith("e") ? "y" : "i")}ed`;
}
