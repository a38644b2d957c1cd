// What holds of every draft from the memory, whatever its method did or forgot.
//
// 1. What the example says and the input does not is gone: a name, in any form, a figure, a month or a currency.
// 2. What the input says and the example does not is there: a name, a figure, a negation or a party.
// 3. No word is left that fits an old name and not the new one, unless the sentence has another noun for it.
//
// Where a method has not seen to the first two, the place becomes a gap; a word that breaks the third gets a warning.
// phrases/meaning.ts holds a piece to the first two.

import type { Direction } from "../../checks/direction.ts";
import { figuresOf, isNumeric, occurrences } from "../../checks/figures/figure.ts";
import { itemAt } from "../../compare/compare.ts";
import type { Analysis, Analyzer, Item } from "../../entities/analyzer.ts";
import { message } from "../../messages/index.ts";
import { GAPS, gap } from "../../model/gap.ts";
import { contains, overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import { followDependents } from "../edit/agreement.ts";
import { DraftEditor } from "../edit/editor.ts";
import { compareWithNames, type NamedComparison } from "../names/index.ts";
import { longest } from "../names/mentions.ts";
import { NAME_TYPES } from "../names/runs.ts";
import { sexOf } from "../names/sex.ts";
import { sexIn, translatedName } from "../names/translate.ts";
import { amended, type Candidate } from "./method.ts";

const CARRIED_ROLES = new Set(["currency", "text"]);

function staleNames({ comparison, names }: NamedComparison, draft: string): Span[] {
  const stays = (text: string): boolean =>
    occurrences(comparison.a.text, text).length > 0 || names.some(({ now }) => now?.name.text.includes(text));
  const gone = names.filter(({ was }) => !stays(was.written) && !stays(was.name.text));
  return gone.flatMap(({ mentions }) =>
    mentions.flatMap(({ name }) => (stays(name.text) ? [] : occurrences(draft, name.text))),
  );
}

function staleFigures(input: Analysis, source: Analysis, draft: Analysis): Span[] {
  const [ours, theirs] = [input, source].map((side) => new Set(figuresOf(side).map(({ key }) => key)));
  // An act's number that only the target has may hold the year of a date, and does not change with it.
  const hasAct = source.entities.some(({ type }) => type === "act");
  return figuresOf(draft).filter(
    (one) =>
      (hasAct || one.entity.type !== "act") &&
      (isNumeric(one) || CARRIED_ROLES.has(one.role)) &&
      theirs!.has(one.key) &&
      !ours!.has(one.key),
  );
}

/** The items of the input that the example lacks, and that no translation may do without. */
function newItems({ comparison: { a, steps } }: NamedComparison, draft: Analysis, { source }: Direction): Item[] {
  const keys = new Set(figuresOf(draft).map(({ key }) => key));
  return steps.flatMap((step): Item[] => {
    const item = itemAt(a, step.a);
    if (!item || step.likeness === "identical" || step.likeness === "spelling") return [];
    if (item.kind !== "entity") {
      const isParty = source.language.standIns.roles.has(item.lemma) && /^\p{Lu}/u.test(item.text);
      return step.likeness !== "lemma" && (isParty || source.language.isNegation(item.text)) ? [item] : [];
    }
    const figures = figuresOf({ ...a, entities: [item] });
    const isName = NAME_TYPES.has(item.type) || item.type === "name";
    const isThere =
      figures.every(({ key }) => keys.has(key)) || draft.text.includes(isName ? item.text.slice(0, 3) : item.text);
    return isThere ? [] : [item];
  });
}

/** The burden of proof is on the word: one that fits only an old name is put right or warned of, whatever the method saw. */
function withAgreement(candidate: Candidate, { comparison, names }: NamedComparison, direction: Direction): Candidate {
  const { source, target } = direction;
  const { text, repairs, warnings, moved } = candidate;
  const grammar = target.language.names;
  const draft = new DraftEditor(text);
  const seen = [...repairs, ...warnings].flatMap((one) => one.target ?? []);
  const isOpen = (word: Span): boolean => !seen.some((one) => overlaps(one, word));
  for (const { was, now, mentions } of names) {
    if (!now || !moved || was.name.text === now.name.text || now.name.kind === "street") continue;
    const [from, to] = [sexOf(was, comparison.b, source), sexOf(now, comparison.a, source)];
    if (was.name.kind === "person" && from && from === to) continue;
    const [old, name] = [
      { ...translatedName(was.name, direction), sex: from },
      { ...translatedName(now.name, direction), sex: to },
    ];
    const agreeing = longest(mentions).flatMap(
      (one) => grammar.stillAgreeing?.(text, { ...one, ...moved(one) }, old, name) ?? [],
    );
    // A pronoun of the old sex is proved right only by one in the input.
    const pronounsIn = ({ items }: Analysis, { language }: Analyzer): Item[] =>
      items.filter((item) => was.name.kind === "person" && from && sexIn(language.names.pronouns, item.text) === from);
    const pronouns = pronounsIn(comparison.a, source).length > 0 ? [] : pronounsIn(target.analyze(text), target);
    const dependents = [
      ...agreeing,
      ...pronouns.map((one) => ({ ...spanOf(one), reword: () => undefined, isCertain: false })),
    ].filter(isOpen);
    followDependents(draft, dependents, { text: now.name.text, source: now });
    seen.push(...dependents);
  }
  return seen.length === 0 ? candidate : amended(candidate, draft);
}

function withGaps(candidate: Candidate, named: NamedComparison, input: Analysis, direction: Direction): Candidate {
  const { text, repairs, moved } = candidate;
  const drafted = direction.target.analyze(text);
  const gaps = [...text.matchAll(GAPS)].map(({ index, 0: whole }) => ({ start: index, end: index + whole.length }));
  const isExamples = (place: Span): boolean =>
    ![...gaps, ...repairs.map(({ target }) => target)].some((one) => overlaps(one, place));

  const inflected = named.names.flatMap(({ was, now, mentions }) =>
    now || !moved || input.text.includes(was.name.text.slice(0, 4)) ? [] : mentions.map(moved),
  );
  const places = [...staleNames(named, text), ...inflected, ...staleFigures(input, named.comparison.b, drafted)];
  const stale = longest(
    places.filter((one) => one.end > one.start && isExamples(one)).map((one) => ({ ...spanOf(one), cases: [] })),
  );
  const lost = newItems(named, drafted, direction).filter(
    (item) => !repairs.some(({ source }) => source && (overlaps(source, item) || contains(item, source))),
  );
  if (stale.length + lost.length === 0) return candidate;

  const draft = new DraftEditor(text);
  for (const place of stale) {
    // The input's words for the place are not known, unless just one thing is missing.
    const item = stale.length === 1 && lost.length === 1 && lost[0]!.kind === "entity" ? lost.pop() : undefined;
    const said = message("repair.source-lacks", { was: textAt(text, place) });
    draft.change({ ...spanOf(place), text: gap(item?.text ?? "…"), source: item, evidence: said });
    draft.warn(warning("gap", said, item, place));
  }
  const end = text.search(/[.,;:]?\s*$/);
  for (const item of lost) {
    const said = message("repair.example-lacks", { now: item.text });
    draft.change({ start: end, end, text: ` ${gap(item.text)}`, source: item, evidence: said });
    draft.warn({ ...warning("gap", said, item, { start: end, end }), within: gap(item.text) });
  }
  return { ...amended(candidate, draft), effort: candidate.effort + lost.length };
}

export function underLaws(candidate: Candidate, input: Analysis, direction: Direction): Candidate {
  const { match } = candidate;
  if (!match || candidate.isFinal) return candidate;
  const named = compareWithNames(input, { source: match.unit.source.text, target: match.unit.target.text }, direction);
  return withAgreement(withGaps(candidate, named, input, direction), named, direction);
}
