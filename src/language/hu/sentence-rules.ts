import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet("sz ún pl ill kb ld vö dr hrsz korm ifj id özv prof tel cg ford szül min max ti úm vmint lsd"),
  ambiguousAbbreviations: wordSet(`
    tv bek ptk pp btk mt kft zrt nyrt bt kkt rt krt em fszt ker ft jan febr márc ápr jún júl aug szept okt nov dec
    inc ltd co corp no art mell áfa infotv
  `),
  closingAbbreviations: wordSet("stb"),
  openers: wordSet(`
    a az e ez ezt ezek ezen ennek ebben erre ezzel ezért egy ha amennyiben minden mivel nem ilyen így azonban továbbá
    jelen amikor ahol aki valamennyi egyik bármely ugyanakkor emellett mindazonáltal következésképpen tekintettel
  `),
  connectives: wordSet("a az egy és vagy illetve valamint hogy de és/vagy mint"),
  conjunctions: wordSet("és vagy illetve valamint továbbá és/vagy"),
  divisions: wordSet("cikk melléklet fejezet szakasz rész cím pont függelék bekezdés táblázat"),
  ordinalStops: true,
  provisionLabel: /\d{1,4}(?::\d{1,4})?(?:\/[A-Z])?\.\s?§(?=\s|$)/y,
  pageLine: /^(?:\d{1,4}(?: ?\/ ?\d{1,4})?\.? oldal|oldal:? \d{1,4}(?: ?\/ ?\d{1,4})?)$/i,
};
