import type { Analyzer } from "../entities/analyzer.ts";
import type { Entity } from "../model/entity.ts";
import type { Lexicon, Word } from "./lexicon.ts";

/** The words of a company's own name, without its legal form; none for `the Parent Corporation`. */
export function ownNameOf(company: Entity, analyzer: Analyzer, lexicon: Lexicon): Word[] {
  return lexicon.trimmed(lexicon.wordsOf(withoutLegalForm(company.text, analyzer), company.start));
}

/** The entity rules know the legal forms: one is the shortest ending that makes a company of any name. */
function withoutLegalForm(company: string, analyzer: Analyzer): string {
  for (let at = company.lastIndexOf(" "); at > 0; at = company.lastIndexOf(" ", at - 1))
    if (isLegalForm(company.slice(at), analyzer)) return company.slice(0, at);
  return company;
}

/** Whether a text starts with an abbreviated legal form in any letter case, as ` s.a.` is. */
export function startsWithLegalForm(text: string, analyzer: Analyzer): boolean {
  const form = /^,? (?:\p{L}{1,4}\.)+/u.exec(text)?.[0];
  return form !== undefined && isLegalForm(form.toUpperCase(), analyzer);
}

function isLegalForm(ending: string, analyzer: Analyzer): boolean {
  const trial = analyzer.language.standIns.names[0] + ending;
  return analyzer.entities(trial).some(({ type, text }) => type === "company" && text === trial);
}
