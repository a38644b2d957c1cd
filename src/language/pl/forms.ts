// Tells a phrase's case, number and gender by scoring every combination that its words allow. The weights were adjusted
// on the treebanks' development files (bench/chunks.ts).
import type { Chunk } from "../phrases.ts";
import type { Form } from "../syntax.ts";
import { fold, wordSet } from "../words.ts";
import { CONJUNCTIONS, isNumeral, isParticiple, type Parse } from "./chunks.ts";
import { type Reading, weightInCase } from "./readings.ts";
import { isModifier, isNoun } from "./tagger.ts";
import { government } from "./words.ts";

/** One value of each feature that the words of a phrase agree in, under Morfologik's names. */
export interface Agreement {
  readonly case: string;
  readonly number: string;
  readonly gender: string;
}

export interface PhraseForm extends Agreement {
  readonly reading: Reading;
}

export function allows(reading: Reading, wanted: Agreement): boolean {
  // Numerals are listed under fewer genders than nouns are.
  const gender = isNumeral(reading) ? wanted.gender.replace(/^(?:n1|p[23])$/, "n2").replace("p1", "m1") : wanted.gender;
  return (
    reading.cases.includes(wanted.case) && reading.numbers.includes(wanted.number) && reading.genders.includes(gender)
  );
}

export const numberName = (number: string): "singular" | "plural" => (number === "pl" ? "plural" : "singular");
export const toForm = (own: Agreement): Form => ({
  case: own.case,
  number: numberName(own.number),
  gender: own.gender,
});

export const isVerb = ({ wordClass }: Reading): boolean => wordClass === "VERB" || wordClass === "AUX";
const isPersonal = (reading: Reading | undefined): reading is Reading =>
  !!reading && isVerb(reading) && reading.numbers.length > 0;

/** Verbs after which a noun is not in the accusative. */
const OBJECT_CASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    gen: `dotyczyć wymagać dokonać dokonywać udzielić udzielać żądać zażądać używać użyć przestrzegać dochodzić domagać
      potrzebować szukać unikać uniknąć zabraniać zakazywać oczekiwać dopełnić dotrzymać odmówić zrzec brakować`,
    nom: "istnieć występować wystąpić następować nastąpić obowiązywać powstać powstawać wynikać pozostawać trwać wchodzić",
    dat: "towarzyszyć podlegać ulegać ulec przysługiwać odpowiadać zapobiegać zapobiec służyć pomagać pomóc zagrażać sprzyjać",
    inst: "być zostać stać stawać dysponować zarządzać kierować skutkować posługiwać zajmować objąć",
  }).flatMap(([name, verbs]) => [...wordSet(verbs)].map((verb) => [verb, name] as const)),
);

type Weights = Readonly<Record<string, number>>;

/** `w`, `na`, `o` and `po` take either case; words with one form for both are rare, so these only break ties. */
const PREPOSITION_WEIGHTS: Readonly<Record<string, Weights>> = {
  w: { loc: 6, acc: 4 },
  po: { loc: 6, acc: 4 },
  na: { loc: 5.5, acc: 5 },
  o: { loc: 5.5, acc: 5 },
  za: { acc: 6, inst: 5, gen: 3 },
};

function verbBefore({ tokens, chosen }: Parse, index: number): number {
  for (let at = index - 1; at >= 0 && !/^[,;:]$/.test(tokens[at]!.text); at--) {
    if (chosen[at] && (isVerb(chosen[at]!) || chosen[at]!.category === "pact")) return at;
  }
  return -1;
}

/** How well each case suits the place where a phrase starts. */
export function caseWeights(sentence: Parse, first: number, earlier: readonly Agreement[]): Weights {
  const { tokens, chosen } = sentence;
  let at = first - 1;
  while (/^["„“(]$/.test(tokens[at]?.text ?? "")) at--;
  const before = chosen[at];
  const word = fold(tokens[at]?.text ?? "");
  if (before?.wordClass === "ADP") {
    const cases = government.get(before.lemma) ?? sentence.options[at]!.flatMap((one) => one.cases);
    return PREPOSITION_WEIGHTS[before.lemma] ?? Object.fromEntries(cases.map((one) => [one, 6]));
  }
  const weights: Record<string, number> = { loc: -1.5 };
  const add = (name: string, weight: number): void => {
    weights[name] = (weights[name] ?? 0) + weight;
  };
  const previous = earlier.at(-1);
  const afterNominal = (index: number): boolean =>
    !!chosen[index] && (isNoun(chosen[index]!) || isModifier(chosen[index]!));
  if (previous && (CONJUNCTIONS.has(word) || word === ",") && afterNominal(at - 1)) {
    add(previous.case, (word === "," ? 0.8 : 1.8) + (previous.case === "loc" ? 2 : 0));
    for (const other of earlier.slice(-3, -1)) add(other.case, other.case === "loc" ? 1.5 : 0.3);
  } else if (tokens[at]?.kind === "number" ? at > 0 : afterNominal(at) && !isParticiple(before!)) add("gen", 2.2);

  const verbAt = verbBefore(sentence, first);
  const verb = chosen[verbAt];
  if (!verb) add("nom", 1);
  else {
    const isNegated = [1, 2].some((back) => fold(tokens[verbAt - back]?.text ?? "") === "nie");
    const isReflexive = [-1, 1].some((step) => tokens[verbAt + step]?.text === "się");
    const hasSubject = !isPersonal(verb) || !verb.tag.includes(":ter") || earlier.some((one) => one.case === "nom");
    const isIntransitive = verb.wordClass === "AUX" || (isReflexive && !verb.tag.includes(":fin:sg:ter"));
    const object = OBJECT_CASES.get(verb.lemma);
    if (object) add(object, 1.5);
    else if (!isIntransitive) add(isNegated ? "gen" : "acc", 1.2);
    if (!hasSubject) add("nom", object || isIntransitive ? 1 : 0.6);
  }
  return weights;
}

/** Nouns that the dictionary lists as persons too. */
const THINGS = wordSet("typ powód organ podmiot model status anonim numer świat środek dzień kurs");

/** Many a noun is listed under several genders that decline differently: `dyrektor` is also an invariable feminine. */
function genderPenalty({ lemma }: Reading, gender: string): number {
  if (gender === "m1") return THINGS.has(lemma) ? 0.1 : 0;
  if (gender === "m3") return 0.05;
  return gender === "m2" || /[^aeio]$/.test(lemma) ? 0.1 : 0;
}

/** Whether a numeral puts its noun in the genitive where the phrase is nominative or accusative: `5 umów`. */
export function governsGenitive(digits: string, gender: string): boolean {
  return digits !== "1" && (gender === "m1" || !/(?<!1)[234]$/.test(digits));
}

/**
 * The likeliest form of a phrase. `earlier` holds the forms of the phrases before it in the sentence, and is left out
 * for a phrase that stands alone.
 */
export function likeliestForm(
  sentence: Parse,
  { first, head, last }: Chunk,
  earlier?: readonly Agreement[],
  canHead: (reading: Reading) => boolean = isNoun,
): PhraseForm | undefined {
  const { tokens, options, chosen } = sentence;
  const weights = earlier ? caseWeights(sentence, first, earlier) : { nom: 0.15, loc: 0.7 };
  const others = options
    .slice(first, last + 1)
    .filter((own, at) => first + at !== head && own.some((one) => isModifier(one) || isNumeral(one)));
  const isCounted = tokens
    .slice(first, head)
    .some((token, at) => token.kind === "number" || options[first + at]!.some(isNumeral));
  const verb =
    earlier && !earlier.some((one) => one.case === "nom") ? chosen.slice(last + 1).find(isPersonal) : undefined;
  let best: PhraseForm | undefined;
  let bestWeight = -Infinity;
  for (const reading of options[head]!.filter(canHead)) {
    for (const gender of reading.genders) {
      for (const number of reading.numbers) {
        for (const own of reading.cases) {
          const mayBeGoverned = isCounted && own === "gen" && number === "pl";
          for (const name of mayBeGoverned ? [own, "nom", "acc"] : [own]) {
            const fits = (one: Reading): boolean =>
              isNumeral(one)
                ? allows(one, { case: name, number, gender })
                : isModifier(one) && allows(one, { case: own, number, gender });
            const disagreesWithVerb = name === "nom" && verb && !isCounted && !verb.numbers.includes(number);
            const weight =
              weightInCase(reading, name) +
              ((weights as Weights)[name] ?? 0) +
              4 * others.filter((readings) => readings.some(fits)).length +
              (reading.lemma === chosen[head]?.lemma ? 1 : 0) +
              (reading.isName === chosen[head]?.isName ? 0.5 : 0) +
              (isCounted && number === "pl" ? 0.4 : 0) -
              (number === "pl" && !isNoun(reading) ? 0.3 : 0) -
              (isNoun(reading) ? genderPenalty(reading, gender) : 0) -
              (disagreesWithVerb ? 1 : 0);
            if (weight > bestWeight) [best, bestWeight] = [{ reading, case: name, number, gender }, weight];
          }
        }
      }
    }
  }
  return best;
}

/** `tense` is Morfologik's category, such as `fin`, `praet` or `inf`. */
export function verbForm({ category, numbers, genders, tag }: Reading): Form {
  const person = /:(pri|sec|ter)\b/.exec(tag)?.[1];
  return {
    tense: category,
    ...(numbers[0] && { number: numberName(numbers[0]) }),
    ...(genders[0] && { gender: genders[0] }),
    ...(person && { person }),
  };
}
