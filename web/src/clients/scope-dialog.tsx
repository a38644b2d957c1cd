// Clients in the page. This file chooses the direction and the client that all work is for. client-field.tsx picks or
// makes a client, owner.tsx gives a document or list to one, and named-clients.tsx lists those that an import found.

import { useState } from "react";
import { choice, useWorkspace, type Workspace, writesCommon } from "../api/index.ts";
import { messages, useFormat, useMessages } from "../i18n/index.ts";
import { observable } from "../state/observable.ts";
import { navigate, useRoute } from "../state/route.ts";
import { Button, Checkbox, clearToasts, Dialog, dotted, Field, Icon, Note, Select, useAction } from "../ui/index.ts";
import { ALL_CLIENTS, NEW_CLIENT, NO_CLIENT, useClientChoice } from "./client-field.tsx";

const m = messages({
  en: {
    scope: "Direction and client",
    direction: "Direction",
    noClient: "No client",
    allClients: "All clients",
    commonText: "Common text",
    clientHint: "You see this client's text and the common text. What you add belongs to this client.",
    firstClientHint: "To keep a client's text out of other work, add that client first.",
    noClientHint: "You see the common text alone, and the documents and lists that have no client.",
    allClientsHint: "Every client's text is shown, to search and export. Nothing is drafted or changed.",
    writeCommon: "What I confirm, import or change is common text, meant for all clients",
    writingCommon: "What you confirm, import or change now is common text. Every client's work will see it.",
    needsClient:
      "No client is chosen. Only common text is used, and nothing is put in the memory until you say whose it is.",
    chooseClient: "Choose a client",
    addClient: "Add the client",
    apply: "Apply",
  },
  pl: {
    scope: "Kierunek i klient",
    direction: "Kierunek",
    noClient: "Bez klienta",
    allClients: "Wszyscy klienci",
    commonText: "Tekst wspólny",
    clientHint: "Widzisz teksty tego klienta i teksty wspólne. To, co dodasz, będzie należeć do tego klienta.",
    firstClientHint: "Aby teksty klienta nie trafiały do innych zleceń, najpierw dodaj tego klienta.",
    noClientHint: "Widzisz tylko teksty wspólne oraz dokumenty i listy, które nie mają klienta.",
    allClientsHint:
      "Widać teksty wszystkich klientów. Można je przeszukiwać i eksportować, ale nie tłumaczyć ani zmieniać.",
    writeCommon: "To, co zatwierdzam, importuję lub zmieniam, jest tekstem wspólnym dla wszystkich klientów",
    writingCommon:
      "To, co teraz zatwierdzisz, zaimportujesz lub zmienisz, będzie widoczne w pracy dla każdego klienta.",
    needsClient:
      "Nie wybrano klienta. Używane są tylko teksty wspólne i nic nie trafi do pamięci, dopóki nie wskażesz, czyje to jest.",
    chooseClient: "Wybierz klienta",
    addClient: "Dodaj klienta",
    apply: "Zastosuj",
  },
});

export const isScopeDialogOpen = observable(false);

/** Turns to a client's work, or to none. A toast goes too, since it may quote or undo the last client's. */
export function chooseClient({ session, from }: Workspace, client: string | undefined, allClients = false): void {
  const { name, languages } = session.memory!;
  clearToasts();
  writesCommon.set(false);
  choice.set({ memory: name, reversed: from !== languages.from, client, allClients });
}

export function ScopeDialog() {
  const t = useMessages(m);
  const format = useFormat();
  const workspace = useWorkspace();
  const { screen, path } = useRoute();
  const { name, languages } = workspace.session.memory!;
  const hasClients = workspace.clients.length > 0;
  const [reversed, setReversed] = useState(workspace.from !== languages.from);
  const [isCommon, setCommon] = useState(writesCommon.get() === true);
  const current = workspace.allClients ? ALL_CLIENTS : (workspace.client ?? NO_CLIENT);
  const chosen = useClientChoice(
    current,
    !workspace.isLimited && (
      <>
        <option value={NO_CLIENT}>{t.noClient}</option>
        {hasClients && <option value={ALL_CLIENTS}>{t.allClients}</option>}
      </>
    ),
  );
  const close = (): void => isScopeDialogOpen.set(false);
  const apply = useAction(chosen.resolve, {
    quiet: true,
    onSuccess(client) {
      if (chosen.value !== current) {
        // An open document or list, and a search in the address, are the last client's.
        const tab = screen === "translate" || screen === "mine" ? [] : path.slice(0, 1);
        navigate(`/${[screen, ...tab].join("/")}`, {}, { replace: true });
        chooseClient(workspace, client, chosen.value === ALL_CLIENTS);
      }
      choice.set({ memory: name, reversed, client, allClients: chosen.value === ALL_CLIENTS });
      writesCommon.set(isCommon && chosen.value === NO_CLIENT);
      close();
    },
  });
  const names = [languages.from, languages.to].map(format.language);
  const hints = { [NO_CLIENT]: hasClients ? t.noClientHint : t.firstClientHint, [ALL_CLIENTS]: t.allClientsHint };
  return (
    <Dialog
      title={t.scope}
      onClose={close}
      error={apply.error}
      onSubmit={apply.mutate}
      submit={chosen.value === NEW_CLIENT ? t.addClient : t.apply}
      disabled={!chosen.isReady || apply.isPending}
    >
      <Field label={t.direction}>
        <Select
          value={reversed ? "1" : "0"}
          options={[
            ["0", names.join(" → ")],
            ["1", names.toReversed().join(" → ")],
          ]}
          onChange={(value) => setReversed(value === "1")}
        />
      </Field>
      {chosen.field}
      <p className="muted small">{Object.hasOwn(hints, chosen.value) ? hints[chosen.value] : t.clientHint}</p>
      {chosen.value === NO_CLIENT && hasClients && workspace.session.person.right !== "read" && (
        <Checkbox checked={isCommon} onChange={setCommon}>
          {t.writeCommon}
        </Checkbox>
      )}
    </Dialog>
  );
}

/** Says what the choice of no client, or of all, means for the work on the screen. */
export function ScopeNote() {
  const t = useMessages(m);
  const { needsClient, common, allClients, can } = useWorkspace();
  const text = allClients
    ? t.allClientsHint
    : common
      ? t.writingCommon
      : needsClient && can("translate") && t.needsClient;
  const choose = (
    <Button small onClick={() => isScopeDialogOpen.set(true)}>
      {t.chooseClient}
    </Button>
  );
  return (
    text && (
      <Note tone={common ? "warn" : "neutral"} action={choose}>
        {text}
      </Note>
    )
  );
}

export function ScopeButton() {
  const t = useMessages(m);
  const { from, to, client, common, allClients, needsClient } = useWorkspace();
  const whose = client ?? (allClients ? t.allClients : common ? t.commonText : needsClient && t.noClient);
  return (
    <Button title={t.scope} aria-haspopup="dialog" onClick={() => isScopeDialogOpen.set(true)}>
      <span>{dotted(`${from.toUpperCase()} → ${to.toUpperCase()}`, whose)}</span>
      <Icon name="down" size={14} />
    </Button>
  );
}
