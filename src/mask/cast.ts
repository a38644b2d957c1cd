import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import type { Span } from "../model/segment.ts";
import { ownNameOf } from "./company.ts";
import { abbreviationsIn, definedWords, QUOTED } from "./definitions.ts";
import { areJoined, type Lexicon, type Word } from "./lexicon.ts";
import { after, before, liesWithin, type NameKind, overlaps, spansOf } from "./secret.ts";
import { isPublicPage, ownerOf, WEB_ADDRESS } from "./web.ts";

/** A short name is defined within this many characters of the full one. */
const DEFINITION_REACH = 300;
const MIN_ACTS = 2;
/** What acts this often is a party even if it is called as a place is. */
const MANY_ACTS = 8;

/** Below `sure` the words may well be ordinary ones, and the rest of the corpus has a say. */
const CERTAINTIES = ["possible", "likely", "sure"] as const;
type Certainty = (typeof CERTAINTIES)[number];

export interface Mention {
  readonly stems: readonly string[];
  readonly kind: NameKind;
  readonly certainty: Certainty;
}

interface Actor {
  readonly words: readonly Word[];
  /** How often it acts as a party does, less how often it is introduced as a term is. */
  acts: number;
}

/** Who one document is about, by its own definitions and by who acts in it. */
export class Cast {
  readonly #analyzer: Analyzer;
  readonly #lexicon: Lexicon;
  readonly #mentions = new Map<string, Map<string, Mention>>();
  readonly #abbreviations = new Set<string>();
  readonly #defined = new Set<string>();
  readonly #introduced = new Set<string>();
  /** The first words of the parties' names. */
  readonly #openings = new Set<string>();

  constructor(texts: Iterable<string>, analyzer: Analyzer, lexicon: Lexicon) {
    this.#analyzer = analyzer;
    this.#lexicon = lexicon;
    const actors = new Map<string, Actor>();
    for (const text of texts) {
      const words = lexicon.wordsOf(text);
      const parties = lexicon.language.standIns.namesSomebody.test(text) ? this.#readEntities(text) : [];
      this.#readWebAddresses(text);
      this.#readPrivateNames(text);
      this.#readDefinitions(text, words, parties);
      this.#countActs(text, words, actors);
    }
    for (const { words, acts } of actors.values()) {
      const last = words.at(-1)!;
      if (acts > 0 && words.length === 1 && this.#openings.has(last.stem)) this.#add(words, "name");
      if (acts < MIN_ACTS || lexicon.isRole(last)) continue;
      const certainty = lexicon.looksLikeRole(last) ? "possible" : "sure";
      const name = lexicon.trimmed(words);
      if (acts >= MANY_ACTS) this.#add(name, "name", certainty);
      else this.#addUnlessHarmless(name, "name", certainty);
    }
  }

  mentionsStartingWith(stem: string): Iterable<Mention> {
    return this.#mentions.get(stem)?.values() ?? [];
  }

  /** Whether the document spells it out in ordinary words, as in `Joint Steering Committee ("JSC")`. */
  spellsOut({ stem }: Word): boolean {
    return this.#abbreviations.has(stem);
  }

  /** Whether the word is part of a term that the document defines. */
  defines({ stem }: Word): boolean {
    return this.#defined.has(stem);
  }

  /** Whether the document ever has the word in a term that follows an article. */
  introduces({ stem }: Word): boolean {
    return this.#introduced.has(stem);
  }

  #addUnlessHarmless(words: readonly Word[], kind: NameKind, certainty: Certainty): void {
    if (!(words.length === 1 && this.#lexicon.isHarmless(words[0]!))) this.#add(words, kind, certainty);
  }

  #add(words: readonly Word[], kind: NameKind, certainty: Certainty = "sure"): void {
    if (words.every((word) => this.#lexicon.isRole(word) || word.text.length === 1)) return;
    const stems = words.map(({ stem }) => stem);
    const known = this.#mentions.get(stems[0]!) ?? new Map<string, Mention>();
    const key = stems.join(" ");
    const soFar = known.get(key)?.certainty ?? "possible";
    if (CERTAINTIES.indexOf(certainty) >= CERTAINTIES.indexOf(soFar)) known.set(key, { stems, kind, certainty });
    this.#mentions.set(stems[0]!, known);
  }

  /** Returns where the parties are named. */
  #readEntities(text: string): Span[] {
    const publicSpans = spansOf(text, this.#lexicon.language.standIns.publicNames);
    const parties = this.#analyzer
      .entities(text)
      .filter((entity) => ["company", "person"].includes(entity.type) && !liesWithin(publicSpans, entity));
    parties.forEach((party, at) => {
      const kind = party.type === "person" ? "person" : "name";
      const name = this.#nameOf(party);
      if (name.length === 0) return;
      this.#openings.add(name[0]!.stem);
      this.#addUnlessHarmless(name, kind, name.length === 1 ? "likely" : "sure");
      for (const word of kind === "person" ? name : name.slice(0, 1)) this.#addUnlessHarmless([word], kind, "likely");
      // `Investors Circle` is no role, although it starts with one, if only an ordinary word is left without that.
      if (name.length === 1 && !this.#lexicon.isUnknown(name[0]!.text)) {
        const whole = this.#lexicon.wordsOf(text.slice(party.start, name[0]!.end));
        // The `Limited` of `Issuer Approved Limited Use` is no legal form.
        const goesOn = /^[ \u00ad-]\p{Lu}/u.test(after(text, party.end));
        if (kind === "name" && whole.length > 1 && !goesOn) this.#add(whole, kind);
      }
      const opening = name.slice(0, 2).filter(({ hasCapital }) => hasCapital);
      if (opening.length === 2 && !opening.every((word) => this.#lexicon.isHarmless(word))) this.#add(opening, kind);
      const end = Math.min(parties[at + 1]?.start ?? text.length, party.end + DEFINITION_REACH);
      for (const [, quoted] of text.slice(party.end, end).matchAll(QUOTED)) {
        const short = this.#lexicon.trimmed(this.#lexicon.wordsOf(quoted!));
        if (this.#isShortFor(short, name)) this.#add(short, kind);
      }
    });
    return parties;
  }

  #nameOf(party: Entity): Word[] {
    return party.type === "person"
      ? this.#lexicon.wordsOf(party.text)
      : ownNameOf(party, this.#analyzer, this.#lexicon);
  }

  /** `Acme` and `AB` are short for Acme Biotech; `Distributor` and `Acme Products` are not. */
  #isShortFor(short: readonly Word[], name: readonly Word[]): boolean {
    const last = short.at(-1);
    if (!last) return false;
    if (short.every((word) => name.some(({ stem }) => stem === word.stem) || this.#lexicon.isGrammar(word))) {
      return !this.#lexicon.isGrammar(last) || last.stem === name[0]!.stem;
    }
    return short.length === 1 && /^[\p{Lu}&\d]{2,5}$/u.test(last.text) && last.stem[0] === name[0]!.stem[0];
  }

  #readWebAddresses(text: string): void {
    if (!/\.\p{L}\p{L}/u.test(text)) return;
    for (const [address] of text.matchAll(WEB_ADDRESS)) {
      const owner = isPublicPage(address) ? undefined : ownerOf(address);
      if (owner) this.#addUnlessHarmless(this.#lexicon.wordsOf(owner), "name", "likely");
    }
  }

  #readPrivateNames(text: string): void {
    const lexicon = this.#lexicon;
    const { privateNames, publicNames, beforeTerm } = lexicon.language.standIns;
    for (const span of spansOf(text, privateNames)) {
      const words = lexicon.wordsOf(text.slice(span.start, span.end));
      // `the Depository Bank` is a role, and `the Bank of Elmwood` is not.
      const isOfSomething = words.length > 2 && lexicon.isGrammar(words[1]!);
      const isTerm = lexicon.isGrammar(words[0]!) || (!isOfSomething && beforeTerm.test(before(text, span.start)));
      if (
        isTerm ||
        (!isOfSomething && words.every((word) => lexicon.isHarmless(word))) ||
        overlaps(spansOf(text, publicNames), span)
      )
        continue;
      this.#openings.add(words[0]!.stem);
      this.#add(words, "name", words.length === 1 && lexicon.looksLikeRole(words[0]!) ? "likely" : "sure");
    }
  }

  #readDefinitions(text: string, words: readonly Word[], parties: readonly Span[]): void {
    const lexicon = this.#lexicon;
    for (const { stem } of definedWords(text, lexicon)) this.#defined.add(stem);
    // Some brands are written in lower case, and quoted.
    for (const [, quoted] of text.matchAll(QUOTED))
      if (/^\p{Ll}{5,}$/u.test(quoted!) && lexicon.isUnknown(quoted!))
        this.#add(lexicon.wordsOf(quoted!), "name", "likely");
    for (const { word, spelledOut } of abbreviationsIn(text, words, lexicon)) {
      const isOfAParty = spelledOut.filter((part) => liesWithin(parties, part)).length > 1;
      const isName =
        isOfAParty ||
        spelledOut.some(
          (part) =>
            part.hasCapital &&
            lexicon.isUnknown(part.text) &&
            !lexicon.isHarmless(part) &&
            !lexicon.language.standIns.roleEnding.test(part.text),
        );
      if (!isName) this.#abbreviations.add(word.stem);
      else if (word.text.length === 2 || !lexicon.isHarmless(word)) this.#add([word], "name");
    }
  }

  #countActs(text: string, words: readonly Word[], actors: Map<string, Actor>): void {
    const { afterParty, beforeTerm } = this.#lexicon.language.standIns;
    const isPart = (word: Word): boolean => word.hasCapital && !this.#lexicon.isGrammar(word);
    for (let from = 0, to = 1; from < words.length; from = to++) {
      if (!isPart(words[from]!)) continue;
      while (to < words.length && isPart(words[to]!) && areJoined(text, words[to - 1]!, words[to]!)) to++;
      const isTerm = beforeTerm.test(before(text, words[from]!.start));
      if (!isTerm && !afterParty.test(after(text, words[to - 1]!.end))) continue;
      const run = words.slice(from, to);
      if (isTerm) for (const { stem } of run) this.#introduced.add(stem);
      const key = run.map(({ stem }) => stem).join(" ");
      const actor = actors.get(key) ?? { words: run, acts: 0 };
      actor.acts += isTerm ? -1 : 1;
      actors.set(key, actor);
    }
  }
}
