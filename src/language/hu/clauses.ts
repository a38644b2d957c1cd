import { type ClauseRules, phrases } from "../clause-rules.ts";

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
