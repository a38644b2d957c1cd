import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Pattern } from "./pattern.ts";

const PLACE = /\{(\w+)(?::(\w+))?\}/g;

/** A field's text: its usual form, or the one in a named column of its table. */
export type Filling = (column?: string) => string;

/** Each `{role:column}` of a template. */
export function formsNamedIn(template: string): { role: string; column: string }[] {
  return [...template.matchAll(PLACE)].flatMap(([, role = "", column]) => (column ? [{ role, column }] : []));
}

/**
 * Fills `{role}` from `values`. A part in square brackets is dropped where its role has no value, and `~` is a
 * space only after a letter: `€5`, but `CHF 5`. Undefined where a needed role is missing, or a value would be left out.
 */
export function fillTemplate(template: string, values: ReadonlyMap<string, Filling>): string | undefined {
  const rolesIn = (text: string): string[] => [...text.matchAll(PLACE)].map(([, role]) => role!);
  const chosen = template.replace(/\[([^\]]*)\]/g, (_, part: string) =>
    rolesIn(part).every((role) => values.has(role)) ? part : "",
  );
  const used = new Set(rolesIn(chosen));
  if (used.size !== values.size || [...used].some((role) => !values.has(role))) return undefined;
  return chosen
    .split("~")
    .map((part) => part.replace(PLACE, (_, role: string, column?: string) => values.get(role)!(column)))
    .reduce((before, part) => (/\p{L}$/u.test(before) ? `${before} ${part}` : before + part));
}

/** What a `replace` action does with its match. */
export interface Replacement {
  /** The roles whose text reaches the translation. */
  readonly carried: ReadonlySet<string>;
  /** Takes the translated fields, in the order of the text. */
  fill(fields: readonly { role: string; text: string }[]): string;
}

const REFERENCE = /\\(\d+)|\{(\w+)\}/g;

/** `\2` is the second group, and `{year}` the first of that name. */
export function compileReplacement(template: string, { roles, nested }: Pattern): Replacement {
  const groupOf = (number?: string, role?: string): number => (role ? roles.indexOf(role) : Number(number) - 1);
  const used = [...template.matchAll(REFERENCE)].map(([reference, number, role]) => {
    const group = groupOf(number, role);
    if (!roles[group]) throw new PrecedentError(message("rule.unknown-group", { reference }));
    if (nested.has(group) || roles[group] === "entity") {
      throw new PrecedentError(message("rule.inner-group", { reference }));
    }
    return group;
  });
  const isCarried = (role: string): boolean => roles.every((one, group) => one !== role || used.includes(group));
  return {
    carried: new Set(roles.filter(isCarried)),
    fill: (fields) =>
      template.replace(REFERENCE, (_, number?: string, name?: string) => {
        const group = groupOf(number, name);
        const namesakesBefore = roles.slice(0, group).filter((role) => role === roles[group]).length;
        return fields.filter(({ role }) => role === roles[group])[namesakesBefore]?.text ?? "";
      }),
  };
}
