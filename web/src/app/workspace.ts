import { createContext, use } from "react";
import type { LanguagePair } from "../../../src/model/language-tag.ts";
import { may, type Right } from "../../../src/server/people.ts";
import type { Session } from "../../../src/server/routes/session.ts";
import { stored } from "./stored.ts";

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
    can: (right) => may(session.person, right),
  };
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  return use(WorkspaceContext)!;
}
