// Grammatical agreement around a change, by the conventions of the target's language pack.

import { type Figure, isNumeric } from "../../checks/figures/figure.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import type { Dependent } from "../../language/names.ts";
import { message } from "../../messages/index.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import type { Span } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import { cachedByWord } from "../../util/cache.ts";
import type { DraftEditor } from "./editor.ts";

export interface NewFigure {
  readonly text: string;
  readonly value: string;
  readonly source: Span;
}

const WORD_BEFORE = /(?<![\p{L}\p{N}])(\p{L}{1,3})\s+[("„“']*$/u;
const SENTENCE_START = /(?:^|[.:;)"„“'-]\s*)$/;

/** Adjusts the article, or the like, before new words. */
export function adjustWordBefore(draft: DraftEditor, analyzer: Analyzer, at: number, next: string): void {
  const { formBefore } = analyzer.language.conventions;
  if (!formBefore) return;
  const before = draft.original.slice(0, at);
  const found = WORD_BEFORE.exec(before.slice(-12));
  const word = found?.[1];
  if (!found || !word) return;
  const start = at - found[0].length;
  // In "Class A 8", the capital is a name and no article.
  if (word !== word.toLowerCase() && !SENTENCE_START.test(before.slice(0, start))) return;
  const form = formBefore(word.toLowerCase(), next);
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

/** Rewords what depends on a name or a number. A word that is in doubt gets a warning of its own. */
export function followDependents(
  draft: DraftEditor,
  dependents: readonly Dependent[],
  cause: Pick<NewFigure, "text" | "source">,
): void {
  for (const { reword, isCertain, ...place } of dependents) {
    const old = draft.textAt(place);
    if (old === undefined) continue;
    const text = reword(old);
    if (text) draft.revise({ ...place, text, evidence: message("evidence.agreement", { text: cause.text }) });
    if (text && isCertain) continue;
    const said = message("repair.check-agreement", { text: text ?? old, figure: cause.text });
    draft.warn(warning("form", said, cause.source, place));
  }
}

const pluralRulesOf = cachedByWord((code) => new Intl.PluralRules([code, "en"]));

/** The noun that a number counts, with its adjectives. Gives whether the pack has also put the numeral in its form. */
export function adjustCounted(draft: DraftEditor, { language }: Analyzer, old: Figure, now: NewFigure): boolean {
  const [was, value] = [Number(old.value), Number(now.value)];
  if (!["number", "words"].includes(old.role) || !isNumeric(old) || Number.isNaN(value) || !now.value) return false;
  const unknown = (): Dependent[] => {
    const plurals = pluralRulesOf(language.code);
    const next = /^\)? (\p{L}{3,})/u.exec(draft.original.slice(old.end, old.end + 40));
    if (!next || plurals.select(was) === plurals.select(value) || language.isStopWord(next[1]!)) return [];
    const end = old.end + next[0].length;
    return [{ start: end - next[1]!.length, end, reword: () => undefined, isCertain: false }];
  };
  const dependents = language.counting(draft.original, old, was, value) ?? unknown();
  followDependents(draft, dependents, now);
  return dependents.some(({ start }) => start === old.start);
}

/** What depends on a figure's sound: the article before it, and its ending. */
export function adjustAroundFigure(draft: DraftEditor, analyzer: Analyzer, old: Figure, now: NewFigure): void {
  adjustWordBefore(draft, analyzer, old.start, now.text + draft.original.slice(old.end, old.end + 24));
  adjustEnding(draft, analyzer, old, now);
}
