import "./mine.css";
import "./items.css";
import type { ListSummary, ListView } from "../../../src/workbench/lists/model.ts";
import { useApi, useWorkspace } from "../api/index.ts";
import { OwnedLink, OwnerBadge } from "../clients/owner.tsx";
import { useFormat, useMessages } from "../i18n/index.ts";
import { useRoute } from "../state/route.ts";
import { Badge, Empty, Loaded, Page, Table } from "../ui/index.ts";
import { BackLink, ListPage } from "./list-page.tsx";
import { listMessages } from "./messages.ts";
import { NewList, useMining } from "./new-list.tsx";

function Lists({ lists }: { lists: readonly ListSummary[] }) {
  const t = useMessages(listMessages);
  const format = useFormat();
  if (lists.length === 0) return <Empty icon="layers" title={t.none} />;
  return (
    <Table label={t.title} className="mine-lists">
      <thead>
        <tr>
          <th>{t.columns.name}</th>
          <th className="number">{t.columns.done}</th>
          <th className="number">{t.columns.words}</th>
          <th className="number">{t.columns.documents}</th>
          <th className="number">{t.columns.created}</th>
        </tr>
      </thead>
      <tbody>
        {lists.map(({ id, name, client, documents, words, items, confirmed, returned, createdAt }) => (
          <tr key={id}>
            <td>
              <div className="row">
                <OwnedLink to={`/mine/${id}${confirmed + returned > 0 ? "/items" : ""}`} client={client}>
                  {name}
                </OwnedLink>
                <OwnerBadge client={client} />
                {returned > 0 && <Badge tone="warn">{t.toReview(returned)}</Badge>}
              </div>
            </td>
            <td className="number">{t.of(confirmed, items)}</td>
            <td className="number">{format.number(words)}</td>
            <td className="number">{format.number(documents)}</td>
            <td className="number muted">{format.date(createdAt)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Overview() {
  const t = useMessages(listMessages);
  const { from, to, can } = useWorkspace();
  const mining = useMining();
  const lists = useApi<ListSummary[]>("/api/lists");
  return (
    <Page title={t.title} lead={t.lead}>
      <Loaded query={lists}>{(all) => (all.length > 0 || !can("manage")) && <Lists lists={all} />}</Loaded>
      {can("manage") && (
        <section className="card stack">
          <h2>{t.newList}</h2>
          <NewList pair={{ from, to }} job={mining} />
        </section>
      )}
    </Page>
  );
}

function OneList({ id }: { id: string }) {
  const t = useMessages(listMessages);
  const list = useApi<ListView>(`/api/lists/${id}`, {}, { refetchOnWindowFocus: false, gcTime: 0 });
  if (list.data) return <ListPage list={list.data} />;
  return (
    <Page title={t.title} actions={<BackLink />}>
      <Loaded query={list}>{() => null}</Loaded>
    </Page>
  );
}

export default function MineScreen() {
  const [id] = useRoute().path;
  return id ? <OneList key={id} id={id} /> : <Overview />;
}
