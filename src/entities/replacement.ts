import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import type { Pattern } from "./pattern.ts";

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
