import { type ClauseRules, WHOLE_SENTENCES } from "../clause-rules.ts";
import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(`
    abl abs abschn anl art aufl az bd bgbl buchst bzgl bzw ca dipl dr einschl evtl exkl fr geb gem ggf hr hrsg inkl insb
    kap lit max min mind nr prof rn sog tel vgl ziff zzgl abzgl
  `),
  ambiguousAbbreviations: wordSet("co f ff inc ltd mio mrd mwst ust str tsd jan feb apr aug sep sept okt nov dez"),
  closingAbbreviations: wordSet("etc usw"),
  openers: wordSet(`
    der die das dem den des ein eine einer dies diese dieser dieses er es sie wir jede jeder jedes alle im in bei mit
    für nach auf aus zur zum wenn falls sofern soweit sollte sollten ist wird hat dabei danach hierfür hierzu
    darüber außerdem ferner jedoch andernfalls insbesondere
  `),
  connectives: wordSet(
    "der die das des dem den eine einem einen einer eines und oder sowie dass für gemäß im vom zum zur",
  ),
  conjunctions: wordSet("und oder sowie und/oder"),
  divisions: wordSet("artikel absatz satz nummer ziffer abschnitt anlage anhang kapitel teil titel tabelle"),
  ordinalStops: true,
  provisionLabel: /Art\.\s?\d{1,4}[a-z]?\.(?=\s|$)/y,
  pageLine: /^Seite:? \d{1,4}(?: ?(?:von|\/) ?\d{1,4})?$/i,
};

/** A German clause seldom stands alone, since its place decides where its verb goes. Only whole sentences are mined. */
export const clauses: ClauseRules = {
  ...WHOLE_SENTENCES,
  furniture: [
    /\bSeite \d+ von \d+/iu,
    /\binhaltsverzeichnis/iu,
    /^\W*(?:Ort, Datum|Unterschrift)(?!\p{L})[^.]{0,40}$/u,
    /\balle rechte vorbehalten\W*$/iu,
  ],
};
