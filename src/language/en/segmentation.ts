import { type ClauseRules, phrases } from "../clause-rules.ts";
import type { SentenceRules } from "../sentences/rules.ts";
import { wordSet } from "../words.ts";

export const sentenceRules: SentenceRules = {
  abbreviations: wordSet(`
    mr mrs ms messrs dr prof hon ul e.g i.e viz cf v vs art arts sec secs para paras cl pp nos approx attn incl excl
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

const DETERMINER = "(?:the|an?|this|these|each|every|all|any|no|such|its|their|your|our|it|them|you|us)";
const NOT_AFTER_A_VERB = "(?! (?:of|and|or|that|which|who|shall|will|may|must|are|were|have)\\b)";
/** What stands before and after the verb in `We collect`, `The fee increases` and `The parties share the costs`. */
const VERB_PLACES = [
  String.raw`(?<=^(?:We|You|They|I) (?:also |hereby |\p{Ll}+ly )?)(?!also|hereby|and|or\b|\p{Ll}+ly )\p{Ll}+`,
  String.raw`(?<=^(?:The|This|That|Each|Every|An?|Our|Your|Either|Neither) (?:(?!(?:of|for|in|to|and|or) )[\p{L}-]+ ){1,3})\p{Ll}{2,}[^s\P{Ll}]s\b${NOT_AFTER_A_VERB}`,
  String.raw`(?<=^(?:\p{Lu}[\p{L}-]* ){1,3})\p{Ll}{2,}[^s\P{Ll}]s(?= ${DETERMINER} )`,
  String.raw`(?<=^(?:The|Both|These|All) (?:[\p{L}-]+ ){0,2}\p{L}+s )\p{Ll}{3,}(?<!ing|ed)(?= ${DETERMINER} )`,
];

export const clauses: ClauseRules = {
  openers:
    phrases(`provided that, provided however, provided further, unless, except that, in which case, in which event,
    whereupon, and the, and this, and each, and neither, and no, and any, and all, and such, and nothing, and none,
    and it, and there, and if, and in no event, but the, but no, but this, but such, but nothing, nor shall, nor will`),
  additions: phrases(`including, except as, except to the extent, except for, except in, without regard, without giving,
    without reference, regardless of, irrespective of, excluding, each of which, all of which, which consent,
    which approval, which shall, which will, such consent, such approval, even if, whether, and shall, and will,
    and may, and supersedes, and supersede, and agrees, but shall, but may, but only, it being, subject to`),
  prefaces:
    phrases(`if, unless, in the event, in case, when, whenever, where, should, to the extent, except, subject to,
    notwithstanding, upon, during, without limiting, for the avoidance, for purposes, for the purposes, in addition,
    accordingly, however, furthermore, in witness whereof, now therefore, as used, in consideration, therefore,
    within, after, before, prior to, following, throughout, at any time, at all times, at the, from time to time, as of,
    as soon as, as between, so long as, as long as, for so long as, for a period, in connection with, in accordance with,
    pursuant to, with respect to, other than, without prejudice, in order to, promptly, on or before, until`),
  mainClauseStarts: phrases(
    "the, then, such, this, each, neither, no, any, all, either, it, nothing, none, in no event, there",
  ),
  namedSubject: /^(?:\p{Lu}[\p{L}-]* ){1,3}(?:shall|will|may|must|agrees|hereby) /u,
  subordinators: phrases("that, if, unless, which, who, when, where, because, until, while"),
  dependent: phrases("which, whom, whose, who, of, than, thereof, hereof, including, whether, shall, is, are, means"),
  unfinished:
    phrases(`a, an, the, and, or, nor, but, of, to, in, on, at, by, for, from, with, without, under, upon, into,
    between, among, against, as, than, that, which, who, if, unless, whether, either, neither, both, any, each, such,
    its, their, his, her, your, our, this, shall, will, may, must, should, would, can, not, be, is, are, was, were,
    been, has, have, had, hereby, including, include, includes, provided, however, means, mean, agrees, agree,
    limitation, then, when, where`),
  leadIns: phrases("as follows, the following"),
  sentenceStarts:
    phrases(`the, this, these, each, any, if, in, neither, no, nothing, all, except, notwithstanding, unless,
    upon, subject, during, either, it, you, we, for, as, none`),
  finiteVerb:
    /^(?:shall|will|may|must|can|cannot|should|would|could|might|are|were|have|had|do|did|agree|acknowledge|\p{L}*[^s]s)$/u,
  predicates: phrases("shall, means"),
  verbByPlace: new RegExp(String.raw`(?:${VERB_PLACES.join("|")})(?=.*\.$)`, "u"),
  leansBack: /^(?:[Tt]hey|[Hh]e|[Ss]he|[Ii]t (?!is |shall be |will be |being ))\b/,
  lightWords: "shall will hereto said aforesaid foregoing expressly otherwise further",
  vagueWords: `following foregoing preceding above below respective said certain various particular own several many more most
    one two three four five six ten twelve thirty sixty ninety second next last previous similar related relevant
    additional further entire whole case event respect accordance connection behalf addition extent regard lieu
    means forth inc ltd llc section article paragraph clause exhibit schedule annex appendix
    january february march april may june july august september october november december`,
  everydayWords: `day week month year hour time period date way manner purpose part portion number amount place country
    world person people thing matter fact example kind type form level basis result reason need problem question
    information change use work life name address list item order end copy action new good great high first full
    general other available ability effect request access detail page internet computer system hard total monthly
    quarterly annual`,
  lightNouns: "use copy date amount portion share shares obligation provision receipt",
  cutTerm: / (?:by (?:reason|virtue|way)|in (?:favou?r|relation|excess)|manner)$|^Securities Exchange$/i,
  definedElsewhere: /\b(?:has|have) the (?:\p{L}+ )?meanings?\b|\b(?:is|are) defined in\b/iu,
  legalWords: `addendum amendment annex arbitration arbitrator assignee assignor
    creditor damages debtor deliverable encumbrance guarantor indemnification indemnity infringement injunction
    insolvency invoice lessee lessor liability licensee licensor lien negligence royalty subcontractor
    sublicense sublicensee subsidiary successor trademark waiver warranty`,
  furniture: [
    /^\W*(?:(?:signed|executed) )?(?:by,? )?(?:for and )?on behalf of\b[^;]{0,70}$/i,
    /^(?:[\p{Lu}\d&][\p{L}\d&.'-]*,? ){1,6}(?:Inc|INC|Ltd|LTD|LLC|L\.L\.C|L\.?P|Corp|CORP|Corporation|CORPORATION|Limited|LIMITED|GmbH|PLC|plc)\.?$/u,
    /\bpage \d+(?: of \d+)?\b/i,
    /^source: /i,
    /\btable of contents\b/i,
    /\b(?:intentionally (?:been )?(?:left )?(?:blank|omitted)|left blank|blank intentionally)\b/i,
    /^\W*(?:the )?(?:signatures?|remainder|rest|balance)\b.{0,40}\b(?:page|follows?)\b/i,
    /\bconfidential (?:treatment|portions?|information|materials?)\b.{0,160}\b(?:omitted|redacted|filed separately|separately filed)\b/i,
    /\b(?:omitted|redacted|omissions?|asterisks)\b.{0,160}\b(?:filed separately|separately filed|confidential treatment|competitive(?:ly)? harm)/i,
    /^\W*confidential treatment\b|\bconfidential treatment (?:has been |is )?requested\b/i,
    /\b(?:information|portions?)\b.{0,80}\b(?:excluded|omitted|redacted) from (?:this|the) exhibit\b/i,
    /\b(?:filed separately|separately filed) with the (?:u\.?s\.? )?(?:securities|commission|sec)\b/i,
    /\b(?:excluded|omitted|redacted) pursuant to (?:regulation|rule)\b|\bseparately to the securities and exchange\b/i,
    /\bdenotes? (?:such )?omissions?\b/i,
    /(?:^|\s)(?:By|Name|Title|Its|Date|Signature|Witness|Attn|Attention|Fax|Facsimile|Telephone|Phone|E-?mail) ?:/,
    /(?:^|\s)(?:BY|NAME|TITLE|ITS|DATE|SIGNATURE) ?:/,
    /^\W*(?:(?:senior|executive) )?(?:vice )?(?:president|chief \w+ officer|authori[sz]ed (?:signat\w+|representative)|managing director)\b[^.]{0,40}$/i,
    /\ball rights reserved\W*$/i,
  ],
};
