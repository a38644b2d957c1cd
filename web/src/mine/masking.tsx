import { useMemo, useState } from "react";
import type { ListItem, ListView, Suspect } from "../../../src/workbench/lists/model.ts";
import { useAction } from "../api/index.ts";
import { useWorkspace } from "../app/workspace.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, Diff, Field, Icon, Note } from "../ui/index.ts";
import { useHiding } from "./hide.tsx";
import { maskingMessages } from "./masking-messages.ts";
import type { ListWork } from "./work.ts";

const PAGE = 100;

interface Change {
  readonly kind: "source" | "variant" | "context";
  readonly original: string;
  readonly text: string;
}

const GROUPS = ["unknown", "ordinary", "numbers"] as const;

function groupOf({ isNumber, isOrdinary }: Suspect): (typeof GROUPS)[number] {
  if (isNumber) return "numbers";
  return isOrdinary ? "ordinary" : "unknown";
}

/** Each text once, the sentences themselves first. */
function changesOf(items: readonly ListItem[]): Change[] {
  const all = items.flatMap(({ wordings, choice, context = "", originalContext }) => [
    ...wordings.map(({ text, original }, at) => ({ kind: at === choice ? "source" : "variant", text, original })),
    { kind: "context", text: context, original: originalContext },
  ]);
  const order = ["source", "variant", "context"].flatMap((kind) =>
    all.filter((one) => one.kind === kind && one.original),
  );
  const seen = new Set<string | undefined>();
  return order.filter(({ original }) => !seen.has(original) && seen.add(original)) as Change[];
}

export function Masking({ list, items, work }: { list: ListView; items: readonly ListItem[]; work: ListWork }) {
  const t = useMessages(maskingMessages);
  const mayChange = useWorkspace().can("translate");
  const [name, setName] = useState("");
  const [shown, setShown] = useState(PAGE);
  const hide = useHiding(work, () => setName(""));
  const unhide = useAction((one: string) => work.change({ unhide: one }));
  const { suspects, changes } = useMemo(() => {
    const kept = items.filter(({ state, extra }) => state !== "dropped" && !extra);
    const words = new Map(kept.flatMap((item) => item.suspects).map((one) => [one.word, one]));
    const { compare } = new Intl.Collator(list.from, { numeric: true });
    return { suspects: [...words.values()].sort((a, b) => compare(a.word, b.word)), changes: changesOf(kept) };
  }, [items, list.from]);

  return (
    <>
      <Note tone={list.settings.mask ? "neutral" : "warn"}>{list.settings.mask ? t.lead : t.off}</Note>
      {Number(list.settings.leftOut) > 0 && <Note tone="neutral">{t.leftOut(Number(list.settings.leftOut))}</Note>}
      <div className="masking">
        <fieldset className="stack" disabled={!mayChange}>
          <form
            className="card stack"
            onSubmit={(event) => {
              event.preventDefault();
              hide.mutate(name);
            }}
          >
            <h2>{t.title}</h2>
            <div className="row fields">
              <Field label={t.name} className="grow">
                <input
                  required
                  minLength={2}
                  maxLength={200}
                  lang={list.from}
                  value={name}
                  onChange={({ target }) => setName(target.value)}
                />
              </Field>
              <Button kind="primary" type="submit">
                {t.hide}
              </Button>
            </div>
            <p className="muted small">{t.hint}</p>
            {list.hidden.length > 0 && (
              <div className="row masking-words">
                {list.hidden.map((one) => (
                  <Button key={one} small label={t.unhide(one)} onClick={() => unhide.mutate(one)}>
                    {one} <Icon name="close" size={12} />
                  </Button>
                ))}
              </div>
            )}
          </form>
          <section className="card stack">
            <div>
              <h2>{t.suspects}</h2>
              <p className="muted small">{suspects.length > 0 ? t.suspectsHint : t.noSuspects}</p>
            </div>
            {GROUPS.map((group) => {
              const words = suspects.filter((suspect) => groupOf(suspect) === group);
              return (
                words.length > 0 && (
                  <div key={group} className="stack tight">
                    <h3 className="field-name">{t.groups[group]}</h3>
                    <div className="row masking-words">
                      {words.map(({ word }) => (
                        <Button key={word} small label={t.hideWord(word)} onClick={() => hide.mutate(word)}>
                          <span lang={list.from}>{word}</span>
                        </Button>
                      ))}
                    </div>
                  </div>
                )
              );
            })}
          </section>
        </fieldset>
        <section className="card stack">
          <div>
            <h2>{t.changes}</h2>
            <p className="muted small">{changes.length > 0 ? t.changesHint : t.noChanges}</p>
          </div>
          <ul className="plain masking-changes">
            {changes.slice(0, shown).map(({ kind, original, text }) => (
              <li key={original}>
                <p className="field-name">{t.kinds[kind]}</p>
                <Diff before={original} after={text} lang={list.from} />
              </li>
            ))}
          </ul>
          {changes.length > shown && (
            <Button onClick={() => setShown(changes.length)}>{t.more(changes.length - shown)}</Button>
          )}
        </section>
      </div>
    </>
  );
}
