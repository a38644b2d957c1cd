/** Each includes the ones before it. */
export const RIGHTS = ["read", "translate", "manage"] as const;

export type Right = (typeof RIGHTS)[number];

export interface Person {
  /** Null for whoever sits at this machine, where no token is asked for. */
  readonly name: string | null;
  readonly right: Right;
}

export const LOCAL_PERSON: Person = { name: null, right: "manage" };

export function may({ right }: Person, needed: Right): boolean {
  return RIGHTS.indexOf(right) >= RIGHTS.indexOf(needed);
}
