import type { Analysis } from "../entities/analyzer.ts";
import { inCaseOf } from "../model/letter-case.ts";
import { hull, overlaps, type Span, textAt } from "../model/segment.ts";
import type { Attempt } from "./choose.ts";
import { Draft } from "./draft.ts";
import { locatorFor } from "./locate.ts";
import { mendWordBefore } from "./repair/agreement.ts";
import { inPlaceOf } from "./repair/fitting.ts";
import { inNumberOf } from "./tiling/inflection.ts";
import type { Lattice, Workshop } from "./tiling/lattice.ts";

// In every language a contract gives its terms a capital, and quotation marks where it defines them.
const QUOTED = /["„“«'‘](\p{Lu}[\p{L}-]+(?: [\p{L}-]+){0,4})["”“»'’]/gu;

interface DefinedTerm {
  readonly source: string;
  readonly lemmas: readonly string[];
  /** Settled by the glossary, or else by the first example that has the term. */
  target?: string;
}

const lemmasOf = ({ items }: Analysis, span?: Span): string[] =>
  items
    .filter((item) => !span || overlaps(item, span))
    .map((item) => (item.kind === "entity" ? item.text : item.lemma));

/** The terms that one document defines, each with the one translation that its draft uses. */
export class DefinedTerms {
  readonly #workshop: Workshop;
  readonly #terms: DefinedTerm[];

  constructor(sentences: readonly string[], workshop: Workshop) {
    const { analyze, analyzer } = workshop.source;
    const quoted = sentences.flatMap((sentence) => [...sentence.matchAll(QUOTED)].map(([, words]) => words!));
    const terms = quoted
      .filter((words) => analyze(words).entities.length === 0)
      .map(
        (words): DefinedTerm => ({
          source: analyzer.language.syntax.citationForm(words),
          lemmas: lemmasOf(analyze(words)),
        }),
      );
    this.#workshop = workshop;
    this.#terms = [...new Map(terms.map((term) => [term.lemmas.join(" "), term])).values()].sort(
      (a, b) => b.lemmas.length - a.lemmas.length,
    );
    for (const term of this.#terms) term.target = this.#fromGlossary(term);
  }

  /** The attempt, with every defined term in its settled translation. */
  imposedOn(attempt: Attempt, { input }: Lattice): Attempt {
    const { target } = this.#workshop;
    const uses = this.#usesIn(input);
    if (uses.length === 0) return attempt;
    const drafted = target.analyze(attempt.draft.text);
    const locate = locatorFor(input.text, drafted.text, this.#workshop);
    const draft = new Draft(drafted.text);
    for (const { term, span } of uses) {
      const place = withoutFunctionWords(drafted, locate(span), this.#workshop);
      const isInGap = place && /⟦[^⟧]*$/.test(drafted.text.slice(0, place.start));
      if (!place || isInGap || textAt(drafted.text, place).includes("⟦")) continue;
      const words = textAt(drafted.text, place);
      // Only a translator's own sentence may settle a term.
      if (attempt.match) term.target ??= target.analyzer.language.syntax.citationForm(words);
      if (term.target === undefined) continue;
      const [settled, found] = [lemmasOf(target.analyze(term.target)).join(" "), lemmasOf(drafted, place).join(" ")];
      if (` ${found} `.includes(` ${settled} `) || ` ${settled} `.includes(` ${found} `)) continue;
      const text = inNumberOf(input, span, { text: term.target, translates: term.source }, this.#workshop);
      const change = inPlaceOf(drafted, place, inCaseOf(words, text), target);
      const evidence = `"${term.source}" is a defined term, and is "${term.target}" throughout`;
      if (!draft.change({ ...change, source: span, evidence })) continue;
      mendWordBefore(draft, target, change.start, change.text);
      draft.warn({
        kind: "term",
        message: `"${words}" became "${change.text}": ${evidence}`,
        source: span,
        target: change,
      });
    }
    return draft.changes.length === 0 ? attempt : { ...attempt, draft: amended(attempt.draft, draft) };
  }

  #fromGlossary({ source }: DefinedTerm): string | undefined {
    const analysis = this.#workshop.source.analyze(source);
    const isWhole = ({ first, last }: { first: number; last: number }): boolean =>
      first === 0 && last === analysis.items.length - 1;
    return this.#workshop.glossary.find(analysis).find((match) => match.term.status === "accepted" && isWhole(match))
      ?.term.target;
  }

  /** The longest term first; only with its capital, which is what marks it as defined. */
  #usesIn(input: Analysis): { term: DefinedTerm; span: Span }[] {
    const lemmas = lemmasOf(input);
    const uses: { term: DefinedTerm; span: Span }[] = [];
    input.items.forEach(({ start, text }, at) => {
      if (!/^\p{Lu}/u.test(text) || start < (uses.at(-1)?.span.end ?? 0)) return;
      const term = this.#terms.find((one) => one.lemmas.every((lemma, offset) => lemmas[at + offset] === lemma));
      if (term) uses.push({ term, span: { start, end: input.items[at + term.lemmas.length - 1]!.end } });
    });
    return uses;
  }
}

function withoutFunctionWords({ items }: Analysis, place: Span | undefined, { target }: Workshop): Span | undefined {
  const words = items.filter(
    (item) => place && overlaps(item, place) && item.kind === "word" && !target.analyzer.language.isStopWord(item.text),
  );
  return hull(words);
}

/** A draft after further changes, with its earlier repairs and warnings moved along. */
function amended(earlier: Attempt["draft"], changes: Draft): Attempt["draft"] {
  const { text, repairs, warnings, moved } = changes.finish();
  const before = earlier.moved;
  return {
    text,
    effort: earlier.effort,
    repairs: [...earlier.repairs.map((repair) => ({ ...repair, target: moved(repair.target) })), ...repairs],
    warnings: [
      ...earlier.warnings.map((warning) => ({ ...warning, target: warning.target && moved(warning.target) })),
      ...warnings,
    ],
    moved: before && ((span) => moved(before(span))),
  };
}
