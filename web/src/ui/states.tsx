import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ENGLISH } from "../../../src/messages/en/index.ts";
import { pageWording } from "../../../src/messages/index.ts";
import { POLISH } from "../../../src/messages/pl/index.ts";
import { ApiError } from "../api/client.ts";
import { locale, useMessages } from "../i18n/index.ts";
import { errorIn } from "../i18n/library/index.ts";
import { Button } from "./controls.tsx";
import { common } from "./messages.ts";
import { Note } from "./surfaces.tsx";

const CATALOGUES = { en: ENGLISH, pl: POLISH };

export function ErrorWording({ message }: { message: string }) {
  const { text, lang } = errorIn(locale.use(), message);
  return (
    <span className="wording" lang={lang}>
      {text}
    </span>
  );
}

/** Where the server's words are not in the page's language, the kind of failure is. */
export function ErrorText({ error }: { error: unknown }) {
  const t = useMessages(common);
  const status = error instanceof ApiError ? error.status : undefined;
  if (status === 0) return t.unreachable;
  if (error instanceof ApiError && error.reason)
    return <span className="wording">{pageWording(error.reason, CATALOGUES[locale.get()], locale.get())}</span>;
  const detail = error instanceof Error ? error.message : String(error);
  return (
    <>
      {errorIn(locale.get(), detail).lang !== locale.get() && <strong>{t.refusals[status ?? 0] ?? t.failed} </strong>}
      <ErrorWording message={detail} />
    </>
  );
}

/** Shows nothing without an error. */
export function ErrorNote({ error, onRetry }: { error: unknown; onRetry?(): void }) {
  const t = useMessages(common);
  if (!error) return null;
  const retry = onRetry && (
    <Button small onClick={() => onRetry()}>
      {t.retry}
    </Button>
  );
  return (
    <Note tone="bad" action={retry}>
      <ErrorText error={error} />
    </Note>
  );
}

export function Loading() {
  return (
    <p className="loading" role="status">
      {useMessages(common).loading}
    </p>
  );
}

/** Data once fetched stays on the page, even if fetching it again fails. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children(data: T): ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorNote error={query.error} onRetry={query.refetch} /> : <Loading />;
}
