import { useState } from "react";
import { useAction } from "../api/index.ts";
import { useFormat, useMessages } from "../i18n/index.ts";
import { Button, Checkbox, Dialog, ErrorNote, Field, Note } from "../ui/index.ts";
import { clearToasts } from "../ui/toast.tsx";
import { ALL_CLIENTS, NEW_CLIENT, NO_CLIENT, useClientChoice } from "./client-field.tsx";
import { appMessages } from "./messages.ts";
import { navigate, useRoute } from "./route.ts";
import { shared } from "./stored.ts";
import { choice, useWorkspace, type Workspace, writesCommon } from "./workspace.ts";

export const isChoosingScope = shared(false);

/** Turns to a client's work, or to none. A toast goes too, since it may quote or undo the last client's. */
export function chooseClient({ session, from }: Workspace, client: string | undefined, allClients = false): void {
  const { name, languages } = session.memory!;
  clearToasts();
  writesCommon.set(false);
  choice.set({ memory: name, reversed: from !== languages.from, client, allClients });
}

export function ScopeDialog() {
  const t = useMessages(appMessages);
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
  const close = (): void => isChoosingScope.set(false);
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
  const submit = (
    <Button kind="primary" type="submit" disabled={!chosen.isReady || apply.isPending}>
      {chosen.value === NEW_CLIENT ? t.addClient : t.apply}
    </Button>
  );
  return (
    <Dialog title={t.scope} onClose={close} onSubmit={apply.mutate} actions={submit}>
      <Field label={t.direction}>
        <select value={Number(reversed)} onChange={({ target }) => setReversed(target.value === "1")}>
          <option value={0}>{names.join(" → ")}</option>
          <option value={1}>{names.toReversed().join(" → ")}</option>
        </select>
      </Field>
      {chosen.field}
      <p className="muted small">{Object.hasOwn(hints, chosen.value) ? hints[chosen.value] : t.clientHint}</p>
      {chosen.value === NO_CLIENT && hasClients && workspace.session.person.right !== "read" && (
        <Checkbox checked={isCommon} onChange={({ target }) => setCommon(target.checked)}>
          {t.writeCommon}
        </Checkbox>
      )}
      <ErrorNote error={apply.error} />
    </Dialog>
  );
}

/** Says what the choice of no client, or of all, means for the work on the screen. */
export function ScopeNote() {
  const t = useMessages(appMessages);
  const { needsClient, common, allClients, can } = useWorkspace();
  const text = allClients
    ? t.allClientsHint
    : common
      ? t.writingCommon
      : needsClient && can("translate") && t.needsClient;
  const choose = (
    <Button small onClick={() => isChoosingScope.set(true)}>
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
