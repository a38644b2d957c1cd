import { useLayoutEffect, useRef, useState } from "react";
import { messages, useFormat, useMessages } from "../i18n/index.ts";
import { Checkbox, commonMessages, Dialog, Field, toast, useAction } from "../ui/index.ts";
import type { EditorController } from "./editing/controller.ts";
import { commandNames } from "./help.tsx";
import { editorMessages } from "./messages.ts";

const m = messages({
  en: {
    number: (last: number) => `Number, from 1 to ${last}`,
    go: "Go",
    forbidden: "Forbid this translation",
    note: "Note",
    lead: (client?: string) =>
      `Give both in their dictionary form.${client ? ` The term will belong to ${client}.` : ""}`,
    add: "Add",
    added: "The term is in the glossary.",
    correction: "Type it as the original has it. Your translation stays, and has to be confirmed again.",
  },
  pl: {
    number: (last) => `Numer od 1 do ${last}`,
    go: "Przejdź",
    forbidden: "Zakaż tego tłumaczenia",
    note: "Uwaga",
    lead: (client) => `Podaj oba w formie słownikowej.${client ? ` Termin będzie należał do klienta ${client}.` : ""}`,
    add: "Dodaj",
    added: "Termin jest w glosariuszu.",
    correction: "Wpisz tekst tak, jak brzmi w oryginale. Tłumaczenie zostanie, ale trzeba je ponownie zatwierdzić.",
  },
});

interface Props {
  editor: EditorController;
  /** With the segment to go to, where that is another. */
  onClose(key?: string): void;
}

export function GoTo({ editor, onClose }: Props) {
  const t = useMessages(m);
  const { keys } = editor.doc;
  const input = useRef<HTMLInputElement>(null);
  return (
    <Dialog
      title={useMessages(commandNames).goTo}
      onClose={() => onClose()}
      onSubmit={() => onClose(keys[input.current!.valueAsNumber - 1])}
      submit={t.go}
    >
      <Field label={t.number(keys.length)}>
        <input ref={input} type="number" required min={1} max={keys.length} />
      </Field>
    </Dialog>
  );
}

export function CorrectSource({ editor: { doc, row }, onClose }: Props) {
  const t = { ...useMessages(commonMessages), ...useMessages(m) };
  const [text, setText] = useState(row.source.text);
  const save = useAction(
    async () => {
      await doc.saveQueue.flush();
      await doc.post(`/segments/${row.key}/source`, { text, edition: doc.row(row.key).edition });
    },
    { quiet: true, onSuccess: () => onClose() },
  );
  const { correctSource, source } = useMessages(editorMessages);
  return (
    <Dialog
      title={correctSource}
      onClose={() => onClose()}
      error={save.error}
      onSubmit={save.mutate}
      submit={t.save}
      disabled={save.isPending || text === row.source.text}
      wide
    >
      <Field label={source(doc.numbers.get(row.key)!)} hint={t.correction}>
        <textarea
          className="text"
          lang={doc.head.from}
          required
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </Dialog>
  );
}

/** Begins with what is selected on each side. */
export function AddTerm({ editor, onClose }: Props) {
  const t = useMessages(m);
  const format = useFormat();
  const { from, to, client } = editor.doc.head;
  const [term, setTerm] = useState(() => ({
    source: editor.field("source")?.selectedText ?? "",
    target: editor.field("target")?.selectedText ?? "",
    status: "accepted",
    note: "",
  }));
  const target = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (term.source && target.current!.focus()), []);
  const add = useAction(() => editor.doc.post("/terms", { ...term, note: term.note || undefined }), {
    quiet: true,
    onSuccess() {
      toast(t.added);
      editor.doc.memoryVersion++;
      onClose();
    },
  });
  const field = (name: "source" | "target" | "note") => ({
    value: term[name],
    maxLength: 200,
    spellCheck: false,
    onChange: ({ target }: { target: HTMLInputElement }) => setTerm({ ...term, [name]: target.value }),
  });
  return (
    <Dialog
      title={useMessages(commandNames).addTerm}
      onClose={() => onClose()}
      error={add.error}
      onSubmit={add.mutate}
      submit={t.add}
      disabled={add.isPending}
    >
      <p className="muted">{t.lead(client)}</p>
      <Field label={format.language(from)}>
        <input {...field("source")} lang={from} required={term.status === "accepted"} />
      </Field>
      <Field label={format.language(to)}>
        <input {...field("target")} ref={target} lang={to} required />
      </Field>
      <Field label={t.note}>
        <input {...field("note")} />
      </Field>
      <Checkbox
        checked={term.status === "forbidden"}
        onChange={(checked) => setTerm({ ...term, status: checked ? "forbidden" : "accepted" })}
      >
        {t.forbidden}
      </Checkbox>
    </Dialog>
  );
}
