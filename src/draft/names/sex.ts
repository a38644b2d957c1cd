// The words that show a person's sex follow the new person: titles, pronouns, and what the pack knows to agree.

import { type Comparison, itemAt, type Step } from "../../compare/compare.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import type { BySex, Dependent, Mention, Sex } from "../../language/names.ts";
import { message } from "../../messages/index.ts";
import { inCaseOf } from "../../model/letter-case.ts";
import { overlaps, type Span, textAt } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import { followDependents } from "../edit/agreement.ts";
import type { DraftEditor } from "../edit/editor.ts";
import type { NamePair } from "./index.ts";
import { type NameUse, sexIn, titleAt } from "./translate.ts";

/** A mention of a person or a company in an example's target. */
export interface Person {
  readonly mention: Mention;
  readonly was: NameUse;
  readonly now?: NameUse;
  readonly from?: Sex;
  readonly to?: Sex;
  /** Whether the input has a pronoun of the new sex, which the example lacks. */
  readonly hasPronoun: boolean;
}

const rowsWith = (rows: readonly BySex[], sex: Sex, word: string): BySex[] =>
  rows.filter((row) => row[sex]?.split("|").includes(word.toLowerCase()));

/** Where the name does not tell, the sentence's pronouns may. */
export function sexOf({ name }: NameUse, { items }: Analysis, { language }: Analyzer): Sex | undefined {
  if (name.sex || name.kind !== "person") return name.sex;
  const shown = new Set(items.flatMap(({ text }) => sexIn(language.names.pronouns, text) ?? []));
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** The differences of a source that only follow a new person's sex: `her` for `his`, `zwaną` for `zwanym`. */
export function settledBySex({ a, b, steps }: Comparison, pairs: readonly NamePair[], source: Analyzer): Step[] {
  const { titles, pronouns, differInGender } = source.language.names;
  const changed = pairs.filter(({ was, now }) => now?.name.kind === "person" && was.written !== now.written);
  const isOtherSex = changed.some(({ was, now }) => sexOf(was, b, source) !== sexOf(now!, a, source));
  if (!isOtherSex) return [];
  return steps.filter((step) => {
    const [now, was] = [itemAt(a, step.a), itemAt(b, step.b)];
    if (step.likeness === "identical" || now?.kind !== "word" || was?.kind !== "word") return false;
    const areOneRow = (male: string, female: string): boolean =>
      rowsWith(rowsWith([...titles, ...pronouns], "male", male), "female", female).length > 0;
    return areOneRow(now.text, was.text) || areOneRow(was.text, now.text) || differInGender?.(now.text, was.text);
  });
}

function dependentsOf(
  person: Person,
  from: Sex,
  to: Sex,
  all: readonly Person[],
  target: Analysis,
  analyzer: Analyzer,
): Dependent[] {
  const { names, standIns } = analyzer.language;
  const { text } = target;
  const { mention } = person;
  const counterpart = (rows: readonly BySex[], place: Span, isCertain: boolean): Dependent[] => {
    const own = rowsWith(rows, from, textAt(text, place));
    const row = names.pronounBefore?.(own, text.slice(place.end)) ?? own[0];
    const word = row?.[to]?.split("|")[0];
    return row ? [{ start: place.start, end: place.end, reword: (old) => word && inCaseOf(old, word), isCertain }] : [];
  };
  // A word goes with the last person before it who has its sex, or else with the first after it.
  const rivals = all.filter((one) => (one.from ?? from) === from);
  const isOwn = ({ start }: Span): boolean =>
    (rivals.findLast((one) => one.mention.start < start) ?? rivals[0]) === person;
  const hasOtherParty =
    rivals.some(({ was }) => was.name.text !== person.was.name.text) ||
    target.items.some(
      (item) =>
        item.kind === "word" &&
        /^\p{Lu}/u.test(item.text) &&
        (standIns.roles.has(item.lemma) || (item.end < mention.start - 1 && item.start > 0)),
    );
  // A company's `it` is as likely a thing's, and its verbs agree with `spółka` or the like.
  const agreeing =
    from === "neuter" ? [] : (names.agreeing?.(text, mention, from, to === "neuter" ? "female" : to) ?? []);
  const title = titleAt(text, mention, analyzer);
  const words = target.items.filter((item) => item.kind === "word" && isOwn(item));
  // The target's only such pronoun translates the one that the input has changed.
  const isConfirmed =
    person.hasPronoun && target.items.filter((item) => sexIn(names.pronouns, item.text) === from).length === 1;
  return [
    ...agreeing.filter((one) => isOwn(one) || (title && overlaps(one, title))),
    ...(title && !agreeing.some((one) => overlaps(one, title)) ? counterpart(names.titles, title, true) : []),
    ...words.flatMap((word) => {
      const follows = word.start > mention.start;
      const own = counterpart(
        names.pronouns,
        word,
        isConfirmed || (follows && !hasOtherParty && from !== "neuter" && !names.differInGender),
      );
      // Before the name, or where things have a gender too, only the input's own pronoun shows that the person is meant.
      const isMeant =
        person.hasPronoun || ((follows || !hasOtherParty) && !names.differInGender) || word.end + 1 === mention.start;
      return isMeant ? own : own.map((one) => ({ ...one, reword: () => undefined }));
    }),
  ];
}

export function agreeWithSex(
  draft: DraftEditor,
  persons: readonly Person[],
  target: Analysis,
  analyzer: Analyzer,
): void {
  for (const person of persons) {
    const { was, now, from, to, mention } = person;
    if (
      !now ||
      was.written === now.written ||
      (from === to && from) ||
      (now.name.kind !== "person" && was.name.kind !== "person")
    )
      continue;
    if (!analyzer.language.names.agreeing) {
      draft.warn(warning("form", message("repair.check-gender", { text: now.name.text }), now, mention));
    }
    const title = now.name.kind === "company" && titleAt(target.text, mention, analyzer);
    if (title && title.start < mention.start)
      draft.change({
        start: title.start,
        end: mention.start,
        text: "",
        source: now,
        evidence: message("evidence.agreement", { text: now.name.text }),
      });
    for (const old of from ? [from] : (["male", "female"] as const).filter((sex) => sex !== to)) {
      const dependents = dependentsOf(
        person,
        old,
        to ?? (old === "male" ? "female" : "male"),
        persons,
        target,
        analyzer,
      );
      const unknown = dependents.map((one) => ({ ...one, reword: () => undefined }));
      followDependents(draft, to ? dependents : unknown, { text: now.name.text, source: now });
    }
  }
}
