// Grammatical agreement around a change, by the conventions of the target's language pack.

import { type Figure, isNumeric } from "../../checks/figures/figure.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { message } from "../../messages/index.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import type { Span } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import type { DraftEditor } from "./editor.ts";

interface NewFigure {
  readonly text: string;
  readonly value: string;
  readonly source: Span;
}

const WORD_BEFORE = /(?<![\p{L}\p{N}])(\p{L}{1,3})\s+[("„“']*$/u;
const SENTENCE_START = /(?:^|[.:;)"„“'-]\s*)$/;

/** Adjusts the article, or the like, before new words. */
export function adjustWordBefore(draft: DraftEditor, analyzer: Analyzer, at: number, next: string): void {
  const before = draft.original.slice(0, at);
  const found = WORD_BEFORE.exec(before.slice(-12));
  const word = found?.[1];
  if (!found || !word) return;
  const start = at - found[0].length;
  // In "Class A 8", the capital is a name and no article.
  if (word !== word.toLowerCase() && !SENTENCE_START.test(before.slice(0, start))) return;
  const form = analyzer.language.conventions.formBefore?.(word.toLowerCase(), next);
  if (form === undefined || form === word.toLowerCase()) return;
  draft.change({
    start,
    end: start + word.length,
    text: inCaseOf(word, form),
    evidence: message("evidence.next-word"),
  });
}

function adjustEnding(draft: DraftEditor, analyzer: Analyzer, old: Figure, now: NewFigure): void {
  const { endingAfter } = analyzer.language.conventions;
  const [whole, ending] = /^(?:\.?-)?(\p{Ll}+)/u.exec(draft.original.slice(old.end, old.end + 24)) ?? [];
  if (!endingAfter || !whole || !ending) return;
  const lastWord = (text: string): string | undefined => text.split(/\s/).at(-1);
  if (lastWord(old.text) === lastWord(now.text)) return;
  const place = { start: old.end + whole.length - ending.length, end: old.end + whole.length };
  const text = endingAfter(ending, now.value, old.role);
  if (text !== undefined) draft.change({ ...place, text, evidence: message("evidence.agreement", { text: now.text }) });
  else draft.warn(warning("form", message("repair.check-ending", { text: now.text }), now.source, place));
}

/** The likeliest form is put in; since the sentence may ask for a case of its own, it is shown too. */
function adjustNoun(draft: DraftEditor, analyzer: Analyzer, target: Analysis, old: Figure, now: NewFigure): void {
  const { code, conventions, syntax } = analyzer.language;
  if (!conventions.formCounted || !["number", "words"].includes(old.role) || !isNumeric(old)) return;
  const plurals = new Intl.PluralRules([code, "en"]);
  const [was, category] = [old, now].map(({ value }) => plurals.select(Number(value)));
  const [next] = analyzer.language.tokenize(target.text.slice(old.end, old.end + 40));
  const isCounted = next?.kind === "word" && /^\p{Ll}{3}/u.test(next.text) && !analyzer.language.isStopWord(next.text);
  if (was === category || !isCounted) return;
  const place = { start: old.end + next.start, end: old.end + next.end };
  const form = conventions.formCounted(category!, syntax.formOf(target.text, place) ?? {}, was!);
  const text = (form && syntax.inflect(next.text, form)) ?? next.text;
  draft.change({ ...place, text, evidence: message("evidence.agreement", { text: now.text }) });
  draft.warn(warning("form", message("repair.check-agreement", { text, figure: now.text }), now.source, place));
}

/** What depends on a figure: the article before it, its ending, and the noun that it counts. */
export function adjustAroundFigure(
  draft: DraftEditor,
  analyzer: Analyzer,
  target: Analysis,
  old: Figure,
  now: NewFigure,
): void {
  adjustWordBefore(draft, analyzer, old.start, now.text + draft.original.slice(old.end, old.end + 24));
  adjustEnding(draft, analyzer, old, now);
  adjustNoun(draft, analyzer, target, old, now);
}
