import { useState } from "react";
import { ApiError, api, mustSignIn, queryClient } from "../api/index.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, ErrorNote, Field, Form, Note, Page, useAction } from "../ui/index.ts";
import { LanguageSwitch } from "./bar.tsx";
import { appMessages } from "./messages.ts";

export function SignIn() {
  const t = useMessages(appMessages);
  const [token, setToken] = useState("");
  const { mutate, error, isPending } = useAction(() => api.post("/api/session", { token: token.trim() }), {
    quiet: true,
    onSuccess() {
      // The last person's token may have seen more than this one.
      queryClient.clear();
      mustSignIn.set(false);
    },
  });
  return (
    <main>
      <Page title={t.signIn} lead={t.signInLead} width="narrow" actions={<LanguageSwitch />}>
        <Form className="card stack" onSubmit={() => mutate()}>
          <Field label={t.token}>
            <input
              type="password"
              autoComplete="current-password"
              required
              value={token}
              onChange={({ target }) => setToken(target.value)}
            />
          </Field>
          {error instanceof ApiError && error.status === 401 ? (
            <Note tone="bad">{t.wrongToken}</Note>
          ) : (
            <ErrorNote error={error} />
          )}
          <div className="row">
            <Button kind="primary" type="submit" disabled={isPending}>
              {t.signIn}
            </Button>
          </div>
        </Form>
      </Page>
    </main>
  );
}
