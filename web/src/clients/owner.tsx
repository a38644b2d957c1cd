// Whose a document or a list is, and giving it to a client.

import { type ReactNode, useState } from "react";
import { api, refresh, useWorkspace, writesCommon } from "../api/index.ts";
import { en, messages, pl, useMessages } from "../i18n/index.ts";
import { href } from "../state/route.ts";
import { Badge, Button, Checkbox, Dialog, toast, useAction } from "../ui/index.ts";
import { NEW_CLIENT, NO_CLIENT, useClientChoice } from "./client-field.tsx";
import { chooseClient } from "./scope-dialog.tsx";

const m = messages({
  en: {
    noClient: "No client",
    give: "Give to a client",
    title: (name: string) => `Whose is ${name}?`,
    lead: "Only work for that client will see it, and it is erased with that client.",
    choose: "Choose…",
    units: "Move what was confirmed in it to that client too",
    common: "It is common text",
    commonHint: "If it is common text, what you confirm in it is offered in every client's work.",
    given: (name: string, client: string, units: number) =>
      `${name} now belongs to ${client}${units > 0 ? `, with ${en.count(units, "unit", "units")}` : ""}.`,
  },
  pl: {
    noClient: "Bez klienta",
    give: "Przypisz do klienta",
    title: (name) => `Do kogo należy ${name}?`,
    lead: "Ten tekst będzie widoczny tylko w pracy dla tego klienta i zostanie wymazany razem z jego danymi.",
    choose: "Wybierz…",
    units: "Przenieś do tego klienta także zatwierdzone tu tłumaczenia",
    common: "To tekst wspólny",
    commonHint: "Jeśli to tekst wspólny, zatwierdzone tu tłumaczenia będą podpowiadane w pracy dla każdego klienta.",
    given: (name, client, units) =>
      `${name} należy teraz do klienta ${client}${units > 0 ? `, razem z ${pl.count(units, "jednostką", "jednostkami")}` : ""}.`,
  },
});

interface Owned {
  readonly id: string;
  readonly name: string;
  readonly client?: string;
}

/** In a memory with no clients there is nothing to tell. */
export function OwnerBadge({ client }: Pick<Owned, "client">) {
  const t = useMessages(m);
  if (useWorkspace().clients.length === 0) return null;
  return <Badge tone={client ? "accent" : "warn"}>{client ?? t.noClient}</Badge>;
}

/** Work opens only for its own client, so a link among all clients' turns to that client. */
export function OwnedLink({ to, client, children }: { to: string; client?: string; children: ReactNode }) {
  const workspace = useWorkspace();
  return (
    <a href={href(to)} onClick={() => workspace.allClients && chooseClient(workspace, client)}>
      {children}
    </a>
  );
}

/** Shows the owner. Where there is none, it opens the dialog that chooses one. */
export function OwnerButton({ client, onClick }: Pick<Owned, "client"> & { onClick(): void }) {
  const t = useMessages(m);
  const { can } = useWorkspace();
  if (client || !can("translate")) return <OwnerBadge client={client} />;
  return (
    <Button small icon="lock" title={t.give} aria-haspopup="dialog" onClick={onClick}>
      {t.noClient}
    </Button>
  );
}

interface OwnerDialogProps {
  owned: Owned;
  /** Its address in the API. */
  path: string;
  /** Sends what is typed and still waits, while the work is its present owner's. */
  save(): Promise<unknown>;
  onClose(): void;
}

export function OwnerDialog({ owned, path, save, onClose }: OwnerDialogProps) {
  const t = useMessages(m);
  const workspace = useWorkspace();
  const [units, setUnits] = useState(true);
  const chosen = useClientChoice(NO_CLIENT, <option value={NO_CLIENT}>{t.choose}</option>);
  const give = useAction(
    async () => {
      await save();
      const client = (await chosen.resolve())!;
      const moved = await api.put<{ units: number }>(`${path}/client`, { client, units });
      chooseClient(workspace, client);
      toast(t.given(owned.name, client, moved.units));
      void refresh("/api/session");
    },
    { quiet: true },
  );
  const asCommon = (): void => {
    writesCommon.set(owned.id);
    onClose();
  };
  const isOffered = workspace.needsClient && chosen.value !== NEW_CLIENT;
  return (
    <Dialog
      title={t.title(owned.name)}
      onClose={onClose}
      error={give.error}
      onSubmit={give.mutate}
      actions={isOffered && <Button onClick={asCommon}>{t.common}</Button>}
      submit={t.give}
      disabled={chosen.value === NO_CLIENT || !chosen.isReady || give.isPending}
    >
      {chosen.field}
      <Checkbox checked={units} onChange={setUnits}>
        {t.units}
      </Checkbox>
      <p className="muted small">
        {t.lead} {isOffered && t.commonHint}
      </p>
    </Dialog>
  );
}
