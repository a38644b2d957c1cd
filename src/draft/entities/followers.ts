// Differences of a source that only follow from a changed entity: `day` for `days`, `we` for `w`, `her` for `his`.
// They call for no repair of their own, since the target's words are made to agree by the target's grammar.

import { type Comparison, itemAt, type Step } from "../../compare/compare.ts";
import type { Analyzer } from "../../entities/analyzer.ts";
import { overlaps, type Span, textAt } from "../../model/segment.ts";
import type { NamedComparison } from "../names/index.ts";
import { settledBySex } from "../names/sex.ts";

const stepsIn = ({ a, b, steps }: Comparison, now: Span, was: Span): Step[] =>
  steps.filter(
    (step) =>
      (step.a === undefined || overlaps(a.items[step.a]!, now)) &&
      (step.b === undefined || overlaps(b.items[step.b]!, was)),
  );

function countedWords({ a, b, steps }: Comparison, { language }: Analyzer): Step[] {
  const dependents = steps.flatMap((step) => {
    const [now, was] = [itemAt(a, step.a), itemAt(b, step.b)];
    if (step.likeness !== "lemma" || now?.kind !== "entity" || was?.kind !== "entity" || was.type !== "number")
      return [];
    return language.counting(b.text, was, Number(was.fields[0]!.value), Number(now.fields[0]!.value)) ?? [];
  });
  return dependents.flatMap((one) => {
    const step = steps.find((own) => itemAt(b, own.b)?.start === one.start);
    const now = itemAt(a, step?.a);
    const text = one.reword(textAt(b.text, one));
    if (!step || now?.kind !== "word" || !text) return [];
    // The form may take in a mark, as `months'` does.
    if (text.startsWith(now.text) && a.text.startsWith(text, now.start))
      return stepsIn({ a, b, steps }, { start: now.start, end: now.start + text.length }, one);
    // Where the noun's case was a guess, any form of it will do.
    return !one.isCertain && step.likeness === "lemma" ? [step] : [];
  });
}

function wordsBefore({ comparison, names }: NamedComparison, { language }: Analyzer): Step[] {
  const { a, b, steps } = comparison;
  const bySound = steps.filter((step) => {
    if (step.likeness === "identical") return false;
    const [now, was] = [itemAt(a, step.a), itemAt(b, step.b)];
    const form =
      was && now && language.conventions.formBefore?.(was.text.toLowerCase(), a.text.slice(now.end).trimStart());
    return form !== undefined && form === now?.text.toLowerCase() && form !== was?.text.toLowerCase();
  });
  // `na Węgrzech` for `w Polsce`, `the Netherlands` for `Germany`.
  const ofPlaces = names.flatMap(({ was, now }) => {
    const written = now?.name.kind === "place" && language.names.write(now.name, b.text, was, was.name);
    if (!now || !written || !a.text.slice(0, now.end).endsWith(written.text)) return [];
    return stepsIn(
      comparison,
      { start: now.end - written.text.length, end: now.start },
      { start: written.start, end: was.start },
    );
  });
  return [...bySound, ...ofPlaces];
}

export const followersIn = (named: NamedComparison, source: Analyzer): Step[] => [
  ...settledBySex(named.comparison, named.names, source),
  ...countedWords(named.comparison, source),
  ...wordsBefore(named, source),
];
