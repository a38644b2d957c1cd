import { clientKey } from "../model/client.ts";

/** Each includes the ones before it. */
export const RIGHTS = ["read", "translate", "manage"] as const;

export type Right = (typeof RIGHTS)[number];

export interface Person {
  /** Null for whoever sits at this machine, where no token is asked for. */
  readonly name: string | null;
  readonly right: Right;
  /** The only clients that the person may work for, or know of. Absent where there is no such limit. */
  readonly clients?: readonly string[];
  /** Tells a token from an earlier one of the same name, which may have seen more. */
  readonly tokenId?: string;
}

export const LOCAL_PERSON: Person = { name: null, right: "manage" };

export function may({ right }: Person, needed: Right): boolean {
  return RIGHTS.indexOf(right) >= RIGHTS.indexOf(needed);
}

export function mayWorkFor({ clients }: Person, client: string): boolean {
  return clients?.some((own) => clientKey(own) === clientKey(client)) ?? true;
}
