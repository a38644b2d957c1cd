// Polish names of persons, places and streets, in all their cases. An inflected name is read by generate and test:
// nominatives are proposed, and those are kept whose paradigms have the words that were seen, all in one case.

import { capitalised, inCaseOf, isAllCapitals } from "../../model/letter-case.ts";
import { type Span, textAt } from "../../model/segment.ts";
import { cachedByWord } from "../../util/cache.ts";
import { POLISH_NAMES, sexOfGivenName } from "../given-names.ts";
import {
  type Name,
  type NameGrammar,
  type NameKind,
  type Sex,
  spellingsOf,
  type Wording,
  wholeWords,
} from "../names.ts";
import { wordSet } from "../words.ts";
import type { Parse } from "./chunks.ts";
import { CASES, createDeclension, type Dictionary } from "./declension.ts";
import { allows, caseWeights } from "./forms.ts";
import type { Reading } from "./readings.ts";
import { agree, isModifier, isNoun } from "./tagger.ts";

type Found = Name & Wording & { readonly cases: readonly string[] };

const WORD = /\p{Lu}[\p{L}'’]*/gu;
const GENDERS = { male: "m1", female: "f" } as const;

/** The cases that each form of `pan` and `pani` can be. */
const TITLE_CASES: Readonly<Record<string, string>> = {
  ...{ pan: "nom", pana: "gen acc", panu: "dat loc", panem: "inst" },
  ...{ pani: "nom gen dat loc", panią: "acc inst" },
};
/** What may stand between a name and the word that governs it. */
const LEADING = /(?:(?<!\p{L})(pan(?:a|u|em|i|ią)?|p\.|dr|mec\.|adw\.|ul\.|al\.|pl\.|os\.)\s+)+$/iu;

const PERSON_AND = /\p{Lu}\p{Ll}+ \p{Lu}[\p{L}-]+ (?:i|oraz|lub) $/u;
/** What stands before a couple's surname, and that surname's plural endings with their singular. */
const BEFORE_COUPLE = /(?:\p{Lu}\p{Ll}+ i|[Pp]aństw\p{L}+|[Mm]ałżonk(?:owie|ów|om|ami)) $/u;
const COUPLE_ENDINGS = [
  [/(?<=s|c|dz)(?:cy|kich|kimi)$/, "ki"],
  [/(?:owie|ów|ami)$/, ""],
] as const;
/** Coined names of firms end so, and decline as nouns do: `Budimexu`. */
const COINED = /(?<=ex|bud|pol|met|trans|tech|med|[Bb]ank)(?:u|owi|i?em)(?= )/;

/** Islands, and some neighbours, are `na` where other places are `w` and `do`. */
const TAKES_NA = wordSet("Węgry Słowacja Ukraina Litwa Łotwa Białoruś Cypr Malta Islandia Tajwan Kuba Filipiny");
/** Towns that share their oblique forms with a smaller place: `w Ostrowie` is in Ostrów, and not in Ostrowo. */
const TOWNS =
  `Bielsko,Bielsk Podlaski,Ostrów Wielkopolski,Ostrów,Gorzów Wielkopolski,Piotrków Trybunalski,Tomaszów Mazowiecki,
  Tarnów,Chorzów,Pruszków,Bełchatów,Głogów,Żyrardów,Augustów,Chrzanów,Legionowo,Wejherowo,Piaseczno,Jaworzno,Gniezno,Leszno,
  Krosno,Kutno,Radomsko,Opole,Zabrze,Sopot,Koszalin,Konin,Lubin,Mielec,Chełm,Kalisz,Olsztyn,Cieszyn`.split(/,\s*/);
/** Both halves decline, or the locative is an old one. */
const IRREGULAR = [
  "Białystok Białegostoku Białemustokowi Białystok Białymstokiem Białymstoku",
  "Krasnystaw Krasnegostawu Krasnemustawowi Krasnystaw Krasnymstawem Krasnymstawie",
  "Włochy Włoch Włochom Włochy Włochami Włoszech",
  "Niemcy Niemiec Niemcom Niemcy Niemcami Niemczech",
].map((forms) => forms.split(" "));
/** Streets that are named after a woman, in the genitive. They look like adjectives. */
const AFTER_A_WOMAN = wordSet(
  "Konopnickiej Orzeszkowej Skłodowskiej Zapolskiej Nałkowskiej Dąbrowskiej Modrzejewskiej",
);
/** A street's adjective in the nominative, and in an oblique case: `ulica`, `aleje` and `plac`. */
const STREET_ENDINGS = [
  [/(?<=[kg])a$/, "a", "iej"],
  [/a$/, "a", "ej"],
  [/skie$/, "skie", "skich"],
  [/(?<=[sc]|dz)ki$/, "ki", "kim"],
] as const;

export function createNames(
  dictionary: Dictionary,
  parsed: (sentence: string) => Parse,
): Pick<NameGrammar, "read" | "find" | "write" | "beforePlace"> {
  const { readings, generate } = dictionary;
  const { paradigm, nominatives } = createDeclension(dictionary);

  /** How well the words before a place suit each case. */
  function weightsAt(sentence: string, { start }: Span, kind: NameKind): Record<string, number> {
    // The second of two persons is in the case of the first.
    const partner = kind === "person" ? PERSON_AND.exec(sentence.slice(0, start))?.index : undefined;
    if (partner) return weightsAt(sentence, { start: partner, end: start }, kind);
    const lead = LEADING.exec(sentence.slice(0, start));
    const parse = parsed(sentence);
    const first = parse.tokens.findIndex((token) => token.end > (lead?.index ?? start));
    const before = sentence.slice(0, lead?.index ?? start);
    const weights: Record<string, number> = { ...caseWeights(parse, first, []) };
    if (/(?<!\p{L})ze? $/iu.test(before))
      Object.assign(weights, kind === "place" ? { gen: 6, inst: 0 } : { gen: 0, inst: 6 });
    if (/(?<!\p{L})(?:we?|na) $/iu.test(before) && kind !== "person") weights.loc = 9;
    if (/między .* a $|między:? $/i.test(before)) weights.inst = 9;
    for (const name of TITLE_CASES[lead?.[1]?.toLowerCase() ?? ""]?.split(" ") ?? [])
      weights[name] = (weights[name] ?? 0) + 9;
    return weights;
  }

  /** The cases that the sentence leaves open, the likeliest first. After a noun, a person may still be in the dative. */
  function narrowed(cases: readonly string[], weights: Record<string, number>, kind: NameKind): string[] {
    const weight = (name: string): number => weights[name] ?? 0;
    const best = Math.max(...cases.map(weight));
    // A man's genitive is also his accusative, and a verb or a noun just before the name tells which it is.
    const margin = kind !== "person" ? 2 : cases.join() === "gen,acc" ? 1.1 : 4;
    return cases.filter((name) => best - weight(name) < margin).sort((a, b) => weight(b) - weight(a));
  }

  /** The best nominatives of a person's words, for each sex and case. */
  const personTrials = cachedByWord((text) => {
    const words = text.match(WORD) ?? [];
    return (["male", "female"] as const).flatMap((sex) =>
      CASES.map((name, at) => {
        const best = words.map((word, index) => {
          const isGiven = index === 0 && words.length > 1;
          const fitting = nominatives(word).flatMap((nominative) => {
            const { forms, isKnown } = paradigm(nominative, GENDERS[sex]);
            const asGiven = sexOfGivenName(nominative);
            const given = isGiven && asGiven ? (asGiven === sex ? 4 + Number(POLISH_NAMES.has(nominative)) : -4) : 0;
            const isListed = readings(nominative).some(
              ({ isName, lemma }) => isName && lemma === nominative.toLowerCase(),
            );
            // Any word at all could be a woman's name that does not change.
            const isIdle =
              sex === "female" &&
              !nominative.endsWith("a") &&
              (isGiven || /(?:[yięą]|[icz]e|ej|ego|emu|owi|em)$/.test(word));
            const score = given + (isIdle ? -2 : Number(isKnown) + Number(isListed));
            const isRead = readings(word).some(
              (one) =>
                one.isName &&
                one.lemma === nominative.toLowerCase() &&
                allows(one, { case: name, number: "sg", gender: GENDERS[sex] }),
            );
            if (isRead) return [{ nominative, score: given + 2, isKnown: true }];
            return forms[at] === word ? [{ nominative, score, isKnown: isKnown || nominative === word }] : [];
          });
          // A foreign name is often left as it is.
          return fitting.sort((a, b) => b.score - a.score)[0] ?? { nominative: word, score: -4, isKnown: false };
        });
        return { sex, name, best, score: best.reduce((sum, one) => sum + one.score, 0) };
      }),
    );
  }, 1_000);

  function readPerson(text: string, weights: Record<string, number>, titled?: "male" | "female"): Found {
    const trials = personTrials(text).filter(({ sex }) => sex === (titled ?? sex));
    const total = (trial: (typeof trials)[number]): number => trial.score + (weights[trial.name] ?? 0) / 3;
    const [winner] = trials.toSorted((a, b) => total(b) - total(a));
    const { sex, best, score } = winner!;
    const spelt = (trial: (typeof trials)[number]): string => trial.best.map(({ nominative }) => nominative).join();
    const equals = trials.filter((trial) => trial.score >= score);
    let index = 0;
    return {
      text: text.replace(WORD, () => best[index++]!.nominative),
      kind: "person",
      sex: score > best.length && equals.every((trial) => trial.sex === sex) ? sex : undefined,
      cases: equals.filter((trial) => trial.sex === sex && spelt(trial) === spelt(winner!)).map(({ name }) => name),
      isGuess: best.some(({ isKnown }) => !isKnown) || equals.some((trial) => spelt(trial) !== spelt(winner!)),
    };
  }

  /** One part of a place's name, such as `Zielona Góra`, from one case into another. Undefined where it is not in the first. */
  function partInCase(part: string, from: string, to: string): Wording | undefined {
    const words = part.split(" ");
    // `Poznań` is also a form of an ordinary noun.
    const isListed = words.length === 1 && readings(part).some(({ isName }) => isName);
    const options = words.map((word) =>
      readings(word).filter(
        (one) =>
          (isListed ? one.isName : isNoun(one) || isModifier(one)) &&
          one.cases.includes(from) &&
          one.category !== "depr",
      ),
    );
    const trials = options.flat().flatMap((head) =>
      head.genders.flatMap((gender) =>
        head.numbers.map((number) => {
          const fitting = options.map((own) => {
            const allowed = own.filter((one) => allows(one, { case: from, number, gender }));
            return allowed.includes(head) ? head : (allowed.find(isModifier) ?? allowed[0]);
          });
          // Towns have one number only, and are not persons.
          const isOdd = (number === "pl") !== gender.startsWith("p") || /^m[12]|p1/.test(gender);
          const score =
            4 * fitting.filter(Boolean).length + Number(head.isName) + Number(isNoun(head)) - 1.5 * Number(isOdd);
          return { number, gender, fitting, score, isOdd };
        }),
      ),
    );
    const top = Math.max(...trials.map(({ score }) => score));
    const results = trials
      .filter(({ score, fitting }) => score === top && fitting[0])
      .map(({ fitting, isOdd, ...agreement }): Wording => {
        const made = words.map((word, at) => {
          const reading = fitting[at];
          if (!reading || from === to) return word;
          const found = generate(word.toLowerCase(), reading).find((one) =>
            allows(one.reading, { ...agreement, case: to }),
          );
          return found && capitalised(found.word);
        });
        const isGuess = made.includes(undefined) || fitting.includes(undefined) || (isOdd && words.length === 1);
        return { text: made.map((word, at) => word ?? words[at]).join(" "), isGuess };
      });
    const [first] = results;
    const town = results.find(({ text }) => TOWNS.includes(text));
    return town ?? (first && { ...first, isGuess: first.isGuess || results.some(({ text }) => text !== first.text) });
  }

  function unlistedInCase(word: string, from: string, to: string): Wording | undefined {
    const [source, target] = [from, to].map((name) => CASES.indexOf(name)) as [number, number];
    const nominative =
      from === "nom" ? word : nominatives(word).find((one) => paradigm(one, "m3").forms[source] === word);
    return nominative ? { text: paradigm(nominative, "m3").forms[target]!, isGuess: from !== to } : undefined;
  }

  /** Each part declines by itself: `Bielsku-Białej`. What follows `nad` stays. */
  function placeInCase(text: string, from: string, to: string): Wording | undefined {
    const irregular = IRREGULAR.find((forms) => forms[CASES.indexOf(from)] === text);
    if (irregular) return { text: irregular[CASES.indexOf(to)]! };
    const [name = "", ...rest] = text.split(/(?= (?:nad|pod|am|upon) )/);
    const parts = name.split(/(\s*[-–—]\s*| i |(?<=^m\.st\.) )/).map((part, at) => {
      if (at % 2 === 1 || /^\p{Ll}/u.test(part)) return { text: part };
      const isListed = part.split(" ").every((word) => readings(word).length > 0);
      if (isListed) return partInCase(part, from, to) ?? (at > 0 ? { text: part } : undefined);
      return part.includes(" ") ? { text: part, isGuess: true } : unlistedInCase(part, from, to);
    });
    if (!parts.every((part) => part !== undefined)) return undefined;
    return {
      text: [...parts.map((part) => part.text), ...rest].join(""),
      isGuess: parts.some((part: Wording) => part.isGuess),
    };
  }

  /** A place's nominative, for each case that its words could be in. */
  const placeTrials = cachedByWord(
    (text) => new Map(CASES.map((name) => [name, placeInCase(text, name, "nom")])),
    1_000,
  );

  function readPlace(text: string, weights: Record<string, number>): Found {
    const trials = placeTrials(text);
    const known = CASES.filter((name) => trials.get(name) && !trials.get(name)!.isGuess);
    const isOpen = known.length > 0 && known.every((name) => name !== "nom" || Math.max(...Object.values(weights)) < 3);
    const cases = narrowed(isOpen ? known : CASES.filter((name) => trials.get(name)), weights, "place");
    const best = trials.get(cases[0] ?? "");
    const isGuess = !best || best.isGuess || cases.some((name) => trials.get(name)!.text !== best.text);
    return { text: best?.text ?? text, kind: "place", cases, isGuess };
  }

  const isAdjective = (word: string): boolean =>
    /(?:sk|ck|dzk|ow)(?:a|ie?)$/.test(word) ||
    readings(word).some((one) => isModifier(one) && one.cases.includes("nom"));

  function obliqueStreet(text: string): string {
    const [pattern, , oblique = ""] = STREET_ENDINGS.find(([ending]) => ending.test(text)) ?? [];
    const words = text.split(" ");
    return pattern && words.every(isAdjective) ? words.map((word) => word.replace(pattern, oblique)).join(" ") : text;
  }

  function readStreet(text: string): Found {
    const nominative = STREET_ENDINGS.map(([, ending, oblique]) =>
      text.replace(new RegExp(`${oblique}(?= |$)`, "g"), ending),
    ).find((one) => one !== text && obliqueStreet(one) === text && !AFTER_A_WOMAN.has(text));
    return { text: nominative ?? text, kind: "street", cases: [], isGuess: !nominative && /^\S+ej$/.test(text) };
  }

  /** A registered name seldom declines. Where it does, only its first words and its legal form are put back. */
  function readCompany(text: string, isGoverned: boolean): Found {
    const plain = text
      .replace(COINED, "")
      .replace(/(?<=[Ss]pół)(?:k[ięą]|ce)(?= )/, "ka")
      .replace(/(?<=[Ss]półka \p{L}+[nw])(?:ej|ą)$/u, "a");
    const words = /^(?:\p{Lu}\p{Ll}+ ){1,4}/u.exec(plain)?.[0].trim().split(" ") ?? [];
    const nominalReadings = (word = ""): Reading[] =>
      readings(word).filter((one) => (isNoun(one) || isModifier(one)) && one.cases.some((name) => name !== "voc"));
    // Foreign words may stand before the one that declines: `Getin Noble Banku`.
    const at = Math.max(
      0,
      words.findIndex((word) => nominalReadings(word).some(({ isName }) => !isName)),
    );
    const first = words[at] ?? "";
    const own = nominalReadings(first);
    // `Biura` is also a nominative plural, but not before `Rachunkowego`.
    const next = nominalReadings(words[at + 1]);
    const isOblique =
      next.every(({ cases }) => !cases.includes("nom")) &&
      next.some((one) => isModifier(one) && own.some((noun) => agree(one, noun)));
    const nominatives = own.filter(({ cases }) => cases.includes("nom"));
    if (own.length === 0 || (nominatives.length > 0 && !isOblique)) {
      const mayBeSingular =
        isGoverned &&
        nominatives.every(({ numbers }) => !numbers.includes("sg")) &&
        own.some(({ numbers }) => numbers.includes("sg"));
      const isGuess = mayBeSingular || COINED.test(text) || (own.length === 0 && /(?:owi|em)$/.test(first));
      return { text: plain, kind: "company", cases: [], isGuess };
    }
    const phrases = (nominalReadings(words[at + 2]).some(isModifier) ? [3, 2, 1] : [2, 1]).flatMap((length) =>
      CASES.flatMap((name) => {
        const part = words.slice(at, at + length).join(" ");
        const found = partInCase(part, name, "nom");
        return found && !found.isGuess ? plain.replace(part, found.text) : [];
      }),
    );
    const noun = own.find(isNoun);
    const guess = phrases[0] ?? (noun ? plain.replace(first, capitalised(noun.lemma)) : plain);
    return { text: guess, kind: "company", cases: [], isGuess: true };
  }

  const isMansName = (text: string): boolean =>
    text.includes(" ") && readings(text.split(" ")[0]!).some(({ isName, genders }) => isName && genders.includes("m1"));

  function inCase({ text, kind, sex }: Name, name: string): Wording {
    if (name === "nom" || kind === "company") return { text };
    if (kind === "street") return { text: obliqueStreet(text) };
    if (kind !== "person") return placeInCase(text, "nom", name) ?? { text, isGuess: true };
    const gender = GENDERS[sex as Exclude<Sex, "neuter">];
    if (!gender) {
      const likely = /^\S+a |[sc]ka$/.test(text)
        ? "female"
        : /[sc]ki$/.test(text) || isMansName(text)
          ? "male"
          : undefined;
      return { text: likely ? inCase({ text, kind, sex: likely }, name).text : text, isGuess: true };
    }
    const at = CASES.indexOf(name);
    return {
      text: text.replace(WORD, (word) => paradigm(word, gender).forms[at]!),
      isGuess: (text.match(WORD) ?? []).some((word) => !paradigm(word, gender).isKnown),
    };
  }

  const formsOf = cachedByWord((key): string[] => {
    const name: Name = JSON.parse(key);
    return CASES.map((one) => inCase(name, one).text);
  }, 5_000);

  return {
    beforePlace: /(?<!\p{L})(?:we?|do|dla|ze?|na) $/iu,

    read(sentence, place, kind) {
      const text = textAt(sentence, place);
      if (kind === "company") return readCompany(text, /\p{L} $/u.test(sentence.slice(0, place.start)));
      if (kind === "street") return readStreet(text);
      if (kind === "other" || isAllCapitals(text)) return { text, kind, cases: [], isGuess: kind !== "other" };
      const weights = weightsAt(sentence, place, kind);
      if (kind === "place") return readPlace(text, weights);
      const plural =
        BEFORE_COUPLE.test(sentence.slice(0, place.start)) && COUPLE_ENDINGS.find(([ending]) => ending.test(text));
      if (plural) {
        const words = text.replace(plural[0], plural[1]).split(" ");
        const given = words.length > 1 ? [readPerson(words.slice(0, -1).join(" "), weights).text] : [];
        return { text: [...given, words.at(-1)].join(" "), kind, cases: [], isGuess: plural[1] === "" };
      }
      const title = /(?<!\p{L})pan(i|ią|a|u|em)? $/iu.exec(sentence.slice(0, place.start));
      const person = readPerson(text, weights, title ? (title[1]?.startsWith("i") ? "female" : "male") : undefined);
      return { ...person, cases: narrowed(person.cases, weights, kind) };
    },

    find(sentence, { text, kind, sex }) {
      const sexes = kind === "person" && !sex ? (["male", "female"] as const) : [sex];
      const paradigms = sexes.map((one) => formsOf(JSON.stringify({ text, kind, sex: one })));
      const forms = [...new Set(paradigms.flat())].sort((a, b) => b.length - a.length);
      return wholeWords(sentence, forms.map(spellingsOf).join("|")).map(({ start, end }) => {
        const found = sentence.slice(start, end);
        const isForm = (form: string): boolean => new RegExp(`^${spellingsOf(form)}$`, "u").test(found);
        const cases = CASES.filter((_, at) => paradigms.some((one) => isForm(one[at]!)));
        return { start, end, cases: narrowed(cases, weightsAt(sentence, { start, end }, kind), kind) };
      });
    },

    write(name, sentence, { start, end, cases }, old) {
      const preposition = /(?<!\p{L})(?:we?|do|na) $/iu.exec(sentence.slice(0, start));
      const [was, needsNa] = [preposition?.[0].toLowerCase(), TAKES_NA.has(name.text)];
      if (preposition && name.kind === "place" && needsNa !== TAKES_NA.has(old.text) && needsNa !== (was === "na ")) {
        const isMotion = was === "do " || (was === "na " && cases[0] !== "loc");
        const { text, isGuess } = inCase(name, isMotion ? (needsNa ? "acc" : "gen") : "loc");
        const word = needsNa ? "na" : isMotion ? "do" : /^[WF][^aeiouyęąó]/.test(text) ? "we" : "w";
        return { start: preposition.index, end, text: `${inCaseOf(preposition[0], word)} ${text}`, isGuess };
      }
      // A brand is left as it is where the translator left the old one so.
      if (name.kind === "other" && sentence.slice(start, end) === old.text) return { start, end, text: name.text };
      const forms = (cases.length > 0 ? cases : ["nom"]).map((one) => inCase(name, one));
      const [{ text, isGuess }] = forms as [Wording];
      return { start, end, text, isGuess: isGuess || forms.some((form) => form.text !== text) };
    },
  };
}
