import { useQuery } from "@tanstack/react-query";
import type { Suggestion } from "../../../src/model/suggestion.ts";
import { bracketsIn } from "../../../src/workbench/documents/text.ts";
import type { ListItem, ListView } from "../../../src/workbench/lists/model.ts";
import { api } from "../api/index.ts";
import { useMessages } from "../i18n/index.ts";
import { names, percentOf } from "../translate/names.ts";
import { Badge, Button, Diff, Text, Warnings } from "../ui/index.ts";
import { itemMessages } from "./item-messages.ts";
import type { ListWork } from "./work.ts";

export type Offered = Suggestion & { readonly target: string };

/** The memory's draft of an item, asked for again whenever another item has been confirmed. */
export function useOffer(list: ListView, { source, state }: ListItem, work: ListWork): Offered | undefined {
  const isWanted = state !== "confirmed" && state !== "dropped";
  const { data } = useQuery({
    queryKey: ["offer", work.path, source, list.items.filter((item) => item.state === "confirmed").length],
    queryFn: () => api.post<Suggestion>("/api/suggest", { source }, work.scope),
    placeholderData: (earlier) => (earlier?.source === source ? earlier : undefined),
    enabled: isWanted,
    gcTime: 0,
  });
  return isWanted && data?.target ? { ...data, target: data.target } : undefined;
}

export function Offer({ offer, list, onTake }: { offer: Offered; list: ListView; onTake?(): void }) {
  const t = useMessages(itemMessages);
  const { drafts } = useMessages(names);
  const { source, target, kind, example, warnings } = offer;
  return (
    <section className="item-offer stack tight" aria-label={t.offer} translate="no">
      <div className="row">
        <span className="field-name">{t.offer}</span>
        <Badge tone={kind === "exact" ? "good" : "neutral"}>
          {example && `${percentOf(example.score)} · `}
          {drafts[kind]}
        </Badge>
        <span className="grow" />
        {onTake && (
          <Button small kind="quiet" onClick={onTake}>
            {t.take} <kbd>Ctrl+1</kbd>
          </Button>
        )}
      </div>
      {example && example.source !== source && (
        <div className="muted">
          <Diff before={example.source} after={source} lang={list.from} />
        </div>
      )}
      <Text text={target} lang={list.to} marks={bracketsIn(target)} />
      <div className="small">
        <Warnings warnings={warnings.filter((warning) => warning.kind !== "gap")} />
      </div>
    </section>
  );
}
