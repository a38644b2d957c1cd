import type { Form } from "../syntax.ts";
import { wordSet } from "../words.ts";
import type { Reading } from "./readings.ts";

/** The cases, under the dictionary's names: each with an ending, and the shapes that it takes after a hyphen. */
export const CASES: ReadonlyMap<string, { readonly ending: string; readonly shapes: RegExp }> = new Map(
  [
    ...wordSet(`
      ACC:t:[aeoö]?t DAT:nak:n[ae]k INE:ban:b[ae]n ILL:ba:b[ae] ELA:ból:b[óő]l SUE:on:[oeö]?n SBL:ra:r[ae] DEL:ról:r[óő]l
      ADE:nál:n[áé]l ALL:hoz:h[oeö]z ABL:tól:t[óő]l TERM:ig:ig CAUS/FIN:ért:ért FORM:ként:ként
      INSTR:val:[^aeiou]{1,2}[ae]l TRANS:vá:[^aeiou]{1,2}[áé] ESS:ul:[uü]l TEMP:kor:kor
    `),
  ].map((entry) => {
    const [name, ending, shapes] = entry.split(":") as [string, string, string];
    return [name, { ending, shapes: new RegExp(`^${shapes}$`) }];
  }),
);

const POTENTIAL = "hAt_MODAL_vrb";
const INFINITIVE = "ni_INFINITIVE_inf";
const FINITE = /^(.+?)(?:_(DEF|INDEF))?_(SG|PL)_([123])$/;

/** `possessor` is `none`, or a number and person such as `SG_3`. */
export function nominalForm(features: readonly string[]): Form {
  return {
    case: features.findLast((name) => CASES.has(name)) ?? "NOM",
    number: features.includes("PLUR") ? "plural" : "singular",
    possessor: features.find((name) => name.startsWith("POSS_"))?.slice(5) ?? "none",
  };
}

/** The features of a nominal form. Those of `own` that a form does not speak of, such as a degree, are kept. */
export function nominalFeatures(form: Form, own: readonly string[]): string[] {
  return [
    ...own.filter((name) => name.startsWith("bb")),
    ...(form.number === "plural" ? ["PLUR"] : []),
    ...(form.possessor === "none" ? [] : [`POSS_${form.possessor}`]),
    ...own.filter((name) => name === "POSSESSEE"),
    ...(form.case === "NOM" ? [] : [form.case!]),
  ];
}

/** `tense` holds the mood too, as in `PRES_INDIC`; `object` is `DEF` or `INDEF`. */
export function verbForm({ features }: Reading): Form | undefined {
  const potential = features.includes(POTENTIAL) ? "yes" : "no";
  if (features.includes(INFINITIVE)) return { tense: "infinitive", potential };
  const [, tense, object, number, person] = FINITE.exec(features.at(-1) ?? "") ?? [];
  return tense ? { tense, object, number: number === "PL" ? "plural" : "singular", person, potential } : undefined;
}

export function verbFeatures({ tense, object = "INDEF", number, person = "3", potential }: Form): string[] {
  const conjugation = tense === "INF" ? tense : `${tense}_${object}`;
  const ending = tense === "infinitive" ? INFINITIVE : `${conjugation}_${number === "plural" ? "PL" : "SG"}_${person}`;
  return potential === "yes" ? [POTENTIAL, ending] : [ending];
}
