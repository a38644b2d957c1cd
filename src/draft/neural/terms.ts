// The terms that an engine is held to: the glossary's, and those that the document defines.

import type { Glossary } from "../../align/terms/glossary.ts";
import { longestUses } from "../../checks/terms.ts";
import type { RequiredTerm, TranslatorRequest } from "../../engine/translator.ts";
import { message } from "../../messages/index.ts";
import { overlaps, textAt } from "../../model/segment.ts";
import { type Warning, warning } from "../../model/suggestion.ts";
import { forbiddenSideOf, type Term } from "../../model/term.ts";
import type { DefinedTerms } from "../defined-terms.ts";
import type { Lattice } from "../phrases/lattice.ts";

const forbiddenTerms = new WeakMap<Glossary, readonly Term[]>();

function forbiddenFor({ input, context: { glossary, target } }: Lattice): string[] {
  if (!forbiddenTerms.has(glossary))
    forbiddenTerms.set(
      glossary,
      glossary.terms.filter((term) => forbiddenSideOf(term) === "target"),
    );
  const wordings = [...new Set(forbiddenTerms.get(glossary)!.map((term) => term.target))];
  if (wordings.length === 0) return [];
  const all = target.analyze(wordings.join(" ; "));
  return [...new Set(glossary.forbiddenIn(input, all).map(({ term }) => term.target))];
}

export function termsFor(lattice: Lattice, defined?: DefinedTerms): Pick<TranslatorRequest, "required" | "forbidden"> {
  const { input, context } = lattice;
  const listed = context.glossary.hasAcceptedTerms ? longestUses(context.glossary.find(input), input) : [];
  const uses = [
    ...listed.map((use) => ({ span: use, target: use.terms[0]!.target })),
    ...(defined?.usesIn(input) ?? [])
      .filter(({ span }) => !listed.some((use) => overlaps(use, span)))
      .map(({ span, term }) => ({ span, target: term.target })),
  ].sort((a, b) => a.span.start - b.span.start);
  const byTarget = new Map<string, RequiredTerm>();
  for (const { span, target } of uses)
    if (target && !byTarget.has(target)) byTarget.set(target, { source: textAt(input.text, span), target });
  const required = [...byTarget.values()];
  // A word that is forbidden for one term may be part of the right translation of another.
  const isRequired = (words: string): boolean =>
    required.some(({ target }) => ` ${target} `.toLowerCase().includes(` ${words} `.toLowerCase()));
  const forbidden = forbiddenFor(lattice).filter((words) => !isRequired(words));
  return { ...(required.length > 0 && { required }), ...(forbidden.length > 0 && { forbidden }) };
}

/** The defined terms whose settled translation a draft lacks. The glossary's own have their check. */
export function checkDefinedTerms({ input, context }: Lattice, text: string, defined?: DefinedTerms): Warning[] {
  const uses = defined?.usesIn(input).filter(({ term }) => term.target && !term.isFromGlossary) ?? [];
  const draft = uses.length > 0 ? context.target.analyze(text) : undefined;
  return uses
    .filter(({ term }, at) => uses.findIndex((use) => use.term === term) === at)
    .filter(({ term }) => !defined!.isRenderedIn(term, draft!))
    .map(({ term: { source, target }, span }) =>
      warning("term", message("draft.defined-term-missing", { source, target: target! }), span),
    );
}
