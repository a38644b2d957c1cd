// Choosing a client. A client is picked from a list, and a new one is made only on purpose, never by a typing slip.

import { type ReactNode, useState } from "react";
import { editDistance } from "../../../src/compare/edit-distance.ts";
import { clientKey } from "../../../src/model/client.ts";
import { api, refresh, useWorkspace } from "../api/index.ts";
import { messages, useMessages } from "../i18n/index.ts";
import { Button, Checkbox, Field, Note } from "../ui/index.ts";

const m = messages({
  en: {
    client: "Client",
    clients: "Clients",
    add: "New client…",
    name: "The new client's name",
    known: (name: string) => `${name} is a client already.`,
    similar: (name: string) => `Do you mean ${name}?`,
    choose: (name: string) => `Choose ${name}`,
    another: "No, this is another client",
  },
  pl: {
    client: "Klient",
    clients: "Klienci",
    add: "Nowy klient…",
    name: "Nazwa nowego klienta",
    known: (name) => `Klient ${name} już istnieje.`,
    similar: (name) => `Czy chodzi o klienta ${name}?`,
    choose: (name) => `Wybierz: ${name}`,
    another: "Nie, to inny klient",
  },
});

/** The values of options that are no client. A client's name never starts with a space. */
export const [NO_CLIENT, ALL_CLIENTS, NEW_CLIENT] = ["", " all", " new"];

const lettersOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Two edits cover a swap of letters. A name with or without its legal form is the same name too. */
function isSimilar(typed: string, known: string): boolean {
  const [a, b] = [lettersOf(typed), lettersOf(known)];
  return (
    (Math.min(a.length, b.length) >= 3 && (a.startsWith(b) || b.startsWith(a))) ||
    editDistance([...a], [...b]) <= (b.length > 3 ? 2 : 1)
  );
}

interface ClientChoice {
  /** A client's name, or one of the values above. */
  readonly value: string;
  /** False while a new client has no name, or one that may be a slip. */
  readonly isReady: boolean;
  /** Makes the client, where it is a new one, and gives the chosen client's name. */
  resolve(): Promise<string | undefined>;
  readonly field: ReactNode;
}

/** `others` are the options that stand before the clients. */
export function useClientChoice(initial: string, others: ReactNode): ClientChoice {
  const t = useMessages(m);
  const { clients, isLimited, session } = useWorkspace();
  const [value, setValue] = useState(initial);
  const [typed, setTyped] = useState("");
  const [isAnother, setAnother] = useState(false);
  const name = value === NEW_CLIENT ? typed.trim() : "";
  const known = clients.find((one) => clientKey(one) === clientKey(name));
  const similar = known ?? (name ? clients.find((one) => isSimilar(name, one)) : undefined);
  const field = (
    <>
      <Field label={t.client}>
        <select value={value} onChange={({ target }) => setValue(target.value)}>
          {others}
          {clients.length > 0 && (
            <optgroup label={t.clients}>
              {clients.map((one) => (
                <option key={one} value={one}>
                  {one}
                </option>
              ))}
            </optgroup>
          )}
          {!isLimited && session.person.right !== "read" && <option value={NEW_CLIENT}>{t.add}</option>}
        </select>
      </Field>
      {value === NEW_CLIENT && (
        <Field label={t.name}>
          <input
            required
            maxLength={200}
            autoComplete="off"
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setAnother(false);
            }}
          />
        </Field>
      )}
      {similar && (
        <Note tone="warn">
          <div className="stack tight" role="status">
            {(known ? t.known : t.similar)(similar)}
            <div className="row">
              <Button small onClick={() => setValue(similar)}>
                {t.choose(similar)}
              </Button>
              {!known && (
                <Checkbox checked={isAnother} onChange={setAnother}>
                  {t.another}
                </Checkbox>
              )}
            </div>
          </div>
        </Note>
      )}
    </>
  );
  return {
    value,
    field,
    isReady: value !== NEW_CLIENT || (name !== "" && !known && (!similar || isAnother)),
    async resolve() {
      if (value !== NEW_CLIENT) return clients.find((one) => one === value);
      await api.post("/api/clients", { name });
      setValue(name);
      await refresh("/api/session");
      return name;
    },
  };
}
