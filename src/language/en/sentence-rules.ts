import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(`
    mr mrs ms messrs dr prof hon e.g i.e viz cf v vs art arts sec secs para paras cl pp nos approx attn incl excl
    subsec sched fig vol mt
  `),
  ambiguousAbbreviations: wordSet(`
    no inc ltd co corp cos bros plc pty pte pvt bhd sdn jr sr esq st ave blvd rd ste apt fl dept div assn govt intl
    jan feb mar apr jun jul aug sep sept oct nov dec tel ext ref reg regs rev stat fed civ proc supp cir ann app ch
    cal del fla mass tex treas gen bus ex exh pub max min est ft sq lb lbs oz hr hrs al seq ph.d mfg
  `),
  closingAbbreviations: wordSet("etc"),
  openers: wordSet(`
    the this these that those a an each every any all no neither either none nothing both such some
    it he she we you they i its his her our your their there
    if in on at for by to from with without within upon under during after before prior as unless until when where
    while whereas except subject notwithstanding however accordingly therefore furthermore further additionally
    moreover also although should because since please now nevertheless thereafter otherwise
  `),
  connectives: wordSet(`
    a an the of to in on at by for from with without under upon into between among against as than and or nor and/or
    its their his her our your any such each that which whose shall be is are not
  `),
  conjunctions: wordSet("and or and/or but nor plus then"),
  divisions: wordSet(`
    section sections subsection subsections article articles clause clauses paragraph paragraphs subparagraph
    schedule schedules exhibit exhibits annex appendix attachment addendum chapter part item point rule version table
  `),
  ordinalStops: false,
  recital: /(?:WHEREAS|Whereas|NOW,? THEREFORE|IN WITNESS WHEREOF)\b/y,
  provisionLabel: /(?:Art|Sec)\.\s?\d{1,4}[a-z]?\.(?=\s|$)/y,
  pageLine:
    /^[-– ]{0,3}page:? ?[-– ]{0,2}(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|\/) ?\d{1,4})?[-– ]{0,3}$|^\d{1,4} (?:of \d{1,4}|\| ?p ?a ?g ?e)$/i,
};
