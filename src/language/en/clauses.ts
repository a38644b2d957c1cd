import { type ClauseRules, phrases } from "../clause-rules.ts";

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
    accordingly, however, furthermore, in witness whereof, now therefore, as used, in consideration, therefore`),
  mainClauseStarts: phrases(
    "the, then, such, this, each, neither, no, any, all, either, it, nothing, none, in no event, there",
  ),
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
  furniture: [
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
    /\bdenotes? (?:such )?omissions?\b/i,
    /(?:^|\s)(?:By|Name|Title|Its|Date|Signature|Witness|Attn|Attention|Fax|Facsimile|Telephone|Phone|E-?mail) ?:/,
    /(?:^|\s)(?:BY|NAME|TITLE|ITS|DATE|SIGNATURE) ?:/,
    /^\W*(?:(?:senior|executive) )?(?:vice )?(?:president|chief \w+ officer|authori[sz]ed (?:signat\w+|representative)|managing director)\b[^.]{0,40}$/i,
    /\ball rights reserved\W*$/i,
  ],
};
