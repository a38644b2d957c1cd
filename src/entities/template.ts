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
