import { type Ref, useDeferredValue } from "react";
import type { Span } from "../../../src/model/segment.ts";
import type { Side, Unit } from "../../../src/model/unit.ts";
import type { DocumentHead } from "../../../src/workbench/documents/types.ts";
import { useApi } from "../api/index.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, commonMessages, Loaded, Text } from "../ui/index.ts";
import { editorMessages } from "./messages.ts";

interface ConcordanceResult {
  readonly total: number;
  readonly hasMore: boolean;
  readonly hits: readonly { readonly unit: Unit; readonly side: Side; readonly spans: readonly Span[] }[];
}

interface Props {
  head: DocumentHead;
  phrase: string;
  input: Ref<HTMLInputElement>;
  /** With nothing, closes it. */
  onChange(phrase?: string): void;
}

export function Concordance({ head: { from, to, client }, phrase, input, onChange }: Props) {
  const t = useMessages(editorMessages).panel;
  const q = useDeferredValue(phrase.trim().slice(0, 1000));
  const found = useApi<ConcordanceResult>(
    "/api/concordance",
    { q, from, to, client, limit: 20 },
    { enabled: q !== "", keepPrevious: true },
  );
  return (
    <section className="stack tight" aria-label={t.concordance}>
      <div className="row">
        <h2 className="grow">{t.concordance}</h2>
        <Button small kind="quiet" icon="close" label={useMessages(commonMessages).close} onClick={() => onChange()} />
      </div>
      <input
        ref={input}
        type="search"
        aria-label={t.phrase}
        placeholder={t.phrase}
        spellCheck={false}
        value={phrase}
        onChange={({ target }) => onChange(target.value)}
      />
      {q !== "" && (
        <Loaded query={found}>
          {({ total, hasMore, hits }) => (
            <>
              <p className="muted small" role="status">
                {total === 0 ? t.noHits : t.hits(hits.length, total, hasMore)}
              </p>
              {hits.map(({ unit, side, spans }) => (
                <div className="match-card" key={`${unit.reference} ${unit.id}`} translate="no">
                  <div className="muted">
                    <Text text={unit.source.text} lang={from} marks={side === "source" ? spans : []} />
                  </div>
                  <Text text={unit.target.text} lang={to} marks={side === "target" ? spans : []} />
                </div>
              ))}
            </>
          )}
        </Loaded>
      )}
    </section>
  );
}
