import { createContext, use } from "react";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import { stored } from "./stored.ts";

const RIGHTS = ["read", "translate", "manage"] as const;
export type Right = (typeof RIGHTS)[number];

export interface Session {
  readonly person: { readonly name: string | null; readonly right: Right };
  readonly needsToken: boolean;
  readonly memory: {
    readonly name: string;
    readonly languages: LanguagePair;
    readonly units: number;
    readonly clients: readonly { readonly name: string; readonly units: number }[];
  } | null;
  readonly limits: { readonly uploadBytes: number; readonly uploadFiles: number };
}

/** The languages are empty until there is a memory, and only the Start screen is shown until then. */
export interface Workspace extends LanguagePair {
  readonly client?: string;
  readonly session: Session;
  can(right: Right): boolean;
}

/** The choice names its memory, since another one may be served at the same address tomorrow. */
export const choice = stored<{ memory?: string; reversed?: boolean; client?: string }>("workspace", {});

export function workspaceOf(session: Session, chosen: ReturnType<typeof choice.get>): Workspace {
  const { from, to } = session.memory?.languages ?? { from: "", to: "" };
  const { reversed, client } = session.memory && chosen.memory === session.memory.name ? chosen : {};
  return {
    ...(reversed ? { from: to, to: from } : { from, to }),
    client,
    session,
    can: (right) => RIGHTS.indexOf(session.person.right) >= RIGHTS.indexOf(right),
  };
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext)!;
}
