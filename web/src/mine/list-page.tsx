import { useEffect, useMemo, useState } from "react";
import { type ListView, withinBudget, wordsOf } from "../../../src/workbench/lists/model.ts";
import { api, reachable, useAction } from "../api/index.ts";
import { useClientStorage } from "../app/client-storage.ts";
import { OwnerButton, OwnerDialog } from "../app/owner.tsx";
import { href, navigate, useRoute } from "../app/route.ts";
import { useWorkspace } from "../app/workspace.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, common, Dialog, Field, Icon, Page, Tabs, toastError } from "../ui/index.ts";
import { Budget } from "./budget.tsx";
import { Items } from "./items.tsx";
import { Masking } from "./masking.tsx";
import { listMessages } from "./messages.ts";
import { Vendor } from "./vendor.tsx";
import { ListWork } from "./work.ts";

const STEPS = ["budget", "items", "masking", "vendor"] as const;
const SETTLE_MS = 300;

export function BackLink() {
  return (
    <a className="button quiet" href={href("/mine")}>
      <Icon name="back" />
      {useMessages(listMessages).back}
    </a>
  );
}

function Actions({ list, work }: { list: ListView; work: ListWork }) {
  const t = useMessages(listMessages);
  const words = useMessages(common);
  const { can } = useWorkspace();
  const [open, setOpen] = useState<"rename" | "remove" | "owner">();
  const [name, setName] = useState(list.name);
  const close = (): void => setOpen(undefined);
  const rename = useAction(() => work.change({ name }), { onSuccess: close });
  const remove = useAction(async () => {
    await api.delete(work.path, work.scope);
    work.typed.set(undefined);
    navigate("/mine");
  });
  return (
    <div className="row">
      <BackLink />
      <OwnerButton client={list.client} onClick={() => setOpen("owner")} />
      {can("translate") && <Button kind="quiet" icon="edit" label={t.rename} onClick={() => setOpen("rename")} />}
      {can("manage") && <Button kind="quiet" icon="trash" label={t.remove} onClick={() => setOpen("remove")} />}
      {open === "owner" && <OwnerDialog owned={list} path={work.path} save={() => work.sendTyped()} onClose={close} />}
      {open === "rename" && (
        <Dialog
          title={t.rename}
          onClose={close}
          onSubmit={rename.mutate}
          actions={
            <Button kind="primary" type="submit">
              {words.save}
            </Button>
          }
        >
          <Field label={t.name}>
            <input required maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
        </Dialog>
      )}
      {open === "remove" && (
        <Dialog
          title={t.remove}
          onClose={close}
          onSubmit={remove.mutate}
          actions={
            <Button kind="danger" type="submit">
              {words.delete}
            </Button>
          }
        >
          <p>{t.removeLead}</p>
        </Dialog>
      )}
    </div>
  );
}

export function ListPage({ list }: { list: ListView }) {
  const t = useMessages(listMessages);
  const mayChange = useWorkspace().can("translate");
  const { path } = useRoute();
  const steps = STEPS.filter((one) => one !== "vendor" || mayChange);
  const step = steps.find((one) => one === path[1]) ?? "budget";
  const [work] = useState(() => new ListWork(list));
  const [moved, setMoved] = useState<number>();
  const budget = moved ?? list.budget;
  const items = useMemo(() => withinBudget(list.items, budget), [list.items, budget]);
  const isReachable = reachable.use();
  useClientStorage(list.id);

  useEffect(() => {
    if (isReachable) void work.sendTyped();
  }, [isReachable, work]);
  useEffect(() => {
    if (moved === undefined || !mayChange) return;
    const timer = setTimeout(() => work.change({ budget: moved }).catch(toastError), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moved, mayChange, work]);

  const kept = items.filter(({ state }) => state !== "dropped");
  const confirmed = kept.filter(({ state }) => state === "confirmed").length;
  const facts = [
    t.documents(Number(list.settings.documents)),
    t.words(wordsOf(items)),
    `${t.columns.done}: ${t.of(confirmed, kept.length)}`,
  ];
  return (
    <Page title={list.name} lead={facts.join(" · ")} actions={<Actions list={list} work={work} />}>
      <Tabs
        label={t.steps}
        tabs={steps.map((id) => ({ id, label: t.tabs[id] }))}
        current={step}
        onChange={(id) => navigate(`/mine/${list.id}/${id}`)}
      >
        {step === "budget" && <Budget list={list} items={items} budget={budget} onBudget={setMoved} />}
        {step === "items" && <Items list={list} items={items} work={work} />}
        {step === "masking" && <Masking list={list} items={items} work={work} />}
        {step === "vendor" && <Vendor list={list} items={items} budget={budget} work={work} />}
      </Tabs>
    </Page>
  );
}
