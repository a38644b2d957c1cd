import { useState } from "react";
import { api, useAction } from "../api/index.ts";
import { locale, useFormat, useMessages } from "../i18n/index.ts";
import { Button, Dialog, Field, Icon, type IconName } from "../ui/index.ts";
import { appMessages } from "./messages.ts";
import { href } from "./route.ts";
import { choice, useWorkspace } from "./workspace.ts";

const ICONS = { mine: "layers", translate: "edit", memory: "book", measure: "chart" } satisfies Record<
  string,
  IconName
>;

function ScopeDialog({ onClose }: { onClose(): void }) {
  const t = useMessages(appMessages);
  const format = useFormat();
  const workspace = useWorkspace();
  const { name, languages, clients } = workspace.session.memory!;
  const [reversed, setReversed] = useState(workspace.from !== languages.from);
  const [client, setClient] = useState(workspace.client ?? "");
  const names = [languages.from, languages.to].map(format.language);
  const apply = (): void => {
    choice.set({ memory: name, reversed, client: client.trim() || undefined });
    onClose();
  };
  const submit = (
    <Button kind="primary" type="submit">
      {t.apply}
    </Button>
  );
  return (
    <Dialog title={t.scope} onClose={onClose} onSubmit={apply} actions={submit}>
      <Field label={t.direction}>
        <select value={Number(reversed)} onChange={({ target }) => setReversed(target.value === "1")}>
          <option value={0}>{names.join(" → ")}</option>
          <option value={1}>{names.toReversed().join(" → ")}</option>
        </select>
      </Field>
      <Field label={t.client} hint={t.clientHint}>
        <input
          list="clients"
          value={client}
          placeholder={t.allClients}
          onChange={({ target }) => setClient(target.value)}
        />
      </Field>
      <datalist id="clients">
        {clients.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Dialog>
  );
}

export function LanguageSwitch() {
  const t = useMessages(appMessages);
  const other = locale.use() === "en" ? "pl" : "en";
  return (
    <Button kind="quiet" lang={other} onClick={() => locale.set(other)}>
      {t.otherLanguage}
    </Button>
  );
}

export function Bar({ screen }: { screen: string }) {
  const t = useMessages(appMessages);
  const { from, to, client, session, can } = useWorkspace();
  const [choosing, setChoosing] = useState(false);
  const signOut = useAction(() => api.delete("/api/session"), { onSuccess: () => location.reload() });
  return (
    <header className="bar">
      <a className="brand" href={href("/start")} aria-label={`Precedent: ${t.screens.start}`}>
        <img src="/icon.svg" alt="" width={22} height={22} />
        <span>Precedent</span>
      </a>
      {session.memory && (
        <nav aria-label={t.navigation}>
          {(Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => (
            <a
              key={name}
              className="button quiet"
              href={href(`/${name}`)}
              aria-current={name === screen ? "page" : undefined}
            >
              <Icon name={ICONS[name]} />
              {t.screens[name]}
            </a>
          ))}
        </nav>
      )}
      <div className="row bar-end">
        {session.memory && can("manage") && (
          <a className="button quiet bar-add" href={href("/start")} aria-label={t.add}>
            <Icon name="plus" />
            <span>{t.add}</span>
          </a>
        )}
        {session.memory && (
          <Button title={t.scope} aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <span>{`${from.toUpperCase()} → ${to.toUpperCase()}${client ? ` · ${client}` : ""}`}</span>
            <Icon name="down" size={14} />
          </Button>
        )}
        <LanguageSwitch />
        {session.needsToken && (
          <Button
            kind="quiet"
            icon="lock"
            label={`${t.signOut} (${session.person.name})`}
            onClick={() => signOut.mutate()}
          />
        )}
      </div>
      {choosing && <ScopeDialog onClose={() => setChoosing(false)} />}
    </header>
  );
}
