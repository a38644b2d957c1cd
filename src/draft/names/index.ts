// Names in a repair. No rule knows every name, but an example shows its own: they are the words with capitals that
// its translator kept, in whatever form. Words with capitals that the input has in the place of one are a name too.
//
// This file pairs the names of an input with an example's. runs.ts finds the words that may be names, translate.ts
// brings a name into the other language, and mentions.ts finds it in a target. repair.ts replaces every mention, and
// sex.ts the words that show a person's sex.

import type { Direction } from "../../checks/direction.ts";
import { type Comparison, compare, itemAt, type Step } from "../../compare/compare.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import { sexOfGivenName } from "../../language/given-names.ts";
import type { NameKind } from "../../language/names.ts";
import type { Entity } from "../../model/entity.ts";
import { contains, enclosingSpan, type Span, textAt } from "../../model/segment.ts";
import { alikeMentions, shortMentions, type TargetMention, wholeMentions } from "./mentions.ts";
import { NAME_TYPES, type RunWord, runsOf, withEntitiesAt } from "./runs.ts";
import { ADDRESS_NAMES, type NameUse, nameAt, placeNames, titleAt } from "./translate.ts";

/** A name of an example, with its mentions in the target, and what the input has in its place. */
export interface NamePair {
  readonly was: NameUse;
  readonly mentions: readonly TargetMention[];
  readonly now?: NameUse;
  /** Absent for a name inside an address. */
  readonly step?: Step;
}

export interface NamedComparison {
  /** Each name that has a partner is one entity in it. */
  readonly comparison: Comparison;
  readonly names: readonly NamePair[];
}

type ExampleName = Pick<NamePair, "was" | "mentions">;

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** Whether a word is one that contracts make their defined terms of. */
function isTerm(word: string, analyzer: Analyzer): boolean {
  const { roles, terms } = analyzer.language.standIns;
  return [word.toLowerCase(), analyzer.reading(word).lemma].some((form) => roles.has(form) || terms.has(form));
}

const isOrdinary = (text: string, { language }: Analyzer): boolean =>
  wordsIn(text).every((word) => language.isCommonWord(word) === true);

/** What the words themselves, or a title, show a name to be. */
function kindOf(words: readonly RunWord[], sentence: Analysis, { source, target }: Direction): NameKind | undefined {
  const place = enclosingSpan(words)!;
  const types = words.map(({ entity }) => entity?.type);
  if (types.at(-1) === "company") return "company";
  if (types.includes("person") || titleAt(sentence.text, place, source)) return "person";
  const person = words.length > 1 && nameAt(sentence, place, "person", source).name;
  if (person && sexOfGivenName(person.text.split(" ")[0]!)) return "person";
  if (types.includes("company")) return "other";
  if (types.includes("place") || placeNames(nameAt(sentence, place, "place", source).name.text, source, target))
    return "place";
  // `Kowalski` alone, after `Jan Kowalski`.
  const stem = textAt(sentence.text, place).replace(/(?<=.{4}).{1,3}$/, "");
  const whole = sentence.entities.find((one) => /^(?:person|company)$/.test(one.type) && one.text.includes(stem));
  return whole && (whole.type === "person" ? "person" : "other");
}

const followsPreposition = ({ text }: Analysis, { start }: Span, { language }: Analyzer): boolean =>
  language.names.beforePlace?.test(text.slice(0, start)) ?? false;

/** The longest parts of a run that the target has too. */
function keptIn(run: readonly RunWord[], source: Analysis, target: Analysis, direction: Direction): ExampleName[] {
  const folded = run.length > 0 ? target.text.toLowerCase() : "";
  for (let length = run.length; length > 0; length--) {
    for (let first = 0; first + length <= run.length; first++) {
      const words = run.slice(first, first + length);
      const place = enclosingSpan(words)!;
      const text = textAt(source.text, place);
      const isPlain = words.every(({ entity }) => !entity);
      if (isPlain && words.every((word) => isTerm(word.text, direction.source))) continue;
      const known = kindOf(words, source, direction);
      if (known !== "place" && !folded.includes(text.slice(0, 2).toLowerCase())) continue;
      const guesses: NameKind[] = followsPreposition(source, place, direction.source)
        ? ["place", "other"]
        : ["other", "place"];
      for (const kind of known ? [known] : [...guesses, "person" as const]) {
        const was = nameAt(source, place, kind, direction.source);
        const whole = wholeMentions(was, target.text, direction);
        const mentions =
          whole.length === 0 && (known === "company" || (known === "person" && length > 1))
            ? alikeMentions(was, target.text, direction)
            : whole;
        if (mentions.length === 0) continue;
        const [before, after] = [run.slice(0, first), run.slice(first + length)];
        const own = { was, mentions: [...mentions, ...shortMentions(was, target.text, direction)] };
        return [...keptIn(before, source, target, direction), own, ...keptIn(after, source, target, direction)];
      }
    }
  }
  return [];
}

/** A run of the input, without the words at its edges that are the sentence's own. */
function trimmed(run: readonly RunWord[], ordinary: ReadonlySet<string>, input: Analysis, source: Analyzer): RunWord[] {
  const hasPerson = run.some(({ entity }) => entity?.type === "person");
  const isOutside = ({ text, entity, start }: RunWord): boolean => {
    if (entity && (entity.type !== "company" || text.includes(" "))) return false;
    const isOtherGender = [...ordinary].some((lemma) =>
      source.language.names.differInGender?.(source.reading(text).lemma, lemma),
    );
    if (
      isOtherGender ||
      ordinary.has(source.reading(text).lemma) ||
      source.language.standIns.roles.has(source.reading(text).lemma)
    )
      return true;
    return !entity && hasPerson && input.text[start - 1] !== "-" && isOrdinary(text, source);
  };
  return run.slice(
    Math.max(
      0,
      run.findIndex((word) => !isOutside(word)),
    ),
    run.findLastIndex((word) => !isOutside(word)) + 1,
  );
}

/** The name that some words are, in the place of an example's. Undefined where they are ordinary words. */
function nameFor(
  words: readonly RunWord[],
  input: Analysis,
  { name: old }: NameUse,
  direction: Direction,
): NameUse | undefined {
  const { source } = direction;
  const place = enclosingSpan(words)!;
  const known = kindOf(words, input, direction);
  const isLoneWord = words.length === 1 && old.text.includes(" ");
  const kind = known ?? (old.kind === "company" || (old.kind === "person" && isLoneWord) ? "other" : old.kind);
  const now = nameAt(input, place, kind, source);
  if (known) return now;
  if (words.every(({ text }) => isTerm(text, source))) return undefined;
  if (!isOrdinary(now.written, source)) return now;
  // The tagger may know that an ordinary word is a name as well: `Piła`, `Zielona Góra`.
  const mayBeName = source.language.standIns.taggerKnowsNames ? !now.name.isGuess : words.length === 1;
  const fits = kind === "place" ? mayBeName : kind === "person" || old.kind === "other";
  return fits
    ? { ...now, name: { ...now.name, isGuess: kind !== "place" || !source.language.standIns.taggerKnowsNames } }
    : undefined;
}

/** Compares two analyses as if all names were of one type, since a company may stand in a person's place. */
function compareNames(a: Analysis, b: Analysis): Comparison {
  const alike = ({ items, ...rest }: Analysis): Analysis => ({
    ...rest,
    items: items.map((item) =>
      item.kind === "entity" && NAME_TYPES.has(item.type) ? { ...item, type: "name" } : item,
    ),
  });
  return { a, b, steps: compare(alike(a), alike(b)).steps };
}

const rolesOf = ({ fields }: Entity): string =>
  fields
    .map(({ role }) => role)
    .sort()
    .join();

function namesInAddresses({ a, b, steps }: Comparison, target: Analysis, direction: Direction): NamePair[] {
  return steps.flatMap((step) => {
    const [now, was] = [itemAt(a, step.a), itemAt(b, step.b)];
    if (was?.kind !== "entity" || was.type !== "address") return [];
    const fields = now?.kind === "entity" && rolesOf(now) === rolesOf(was) ? now.fields : [];
    return was.fields.flatMap((field): NamePair[] => {
      const [kind, other] = [ADDRESS_NAMES[field.role], fields.find(({ role }) => role === field.role)];
      const old = kind && nameAt(b, field, kind, direction.source);
      const mentions = old ? wholeMentions(old, target.text, direction) : [];
      return old && mentions.length > 0
        ? [{ was: old, mentions, now: other && nameAt(a, other, kind, direction.source) }]
        : [];
    });
  });
}

interface ExampleNames {
  readonly target: Analysis;
  readonly kept: readonly ExampleName[];
  /** The lemmas of its other words with capitals. */
  readonly ordinary: ReadonlySet<string>;
}

const namesOfSource = new WeakMap<Analysis, ExampleNames>();

/** An example serves many inputs, so its names are kept for as long as its analysis is. */
function namesOf(source: Analysis, target: Analysis, direction: Direction): ExampleNames {
  const earlier = namesOfSource.get(source);
  if (earlier?.target === target) return earlier;
  const runs = runsOf(source, direction.source);
  const kept = runs.flatMap((run) => keptIn(run, source, target, direction));
  const own = runs
    .flat()
    .filter((word) => !kept.some(({ was }) => contains(was, word)) && word.entity?.type !== "place");
  const names = { target, kept, ordinary: new Set(own.map(({ text }) => direction.source.reading(text).lemma)) };
  namesOfSource.set(source, names);
  return names;
}

const byPlace = (a: NamePair, b: NamePair): number => a.was.start - b.was.start;

function pairNames(input: Analysis, source: Analysis, target: Analysis, direction: Direction): NamedComparison {
  const plain = compare(input, source);
  const isCapital = (step: Step): boolean =>
    [itemAt(input, step.a), itemAt(source, step.b)].some(
      (item) =>
        item &&
        (item.kind !== "entity" || /^(?:person|company|place|address)$/.test(item.type)) &&
        /\p{Lu}/u.test(item.text),
    );
  if (!plain.steps.some((step) => step.likeness !== "identical" && isCapital(step)))
    return { comparison: plain, names: [] };

  const { kept, ordinary } = namesOf(source, target, direction);
  if (kept.length === 0) return { comparison: plain, names: namesInAddresses(plain, target, direction).sort(byPlace) };
  const runs = runsOf(input, direction.source).map((run) => trimmed(run, ordinary, input, direction.source));

  function paired(
    ours: readonly RunWord[][],
    theirs: readonly ExampleName[],
  ): { comparison: Comparison; pairs: (NamePair & { run: RunWord[] })[] } {
    const typed = (places: readonly Span[]) => places.map(({ start, end }) => ({ start, end, type: "name" }));
    const comparison = compareNames(
      withEntitiesAt(input, typed(ours.flatMap((run) => enclosingSpan(run) ?? [])), direction.source),
      withEntitiesAt(source, typed(theirs.map(({ was }) => was)), direction.source),
    );
    const pairs = comparison.steps.flatMap((step) => {
      const run = ours.find((words) => words[0] && words[0].start === itemAt(comparison.a, step.a)?.start);
      const old = theirs.find(({ was }) => was.start === itemAt(comparison.b, step.b)?.start);
      const now = run && old && nameFor(run, input, old.was, direction);
      return now ? [{ ...old, now, step, run }] : [];
    });
    return { comparison, pairs };
  }

  // The words that found no partner go back to being words.
  const first = paired(runs, kept).pairs;
  const { comparison, pairs } =
    first.length > 0
      ? paired(
          first.map(({ run }) => run),
          first,
        )
      : { comparison: plain, pairs: [] };
  const names = kept.map(({ was, mentions }): NamePair => pairs.find((pair) => pair.was === was) ?? { was, mentions });
  return {
    comparison,
    names: [...names, ...namesInAddresses(comparison, target, direction)].sort(byPlace),
  };
}

/** The latest comparisons: those of one input with its examples, and with the phrases of their repairs. */
const recent: { input: Analysis; source: Analysis; target: Analysis; named: NamedComparison }[] = [];
const COMPARISONS_KEPT = 32;

/** The repair, its laws and the verdict on it all read this comparison, so it is kept for a while. */
export function compareWithNames(
  input: Analysis,
  example: Readonly<Record<"source" | "target", string>>,
  direction: Direction,
): NamedComparison {
  const [source, target] = [direction.source.analyze(example.source), direction.target.analyze(example.target)];
  const known = recent.findLast((one) => one.input === input && one.source === source && one.target === target);
  if (known) return known.named;
  const named = pairNames(input, source, target, direction);
  if (recent.push({ input, source, target, named }) > COMPARISONS_KEPT) recent.shift();
  return named;
}
