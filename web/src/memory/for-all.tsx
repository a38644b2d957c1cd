import { type ReactNode, useState } from "react";
import { useWorkspace } from "../api/index.ts";
import { messages, useMessages } from "../i18n/index.ts";
import type { Query } from "../state/route.ts";
import { Checkbox, Dialog, Note } from "../ui/index.ts";

const m = messages({
  en: {
    title: "Change it for all clients?",
    lead: "This is common text, so the change shows in every client's work.",
    yes: "Change it for all",
    forAll: "Change the common text, for all clients",
  },
  pl: {
    title: "Zmienić dla wszystkich klientów?",
    lead: "To tekst wspólny, więc zmiana będzie widoczna w pracy dla każdego klienta.",
    yes: "Zmień dla wszystkich",
    forAll: "Zmień tekst wspólny dla wszystkich klientów",
  },
});

interface Owned {
  readonly client?: string;
}

interface ForAll {
  /** A token that is limited to some clients leaves common text alone. */
  mayChange(owned: Owned): boolean;
  /** Makes a change with the query that it needs. For common text, the person is asked first. */
  change(owned: Owned, run: (query: Query) => void): void;
  readonly dialog: ReactNode;
}

/** For the changes that cannot be one client's own, such as deleting a common unit. */
export function useForAll(): ForAll {
  const t = useMessages(m);
  const { client, needsClient, isLimited } = useWorkspace();
  const [asked, setAsked] = useState<{ run(query: Query): void }>();
  const agree = (): void => {
    asked?.run({ common: true });
    setAsked(undefined);
  };
  return {
    mayChange: (owned) => !isLimited || owned.client !== undefined,
    change: (owned, run) => (!owned.client && (client || needsClient) ? setAsked({ run }) : run({})),
    dialog: asked && (
      <Dialog title={t.title} onClose={() => setAsked(undefined)} onSubmit={agree} submit={t.yes}>
        <p>{t.lead}</p>
      </Dialog>
    ),
  };
}

/** Says what a change does to common text, with the choice to make it for all clients. */
export function CommonTextNote({
  isForAll,
  onChange,
  children,
}: {
  isForAll: boolean;
  onChange(isForAll: boolean): void;
  children: string;
}) {
  const t = useMessages(m);
  const { client, isLimited } = useWorkspace();
  return (
    <Note tone={client && !isForAll ? "neutral" : "warn"}>
      <div className="stack tight">
        {children}
        {!isLimited && (
          <Checkbox checked={isForAll} onChange={onChange}>
            {t.forAll}
          </Checkbox>
        )}
      </div>
    </Note>
  );
}
