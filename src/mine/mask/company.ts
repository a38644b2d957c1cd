import type { Analyzer } from "../../entities/analyzer.ts";
import type { Entity } from "../../model/entity.ts";
import type { Lexicon, Word } from "./lexicon.ts";

/** The words of a company's own name, without its legal form; none for `the Parent Corporation`. */
export function ownNameOf(company: Entity, analyzer: Analyzer, lexicon: Lexicon): Word[] {
  return lexicon.trimmed(lexicon.wordsOf(withoutLegalForm(company.text, analyzer), company.start));
}

/** The entity rules know the legal forms: one is the shortest ending that makes a company of any name. */
function withoutLegalForm(company: string, analyzer: Analyzer): string {
  const [anyName] = analyzer.language.standIns.names;
  for (let at = company.lastIndexOf(" "); at > 0; at = company.lastIndexOf(" ", at - 1)) {
    const trial = anyName + company.slice(at);
    if (analyzer.entities(trial).some(({ type, text }) => type === "company" && text === trial))
      return company.slice(0, at);
  }
  return company;
}
