// Words of closed series: units of time, ordinals, relatives, parties and the like. A clause for another client often
// has another word of the same series. The packs' tables show the old word's place better than a small memory's word
// alignment does, and the new word takes the old one's form. Like every changed word, it gets a warning.

import { type Comparison, itemAt, type Step } from "../../compare/compare.ts";
import { type Analysis, type Analyzer, writtenField } from "../../entities/analyzer.ts";
import type { TextEdit } from "../../language/phrases.ts";
import { message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import { overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import { cachedByWord, lazy } from "../../util/cache.ts";
import { groupBy } from "../../util/lists.ts";
import { adjustWordBefore } from "../edit/agreement.ts";
import type { DraftEditor } from "../edit/editor.ts";
import type { FigureLinks } from "../entities/figure-links.ts";
import type { Lattice } from "../phrases/lattice.ts";
import type { ItemRange } from "./aligned-example.ts";
import { differenceAt, warningOf } from "./differences.ts";

const SERIES = "period ordinal month weekday frequency recurrence relative status party office basis province".split(
  " ",
);
/** In items: `vice-president` has three. */
const LONGEST = 3;
const WORDS_KEPT = 20_000;

interface Row {
  readonly series: string;
  readonly value: string;
  /** Which of the row's words it is. */
  readonly column: number;
}

/** A listed word in a text, with each row that it could be of. */
interface Member extends Span {
  readonly items: ItemRange;
  readonly rows: readonly Row[];
}

/** The word class keeps `kupuje` apart from `kupujący`, which has the same lemma. */
function keyOf(words: string, analyzer: Analyzer): string {
  const readings = analyzer.language.tokenize(words.toLowerCase()).map(({ text }) => analyzer.reading(text));
  return readings.map(({ lemma, wordClass }) => lemma + (wordClass === "VERB" ? "!" : "")).join(" ");
}

/** Near words start alike, and have as many parts. */
const shapeOf = (words: string): string => `${words.split(/[ -]/).length} ${words.slice(0, 3)}`;
const firstWordOf = (key: string): string => key.split(" ", 1)[0]!;

/** Both take words in any letter case. */
interface Lookup {
  rowsOf(words: string): Row[];
  /** Whether a member of several words could start with this one. */
  mayOpen(word: string): boolean;
}

function createLookup(analyzer: Analyzer): Lookup {
  const { syntax } = analyzer.language;
  const listed = SERIES.flatMap((series) =>
    [...analyzer.codec.rowsIn(series)].flatMap(([value, forms]) =>
      forms.map((form, column) => ({ series, value, column, form: form.toLowerCase(), key: keyOf(form, analyzer) })),
    ),
  );
  const byKey = groupBy(listed, ({ key }) => key);
  const byShape = groupBy(listed, ({ form }) => shapeOf(form));
  const long = listed.filter(({ key, form }) => /[ -]/.test(key + form));
  const [firstWords, starts] = [new Set(long.map(({ key }) => firstWordOf(key))), long.map(({ form }) => form)];
  const inflectionsOf = cachedByWord((form) => syntax.forms.map((one) => syntax.inflect(form, one)));

  function rowsOf(words: string): Row[] {
    const near = byShape.get(shapeOf(words)) ?? [];
    const exact = near.filter(({ form }) => form === words);
    if (exact.length > 0) return exact;
    // Out of context a word may get another's lemma, as `synowi` gets an adjective's, so near words are inflected too.
    const cited = near.length > 0 && syntax.citationForm(words);
    const inflected = near.filter(({ form }) => form === cited || inflectionsOf(form).includes(words));
    const found = new Set([...(byKey.get(keyOf(words, analyzer)) ?? []), ...inflected]);
    return [...found].sort((a, b) => listed.indexOf(a) - listed.indexOf(b));
  }
  const mayOpen = (word: string): boolean =>
    firstWords.has(firstWordOf(keyOf(word, analyzer))) || starts.some((form) => form.startsWith(word.slice(0, 3)));
  return {
    rowsOf: cachedByWord((words) => rowsOf(words.toLowerCase()), WORDS_KEPT),
    mayOpen: cachedByWord((word) => mayOpen(word.toLowerCase()), WORDS_KEPT),
  };
}

const lookups = new WeakMap<Analyzer, Lookup>();

function lookupOf(analyzer: Analyzer): Lookup {
  if (!lookups.has(analyzer)) lookups.set(analyzer, createLookup(analyzer));
  return lookups.get(analyzer)!;
}

/** The listed words of a text, the longest at each place. */
export function membersOf({ text, items }: Analysis, analyzer: Analyzer): Member[] {
  const { rowsOf, mayOpen } = lookupOf(analyzer);
  const members: Member[] = [];
  for (let start = 0; start < items.length; start++) {
    const first = items[start]!;
    if (first.kind !== "word") continue;
    for (let end = Math.min(items.length, start + (mayOpen(first.text) ? LONGEST : 1)); end > start; end--) {
      const last = items[end - 1]!;
      const isJoined = end - start < 3 || items[start + 1]!.kind === "word" || items[start + 1]!.text === "-";
      const rows = last.kind === "word" && isJoined ? rowsOf(text.slice(first.start, last.end)) : [];
      if (rows.length === 0) continue;
      members.push({ start: first.start, end: last.end, items: { start, end }, rows });
      start = end - 1;
      break;
    }
  }
  return members;
}

const has = ({ items }: Member, at = -1): boolean => at >= items.start && at < items.end;
const isSameRow = (a: Row, b: Row): boolean => a.series === b.series && a.value === b.value;
const sharedRows = (a: Member, b: Member): Row[] => a.rows.filter((row) => b.rows.some((one) => isSameRow(row, one)));

/** Of a row's translations, the one that the memory uses, or else the one in the column of the old word. */
function translationOf(now: Member, old: Row, lattice: Lattice): string | undefined {
  const { target } = lattice.context;
  const columnsOf = ({ series, value }: Row): readonly string[] => target.codec.formsIn(series, value) ?? [];
  const rows = now.rows.filter(({ series }) => series === old.series);
  const options = lattice.optionsAt(now.items.start).filter(({ end }) => end === now.items.end);
  // The glossary outranks the tables.
  if (options.some(({ origin }) => origin === "term")) return undefined;
  const [used] = options
    .toSorted((a, b) => b.odds - a.odds)
    .flatMap((option) =>
      lookupOf(target)
        .rowsOf(option.wording()?.text ?? "")
        .filter((one) => rows.some((row) => isSameRow(row, one))),
    );
  if (used) return columnsOf(used)[used.column];
  const forms = rows[0] ? columnsOf(rows[0]) : [];
  return forms[old.series === "party" && forms.length === columnsOf(old).length ? old.column : 0];
}

/** The new word in the form of the one at a place, and the modifiers before it where they must follow its gender. */
function inFormOf(word: string, place: Span, draft: DraftEditor, { language }: Analyzer): TextEdit[] {
  const { syntax } = language;
  // A unit of time has already been put in the form that its new number asks for.
  const old = draft.textAt(place) ?? textAt(draft.original, place);
  const text = draft.original.slice(0, place.start) + old + draft.original.slice(place.end);
  const form = syntax.formOf(text, { start: place.start, end: place.start + old.length });
  const inflected = (form && syntax.inflect(word, form)) ?? word;
  const cased =
    /^\p{Lu}\p{Ll}/u.test(old) && !/^\p{Lu}/u.test(word)
      ? inflected.replace(/(?<!\p{L})\p{Ll}/gu, (letter) => letter.toUpperCase())
      : inCaseOf(old, inflected);
  const own = { ...spanOf(place), text: cased };
  const phrase = syntax.nounPhrases(text).find(({ head }) => head.start === place.start);
  const lead = { start: phrase?.start ?? place.start, end: place.start };
  const whole = form?.gender && draft.isFree(lead) ? syntax.inflect(textAt(text, lead) + word, form) : undefined;
  return whole?.endsWith(inflected) ? [{ ...lead, text: whole.slice(0, -inflected.length) }, own] : [own];
}

/** Gives the steps settled. */
export function repairSeries(
  draft: DraftEditor,
  comparison: Comparison,
  target: Analysis,
  lattice: Lattice,
  settled: ReadonlySet<Step>,
): Step[] {
  const { a, b, steps } = comparison;
  const { source, target: analyzer } = lattice.context;
  const changed = steps.filter(
    (step) => !settled.has(step) && step.likeness !== "identical" && itemAt(a, step.a)?.kind === "word",
  );
  if (changed.length === 0) return [];
  const ours = membersOf(a, source).filter((now) => changed.some((step) => has(now, step.a)));
  if (ours.length === 0) return [];
  const [theirs, translated] = [membersOf(b, source), lazy(() => membersOf(target, analyzer))];

  return ours.flatMap((now): Step[] => {
    const was = theirs.find((one) => steps.some((step) => has(now, step.a) && has(one, step.b)));
    if (!was) return [];
    const own = steps.filter((step) => has(now, step.a) || has(was, step.b));
    const isAlone = own.every(
      (step) => (step.a === undefined || has(now, step.a)) && (step.b === undefined || has(was, step.b)),
    );
    if (!isAlone) return [];
    // Another form of one word, or a synonym, is left to the memory's phrases.
    if (sharedRows(now, was).some(({ series }) => series !== "status")) return [];
    // A word that stands more than once is found by its order.
    const [twins, places] = [theirs, translated()].map((all) => all.filter((one) => sharedRows(one, was).length > 0));
    const place = places!.length === twins!.length ? places![twins!.indexOf(was)] : undefined;
    const old = place && sharedRows(place, was).find(({ series }) => now.rows.some((row) => row.series === series));
    if (!place || !old || draft.changes.some((one) => overlaps(one, place) && draft.textAt(place) === undefined))
      return [];
    const oldWords = textAt(target.text, place);
    const word = translationOf(now, old, lattice);
    if (!word) return [];

    const difference = differenceAt(comparison, now.items, was.items);
    const edits = inFormOf(word, place, draft, analyzer);
    const { text } = edits.at(-1)!;
    for (const edit of edits)
      draft.revise({ ...edit, source: difference.place, evidence: message("evidence.other-words") });
    adjustWordBefore(draft, analyzer, place.start, text);
    draft.warn(warningOf(difference, comparison, source.language, place, { was: oldWords, now: text }));
    // `mojej` for `mojemu` only follows the new word's gender.
    const before = steps[steps.indexOf(own[0]!) - 1];
    const follows =
      before?.likeness === "lemma" &&
      source.language.names.differInGender?.(a.items[before.a!]!.text, b.items[before.b!]!.text);
    return follows ? [before, ...own] : own;
  });
}

/** Where the example has `one year` for `12 miesięcy`, the input's own number and unit take the place of both words. */
export function repairRewordedPeriods(
  draft: DraftEditor,
  comparison: Comparison,
  { target, figures }: { readonly target: Analysis; readonly figures: FigureLinks },
  lattice: Lattice,
): Step[] {
  const { a, b, steps } = comparison;
  const { source, target: analyzer } = lattice.context;
  const isLinked = (item: Span, side: "source" | "target"): boolean =>
    figures.chosen.some((link) => overlaps(link[side], item));
  const periodsOf = (side: Analysis, own: Analyzer): Member[] =>
    membersOf(side, own).filter(({ rows }) => rows[0]!.series === "period");
  const numberAt = (side: Analysis, at?: number): Entity | undefined => {
    const item = itemAt(side, at);
    return item?.kind === "entity" && item.type === "number" && item.fields.length === 1 ? item : undefined;
  };
  return steps.flatMap((step) => {
    const [now, was] = [numberAt(a, step.a), numberAt(b, step.b)];
    if (!now || !was || step.likeness !== "lemma" || isLinked(was, "source")) return [];
    const unit = periodsOf(a, source).find(({ items }) => items.start === step.a! + 1);
    const oldUnit = periodsOf(b, source).find(({ items }) => items.start === step.b! + 1);
    if (!unit || !oldUnit) return [];
    const [spare, ...others] = periodsOf(target, analyzer).flatMap((place) => {
      const before = target.items[place.items.start - 1];
      const figure =
        numberAt(target, place.items.start - 1) ??
        (before && analyzer.reading(before.text).wordClass === "DET" && before.text.length < 3 ? before : undefined);
      return figure && !isLinked(figure, "target") ? [{ place, figure }] : [];
    });
    const word = spare && translationOf(unit, spare.place.rows[0]!, lattice);
    const digits = analyzer.codec.write(writtenField(now, now.fields[0]!), source.codec)?.text;
    if (!word || !digits || others.length > 0) return [];

    const { place, figure } = spare;
    const noun = inFormOf(word, place, draft, analyzer).at(-1)!.text;
    const sentence = target.text.slice(0, place.start) + noun + target.text.slice(place.end);
    const old = figure.kind === "entity" ? Number(figure.fields[0]!.value) : 1;
    const counted = analyzer.language.counting(sentence, figure, old, Number(now.fields[0]!.value));
    const text = `${digits} ${counted?.find(({ start }) => start === place.start)?.reword(noun) ?? noun}`;
    const whole = { start: figure.start, end: place.end };
    const difference = differenceAt(
      comparison,
      { start: step.a!, end: unit.items.end },
      { start: step.b!, end: oldUnit.items.end },
    );
    if (!draft.change({ ...whole, text, source: difference.place, evidence: message("evidence.other-words") }))
      return [];
    draft.warn(
      warningOf(difference, comparison, source.language, whole, { was: textAt(target.text, whole), now: text }),
    );
    return steps.filter((one) => one === step || has(unit, one.a) || has(oldUnit, one.b));
  });
}
