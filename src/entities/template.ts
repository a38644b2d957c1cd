/**
 * Fills `{role}` from `values`. A part in square brackets is dropped where its role has no value.
 * Undefined where a needed role is missing, or a value would be left out.
 */
export function fillTemplate(template: string, values: ReadonlyMap<string, string>): string | undefined {
  const rolesIn = (text: string): string[] => [...text.matchAll(/\{(\w+)\}/g)].map(([, role]) => role!);
  const chosen = template.replace(/\[([^\]]*)\]/g, (_, part: string) =>
    rolesIn(part).every((role) => values.has(role)) ? part : "",
  );
  const used = new Set(rolesIn(chosen));
  if (used.size !== values.size || [...used].some((role) => !values.has(role))) return undefined;
  return chosen.replace(/\{(\w+)\}/g, (_, role: string) => values.get(role)!);
}
