import { type ClauseRules, phrases } from "../clause-rules.ts";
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

export const clauses: ClauseRules = {
  openers: phrases("kivéve ha, feltéve hogy, azonban, de, mivel, ugyanakkor, ellenkező esetben"),
  additions: phrases("ideértve, beleértve, különösen, így különösen, kivéve, függetlenül attól, tekintet nélkül"),
  prefaces: phrases("ha, amennyiben, abban az esetben, amikor, mivel"),
  mainClauseStarts: phrases("a, az, akkor, úgy"),
  subordinators: phrases("hogy, ha, amennyiben, amely, amelyek, amelyet, aki, akik, amikor, mivel"),
  dependent: phrases("hogy, amely, amelyek, amelyet, amelyben, amelynek, aki, akik, ami, amit, mint"),
  unfinished: phrases("a, az, egy, és, vagy, valamint, illetve, illetőleg, de, hogy, ha, amely, aki, mint, nem, sem"),
  leadIns: phrases("a következők szerint, az alábbiak szerint"),
  sentenceStarts: phrases("az, ha, amennyiben, jelen"),
  finiteVerb: /(?<!ni|v[ae]|[óő])$/u,
  predicates: phrases("köteles, kötelesek, jogosult, jogosultak, felelős, tilos, szükséges"),
  furniture: [
    /\b\d+\. oldal\b|\boldal:? \d+/iu,
    /\btartalomjegyzék/iu,
    /^\W*(?:\p{L}+ ){0,3}aláírása?(?!\p{L})[^.]{0,40}$/iu,
    /\bminden jog fenntartva\W*$/iu,
  ],
};
