import { useState } from "react";
import { useAction } from "../api/index.ts";
import { useMessages } from "../i18n/index.ts";
import { Button, Dialog, Field, toast } from "../ui/index.ts";
import { maskingMessages } from "./masking-messages.ts";
import type { ListWork } from "./work.ts";

export function useHiding(work: ListWork, onDone?: () => void) {
  const t = useMessages(maskingMessages);
  return useAction(async (given: string) => {
    const name = given.trim();
    const count = await work.hide(name);
    const undo = () => work.change({ unhide: name });
    toast(count > 0 ? t.hidden(name, count) : t.nowhere(name), { tone: count > 0 ? "good" : "warn", undo });
    onDone?.();
  });
}

interface HideDialogProps {
  /** What was selected in the page. */
  name: string;
  lang: string;
  work: ListWork;
  onClose(): void;
}

export function HideDialog({ name: selected, lang, work, onClose }: HideDialogProps) {
  const t = useMessages(maskingMessages);
  const [name, setName] = useState(selected);
  const hide = useHiding(work, onClose);
  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      onSubmit={() => hide.mutate(name)}
      actions={
        <Button kind="primary" type="submit">
          {t.hide}
        </Button>
      }
    >
      <Field label={t.name} hint={t.hint}>
        <input
          required
          minLength={2}
          maxLength={200}
          lang={lang}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
    </Dialog>
  );
}
