import type { Glossary, TermMatch } from "../align/terms/glossary.ts";
import type { Analysis } from "../entities/analyzer.ts";
import { contains, type Span, spanOf, textAt } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import type { Term } from "../model/term.ts";
import type { Side, Sides } from "./side.ts";

interface Use extends Span {
  readonly terms: Term[];
}

/** The accepted terms of a text, by place. One that stands inside a longer one gives way to it. */
function longestUses(matches: readonly TermMatch[], { items }: Analysis): Use[] {
  const uses = new Map<string, Use>();
  for (const { first, last, term } of matches) {
    if (term.status !== "accepted") continue;
    const use = uses.get(`${first} ${last}`) ?? { start: items[first]!.start, end: items[last]!.end, terms: [] };
    use.terms.push(term);
    uses.set(`${first} ${last}`, use);
  }
  const all = [...uses.values()];
  return all.filter((use) => !all.some((other) => other !== use && contains(other, use)));
}

const isInGap = ({ translated }: Side, span: Span): boolean => !textAt(translated, span).trim();

/** Accepted terms whose translation is missing, and forbidden ones that are used. */
export function checkTerms([source, target]: Sides, glossary: Glossary): Warning[] {
  const warnings: Warning[] = [];
  const rightPlaces: Span[] = [];
  const reported = new Set<Term | undefined>();
  for (const use of glossary.hasAcceptedTerms ? longestUses(glossary.find(source), source) : []) {
    const places = use.terms.flatMap((term) => glossary.placesOf(term, target));
    rightPlaces.push(...places);
    if (places.length > 0 || isInGap(source, use) || reported.has(use.terms[0])) continue;
    reported.add(use.terms[0]);
    const wanted = use.terms.map((term) => `"${term.target}"`).join(" or ");
    const message = `the glossary translates "${textAt(source.text, use)}" as ${wanted}, which is not in the translation`;
    warnings.push({ kind: "term", message, source: spanOf(use) });
  }
  for (const use of glossary.forbiddenIn(source, target)) {
    // A word that is forbidden for one term may be, or be part of, the right translation of another.
    if (isInGap(target, use) || rightPlaces.some((place) => contains(place, use))) continue;
    const { source: of, note } = use.term;
    const message = `the glossary forbids "${textAt(target.text, use)}"${of ? ` for "${of}"` : ""}${note ? `: ${note}` : ""}`;
    warnings.push({ kind: "term", message, target: spanOf(use) });
  }
  return warnings;
}
