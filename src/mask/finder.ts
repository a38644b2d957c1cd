import type { Analyzer } from "../entities/analyzer.ts";
import { cleanText } from "../model/clean-text.ts";
import type { Entity } from "../model/entity.ts";
import { type Documents, documentsWith, Usage } from "./collection.ts";
import { findDetails } from "./details.ts";
import { Glossary } from "./glossary.ts";
import { type Lexicon, spanOf } from "./lexicon.ts";
import { findNames } from "./names.ts";
import { after, before, joined, liesWithin, overlaps, type Secret, spansOf } from "./secret.ts";

/** The secrets of each text, in order, with offsets into its clean form. */
export function findSecrets(
  texts: ReadonlySet<string>,
  collection: Documents,
  analyzer: Analyzer,
  lexicon: Lexicon,
): Map<string, Secret[]> {
  const usage = new Usage(texts, collection, lexicon);
  const documents = documentsWith(texts, collection);
  const glossaries: Glossary[] = [];
  const glossaryOf = (document: number): Glossary => {
    glossaries[document] ??= new Glossary(
      [...new Set(collection.documents.at(document))].map((wording) => plain(collection.texts[wording]!)),
      analyzer,
      lexicon,
    );
    return glossaries[document];
  };
  const readings = [...texts].map((original) => {
    const text = plain(original);
    const words = lexicon.wordsOf(text);
    const entities = entitiesOf(text, analyzer);
    const details = findDetails(text, words, entities, lexicon);
    const evidence = { analyzer, lexicon, usage, glossaries: [...documents.get(original)!].map(glossaryOf) };
    const names = (known: readonly Secret[]): Secret[] =>
      findNames({ text, words, entities, details }, known, evidence);
    return { original, text, entities, words, details, names, own: names([]), glossaries: evidence.glossaries };
  });

  // A word that one sentence shows to be a name is a name throughout its document, even at the start of a sentence.
  for (const { words, own, glossaries } of readings) {
    for (const secret of own.filter(({ kind }) => kind === "name" || kind === "person")) {
      const name = words.filter((word) => liesWithin([secret], word));
      if (
        name.every(
          (word) =>
            lexicon.isHarmless(word) ||
            (name.length === 1 && usage.isMostlyLowerCase(word) && !lexicon.isUnknown(word)),
        )
      )
        continue;
      for (const { namesFound } of glossaries) namesFound.add(name, secret.kind);
    }
  }
  return new Map(
    readings.map(({ original, text, entities, words, details, names, own, glossaries }) => {
      const overlooked = glossaries
        .flatMap(({ namesFound }) => namesFound.findIn(words))
        .filter((found) =>
          [found.words[0]!, found.words.at(-1)!].every((word) => word.hasCapital || lexicon.isUnknown(word)),
        )
        .map((found): Secret => ({ ...spanOf(found.words), kind: found.value, rule: "name elsewhere" }))
        .filter((name) => !liesWithin([...details, ...own.filter(({ kind }) => kind !== "doubt")], name));
      const secrets = joined([...details, ...(overlooked.length > 0 ? names(overlooked) : own)], () => false);
      const explained = [...secrets, ...entities.filter(({ type }) => type !== "number")];
      const halves = secrets
        .flatMap((secret) => otherHalves(secret, text, lexicon))
        .filter((half) => !overlaps(explained, half));
      return [original, joined([...secrets, ...halves], () => false)];
    }),
  );
}

/** The entity rules read one issue of a journal, in its usual spelling. Here a whole citation counts as one entity. */
function entitiesOf(text: string, analyzer: Analyzer): readonly Entity[] {
  const { journalCitations } = analyzer.language.standIns;
  const citations = journalCitations ? spansOf(text, journalCitations) : [];
  return [
    ...analyzer.entities(text).filter((entity) => !liesWithin(citations, entity)),
    ...citations.map(
      (span): Entity => ({
        ...span,
        kind: "entity",
        type: "journal",
        text: text.slice(span.start, span.end),
        fields: [],
      }),
    ),
  ];
}

const HOUSE_BEFORE = { address: /\d+\p{L}?(?: \p{Ll}{1,3})?(?=, $)/u, name: /(?<![\d.])\d+\p{L}?(?= $)/u };

/** Finds text next to a secret that may be the rest of it. Dropping an item is safer than masking half of a name. */
function otherHalves({ kind, start, end }: Secret, text: string, lexicon: Lexicon): Secret[] {
  const [lead, tail] = [before(text, start), after(text, end)];
  // After a space, a figure may be the house of a street that passed for a name, or the rest of a plate.
  const mayGoOn =
    kind === "address" || (kind !== "person" && (text.slice(start, end).includes(" ") || /^ \d{3}/.test(tail)));
  const figure = (mayGoOn ? /^[-–/. ]\d[\d./–-]*/ : /^[-–/.]\d[\d./–-]*/).exec(tail)?.[0];
  const house =
    mayGoOn && kind !== "identifier" ? HOUSE_BEFORE[kind === "address" ? "address" : "name"].exec(lead) : null;
  // A name that is made of ordinary words may begin with the sentence's first one.
  const [first] = lexicon.wordsOf(text);
  const opens = kind === "name" && first?.end === start - 1 && text[first.end] === " " && !lexicon.isHarmless(first);
  const isOrdinary =
    opens &&
    first.hasCapital &&
    /\p{Ll}/u.test(text.slice(start, end)) &&
    lexicon.language.isCommonWord(text.slice(start, end)) === true;
  return [
    ...(figure ? [{ start: end, end: end + figure.replace(/\D+$/, "").length }] : []),
    ...(house
      ? [{ start: start - lead.length + house.index, end: start - lead.length + house.index + house[0].length }]
      : []),
    ...(isOrdinary ? [first] : []),
  ].map((span) => ({ start: span.start, end: span.end, kind: "doubt", rule: "beside a secret" }));
}

/** Clean text with one kind of space and of hyphen, so that no pattern has to know the others. */
function plain(text: string): string {
  return cleanText(text)
    .replace(/[^\S ]/g, " ")
    .replace(/[\u2010-\u2012\u2212]/g, "-");
}
