// What one document says of its own words: who its parties are, and which terms and abbreviations it defines.
import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import type { Span } from "../model/segment.ts";
import { ownersOfWebAddresses } from "./details.ts";
import { keyOf, type Lexicon, Phrases, runsOf, spanOf, type Word } from "./lexicon.ts";
import { after, before, liesWithin, overlaps, type Secret, spansOf } from "./secret.ts";

const QUOTED = /["„“«]([^"„“”«»]{2,60})["”»]/gu;
/** As in `3. Abonent – osoba, która…`. */
const HEADWORD = /^(\P{L}{0,8}(?:\p{Ll}[.)] )?)([\p{L} ]{2,60}?)["”»]?(?: [-–—] |: (?=\p{Ll}))/u;
/** The start of a bracket that gives a name to what precedes it: `(the`, `(each, a`. */
const OPEN_BRACKET = /\((?:[^()]*[\s,])?$/u;
// Chosen by reading masked lists. A phrase that is used as a party twice counts as one. After eight such uses it counts
// even if it is also a country's name.
const FEW_ACTS = 2;
const MANY_ACTS = 8;

/**
 * The terms and short names that a sentence defines. Quotation marks alone define nothing: names have them too. Of its
 * `words`, only those with a capital are needed.
 */
export function definitionsIn(text: string, words: readonly Word[], lexicon: Lexicon): Word[][] {
  const { beforeDefinition, afterDefinition } = lexicon.language.standIns;
  const spans = spansOf(text, QUOTED).filter(({ start, end }) => {
    const lead = before(text, start);
    return OPEN_BRACKET.test(lead) || beforeDefinition.test(lead) || afterDefinition.test(after(text, end));
  });
  const headword = HEADWORD.exec(text);
  if (headword) spans.push({ start: headword[1]!.length, end: headword[1]!.length + headword[2]!.length });
  const unquoted = runsOf(text, words).filter((run) => {
    const { start, end } = spanOf(run);
    const isBracketed = text[start - 1] === "(" && text[end] === ")" && /^\p{Lu}+s?$/u.test(text.slice(start, end));
    return isBracketed || beforeDefinition.test(before(text, start)) || afterDefinition.test(after(text, end));
  });
  const terms = wordsWithin(spans, text, lexicon);
  return [...terms, ...unquoted].filter((term) => term.length > 0);
}

function wordsWithin(spans: readonly Span[], text: string, lexicon: Lexicon): Word[][] {
  const words = spans.length > 0 ? lexicon.wordsOf(text) : [];
  return spans.map((span) => words.filter((word) => liesWithin([span], word)));
}

/** The companies and people that a sentence identifies by a legal form, a title or the words around them. */
export function partiesIn(text: string, entities: readonly Entity[], analyzer: Analyzer, lexicon: Lexicon): Secret[] {
  const { publicNames, privateNames, beforeTerm, articleTellsTerm } = lexicon.language.standIns;
  const followsArticle = (start: number): boolean => articleTellsTerm && beforeTerm.test(before(text, start));
  const parties: Secret[] = [];
  for (const entity of entities) {
    const { type, start, end } = entity;
    if (type === "person") parties.push({ start, end, kind: "person", rule: "person" });
    if (type !== "company") continue;
    const legalForm = legalFormOf(entity, analyzer);
    const whole = lexicon.wordsOf(text.slice(start, legalForm.start), start);
    const own = lexicon.trimmed(whole);
    // `Investors Circle` keeps the role that it starts with, since an ordinary word would be left without it.
    const name = own.length === 1 && !lexicon.isUnknown(own[0]!) ? whole.slice(0, whole.indexOf(own[0]!) + 1) : own;
    // `the Surviving Corporation` is a role, and the `Limited` of `Approved Limited Use` is no legal form.
    const isTerm = followsArticle(start) || /^[ -]\p{Lu}\p{Ll}/u.test(after(text, end));
    const isOrdinary = name.every((word) => lexicon.isHarmless(word) || lexicon.isFormedAsTerm(word));
    const isAbbreviated = legalForm.end - legalForm.start < " Limited".length;
    if (name.length > 0 && (isAbbreviated || !isTerm || !isOrdinary))
      parties.push({ ...spanOf(name), kind: "name", rule: "company" });
  }
  for (const span of spansOf(text, privateNames)) {
    const name = lexicon.wordsOf(text.slice(span.start, span.end), span.start);
    // `the Depository Bank` is a role, and `the Bank of Elmwood` is not.
    const isTerm = lexicon.isFunctionWord(name[0]!) || followsArticle(span.start);
    const isOrdinary = (word: Word): boolean => lexicon.isHarmless(word) || (isTerm && lexicon.isFormedAsTerm(word));
    const own = name.slice(lexicon.isFunctionWord(name[0]!) ? 1 : 0);
    if (!name.every(isOrdinary))
      parties.push({ ...spanOf(own.length > 0 ? own : name), kind: "name", rule: "business" });
  }
  const publicSpans = parties.length > 0 ? spansOf(text, publicNames) : [];
  return parties.filter((party) => !liesWithin(publicSpans, party));
}

/** The entity rules know the legal forms: one is the shortest ending that makes a company of any name. */
export function legalFormOf({ text, start, end }: Entity, analyzer: Analyzer): Span {
  for (let at = text.lastIndexOf(" "); at > 0; at = text.lastIndexOf(" ", at - 1))
    if (isLegalForm(text.slice(at), analyzer))
      return { start: start + text.slice(0, at).replace(/ Co\.,?$/i, "").length, end };
  return { start: end, end };
}

export function isLegalForm(ending: string, analyzer: Analyzer): boolean {
  const trial = analyzer.language.standIns.names[0] + ending;
  return analyzer.entities(trial).some(({ type, text }) => type === "company" && text === trial);
}

interface Party {
  readonly kind: Secret["kind"];
  /** False for one word of a longer name, which may have its ordinary sense elsewhere. */
  readonly isWhole: boolean;
}

export class Glossary {
  readonly parties = new Phrases<Party>();
  readonly terms = new Phrases<true>();
  /** Those that it spells out in ordinary words, as in `Joint Steering Committee ("JSC")`. */
  readonly abbreviations = new Phrases<true>();
  /** What the rules have taken for names in the sentences that are listed. */
  readonly namesFound = new Phrases<Secret["kind"]>();
  readonly #lexicon: Lexicon;
  /** The first words of the parties' names. */
  readonly #openings = new Set<string>();

  /** `sentences` are clean text. */
  constructor(sentences: readonly string[], analyzer: Analyzer, lexicon: Lexicon) {
    this.#lexicon = lexicon;
    const { afterParty, beforeTerm, namesSomebody } = lexicon.language.standIns;
    // How often a phrase acts as a party does, less how often it follows an article as a term does.
    const actors = new Map<string, { run: Word[]; acts: number }>();
    for (const text of sentences) {
      const capitalised = lexicon.capitalisedWordsOf(text);
      const parties = partiesIn(text, namesSomebody.test(text) ? analyzer.entities(text) : [], analyzer, lexicon);
      for (const [at, name] of wordsWithin(parties, text, lexicon).entries()) this.#addParty(name, parties[at]!.kind);
      for (const owner of ownersOfWebAddresses(text)) this.#addPart(lexicon.wordsOf(owner), "name");
      for (const term of definitionsIn(text, capitalised, lexicon)) this.#addDefinition(term, text, parties);
      const telling = capitalised.filter((word) => !lexicon.isFunctionWord(word));
      for (const run of runsOf(text, telling)) {
        const { start, end } = spanOf(run);
        const acts = beforeTerm.test(before(text, start)) ? -1 : Number(afterParty.test(after(text, end)));
        if (acts !== 0) actors.set(keyOf(run), { run, acts: acts + (actors.get(keyOf(run))?.acts ?? 0) });
      }
    }
    for (const { run, acts } of actors.values()) {
      const last = run.at(-1)!;
      const isOrdinary = lexicon.isTerm(last) || lexicon.isFormedAsTerm(last) || last.text.length === 1;
      const enough = this.#openings.has(keyOf(run))
        ? 1
        : run.every((word) => lexicon.isHarmless(word))
          ? MANY_ACTS
          : FEW_ACTS;
      if (acts >= enough && !isOrdinary) this.parties.add(lexicon.trimmed(run), { kind: "name", isWhole: true });
    }
  }

  #addParty(name: readonly Word[], kind: Party["kind"]): void {
    if (name.length === 0) return;
    this.#openings.add(name[0]!.stem);
    if (name.length > 1) this.parties.add(name, { kind, isWhole: true });
    // The entity rules may start a company too early, at the `Promocji` of `Organizatorem Promocji Velmora S.A.`
    const opening = name.length > 1 && this.#lexicon.isFormedAsTerm(name[0]!) ? [] : name.slice(0, 1);
    for (const word of kind === "person" ? name : opening) this.#addPart([word], kind);
    if (name.length > 2 && name[1]!.hasCapital) this.#addPart(name.slice(0, 2), kind);
  }

  #addPart(words: readonly Word[], kind: Party["kind"]): void {
    if (this.parties.has(words) || words.every((word) => this.#lexicon.isHarmless(word))) return;
    this.parties.add(words, { kind, isWhole: words.length > 1 });
  }

  /** A defined phrase is a short name where it repeats a name or its initials, and otherwise a term. */
  #addDefinition(term: readonly Word[], text: string, parties: readonly Span[]): void {
    const lexicon = this.#lexicon;
    const first = term[0]!;
    const others = lexicon.wordsOf(text).filter((word) => !term.some(({ start }) => start === word.start));
    const letters = term.length === 1 ? /^[\p{Lu}&]{2,6}(?=s?$)/u.exec(first.text)?.[0] : undefined;
    const isOfParty = (word: Word): boolean => overlaps(parties, word);
    const nameWords = others.filter(isOfParty);
    const spelledOut = letters ? this.#spelledOut(letters, text, others) : undefined;
    const isShortName = spelledOut
      ? spelledOut.some(
          (word) => isOfParty(word) || (word.hasCapital && lexicon.isUnknown(word) && !lexicon.isHarmless(word)),
        )
      : term.every(({ stem }) => nameWords.some((word) => word.stem === stem)) ||
        (letters !== undefined && nameWords.some((word) => word.text[0] === letters[0]));
    const repeatsName = others.some((word) => word.hasCapital && word.end < first.start && word.stem === first.stem);
    if (isShortName) {
      if (!term.every((word) => lexicon.isTerm(word))) this.parties.add(term, { kind: "name", isWhole: true });
    } else if (spelledOut) this.abbreviations.add(term, true);
    else if (
      lexicon.isHarmless(first) ||
      lexicon.isFormedAsTerm(first) ||
      !(repeatsName || (lexicon.mayBeName(term.at(-1)!) && !lexicon.isTerm(term.at(-1)!)))
    )
      this.terms.add(term, true);
  }

  /** The words whose initials an abbreviation is. */
  #spelledOut(letters: string, text: string, words: readonly Word[]): readonly Word[] | undefined {
    const initialsOf = (some: readonly Word[]): string => some.map((word) => word.text[0]!.toUpperCase()[0]).join("");
    // Two initials meet by chance in any long sentence.
    const all = words.filter((word) => letters.length > 2 || word.hasCapital);
    const telling = all.filter((word) => !this.#lexicon.isFunctionWord(word));
    for (const some of [all, telling]) {
      const at = initialsOf(some).lastIndexOf(letters);
      if (at >= 0) return some.slice(at, at + letters.length);
    }
    // An act's title is broken by its date, so its initials only come in the right order.
    const isInOrder = new RegExp([...letters].join(".{0,8}")).test(initialsOf(telling));
    return isInOrder && this.#lexicon.language.standIns.citesAnAct.test(text) ? [] : undefined;
  }
}
