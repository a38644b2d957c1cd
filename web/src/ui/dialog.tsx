import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useMessages } from "../i18n/index.ts";
import { Button, classes } from "./controls.tsx";
import { commonMessages } from "./messages.ts";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Called by Enter in a field, and by a button of type `submit`. */
  onSubmit?(): void;
  /** The buttons beside Cancel. Without any, that button says Close. */
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. It holds the focus, and gives it back on closing. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps) {
  const t = useMessages(commonMessages);
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={classes("dialog", wide && "wide")}
      aria-labelledby={id}
      onCancel={(event) => event.target === element.current && onClose()}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        <div className="row dialog-actions">
          <Button onClick={onClose}>{actions ? t.cancel : t.close}</Button>
          {actions}
        </div>
      </form>
    </dialog>
  );
}
