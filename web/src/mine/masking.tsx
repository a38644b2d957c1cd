import { useMemo, useState } from "react";
import type { ListItem, ListView, Suspect } from "../../../src/workbench/lists/model.ts";
import { useWorkspace } from "../api/index.ts";
import { en, messages, pl, useMessages } from "../i18n/index.ts";
import { Button, Dialog, Diff, Field, Form, Icon, Note, toast, useAction } from "../ui/index.ts";
import type { SyncedList } from "./synced-list.ts";

const m = messages({
  en: {
    lead: "Masking can miss a name. Read what is still shown before the list leaves the office.",
    leftOut: (n: number) => `Left out, since masking could not be sure of them: ${en.count(n, "item", "items")}.`,
    off: "This list was mined without masking. Only the names that you hide here are hidden.",
    title: "Hide a name throughout the list",
    name: "Name or number",
    hint: "It is replaced in every sentence, wording and context, in any inflection. Hide a surname on its own.",
    hide: "Hide",
    hideWord: (word: string) => `Hide ${word}`,
    unhide: (name: string) => `Show ${name} again`,
    hidden: (name: string, n: number) => `“${name}” is hidden in ${en.count(n, "item", "items")}.`,
    nowhere: (name: string) => `No item had “${name}” in sight.`,
    suspects: "Capitalised words and numbers still shown",
    suspectsHint: "Press one to hide it.",
    groups: {
      unknown: "Not ordinary words, so most likely names",
      ordinary: "Ordinary words, which may be brands",
      numbers: "Numbers, such as amounts and years",
    },
    noSuspects: "There are none within the budget.",
    more: (n: number) => `Show ${en.number(n)} more`,
    changes: "What is hidden",
    changesHint: "The struck-out words are seen only here. They are in no export.",
    noChanges: "Nothing within the budget is hidden.",
    kinds: { source: "Sentence", variant: "Wording", context: "Context" },
  },
  pl: {
    lead: "Anonimizacja może przeoczyć nazwę. Zanim lista opuści biuro, przeczytaj to, co pozostało widoczne.",
    leftOut: (n) => `Pozycje pominięte, bo ich anonimizacja nie była pewna: ${pl.number(n)}.`,
    off: "Ta lista powstała bez anonimizacji. Ukryte są tylko nazwy wskazane tutaj.",
    title: "Ukryj nazwę na całej liście",
    name: "Nazwa lub numer",
    hint: "Zostanie zastąpiona w każdym zdaniu, wariancie i kontekście, także w formach odmienionych. Nazwisko ukryj osobno.",
    hide: "Ukryj",
    hideWord: (word) => `Ukryj ${word}`,
    unhide: (name) => `Pokaż ponownie: ${name}`,
    hidden: (name, n) => `Ukryto „${name}” w ${pl.count(n, "pozycji", "pozycjach")}.`,
    nowhere: (name) => `Tekst „${name}” nie był widoczny w żadnej pozycji.`,
    suspects: "Wciąż widoczne liczby i słowa pisane wielką literą",
    suspectsHint: "Kliknij słowo lub liczbę, aby je ukryć.",
    groups: {
      unknown: "Spoza słownika, zapewne nazwy własne",
      ordinary: "Zwykłe słowa, które mogą być markami",
      numbers: "Liczby, na przykład kwoty i lata",
    },
    noSuspects: "W granicach budżetu nie ma takich słów ani liczb.",
    more: (n) => `Pokaż jeszcze ${pl.number(n)}`,
    changes: "Co ukryto",
    changesHint: "Przekreślone słowa widać tylko tutaj. Nie trafiają do żadnego eksportu.",
    noChanges: "W granicach budżetu niczego nie ukryto.",
    kinds: { source: "Zdanie", variant: "Wariant", context: "Kontekst" },
  },
});

const PAGE = 100;
const NAME_LIMITS = { required: true, minLength: 2, maxLength: 200 };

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

export function Masking({ list, items, sync }: { list: ListView; items: readonly ListItem[]; sync: SyncedList }) {
  const t = useMessages(m);
  const mayChange = useWorkspace().can("translate");
  const [name, setName] = useState("");
  const [shown, setShown] = useState(PAGE);
  const hide = useHiding(sync, () => setName(""));
  const unhide = useAction((one: string) => sync.change({ unhide: one }));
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
          <Form className="card stack" onSubmit={() => hide.mutate(name)}>
            <h2>{t.title}</h2>
            <div className="row fields">
              <Field label={t.name} className="grow">
                <input
                  {...NAME_LIMITS}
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
          </Form>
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

function useHiding(sync: SyncedList, onDone?: () => void) {
  const t = useMessages(m);
  return useAction(async (given: string) => {
    const name = given.trim();
    const count = await sync.hide(name);
    const undo = () => sync.change({ unhide: name });
    toast(count > 0 ? t.hidden(name, count) : t.nowhere(name), { tone: count > 0 ? "good" : "warn", undo });
    onDone?.();
  });
}

interface HideDialogProps {
  /** What was selected in the page. */
  name: string;
  lang: string;
  sync: SyncedList;
  onClose(): void;
}

export function HideDialog({ name: selected, lang, sync, onClose }: HideDialogProps) {
  const t = useMessages(m);
  const [name, setName] = useState(selected);
  const hide = useHiding(sync, onClose);
  return (
    <Dialog title={t.title} onClose={onClose} onSubmit={() => hide.mutate(name)} submit={t.hide}>
      <Field label={t.name} hint={t.hint}>
        <input {...NAME_LIMITS} lang={lang} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}
