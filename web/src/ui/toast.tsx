import { type UseMutationOptions, useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { refresh } from "../api/index.ts";
import { useMessages } from "../i18n/index.ts";
import { observable } from "../state/observable.ts";
import { Button } from "./controls.tsx";
import type { Tone } from "./layout.tsx";
import { commonMessages } from "./messages.ts";
import { ErrorText } from "./wording.tsx";

interface ToastOptions {
  tone?: Tone;
  undo?(): unknown;
}

interface Toast extends ToastOptions {
  id: number;
  message: ReactNode;
}

const MOST_SHOWN = 3;
const toasts = observable<readonly Toast[]>([]);
let lastId = 0;

export function toast(message: ReactNode, options: ToastOptions = {}): void {
  toasts.set([...toasts.get(), { ...options, id: ++lastId, message }].slice(-MOST_SHOWN));
}

export function toastError(error: unknown): void {
  toast(<ErrorText error={error} />, { tone: "bad" });
}

export const clearToasts = (): void => toasts.set([]);

function dismiss(id: number): void {
  toasts.set(toasts.get().filter((toast) => toast.id !== id));
}

function ToastView({ id, message, tone = "good", undo }: Toast) {
  const t = useMessages(commonMessages);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => dismiss(id), undo || tone === "bad" ? 12_000 : 5000);
    return () => clearTimeout(timer);
  }, [id, held, tone, undo]);
  const hold = {
    onPointerEnter: () => setHeld(true),
    onPointerLeave: () => setHeld(false),
    onFocus: () => setHeld(true),
  };
  const takeBack = (): void => {
    dismiss(id);
    Promise.resolve().then(undo).catch(toastError);
  };
  return (
    <div className={`toast tone-${tone}`} {...hold}>
      <span className="grow">{message}</span>
      {undo && (
        <Button small icon="undo" onClick={takeBack}>
          {t.undo}
        </Button>
      )}
      <Button small kind="quiet" icon="close" label={t.close} onClick={() => dismiss(id)} />
    </div>
  );
}

export function Toasts() {
  return (
    <div className="toasts stack tight" aria-live="polite">
      {toasts.use().map((toast) => (
        <ToastView key={toast.id} {...toast} />
      ))}
    </div>
  );
}

interface ActionOptions<In, Out> extends Omit<UseMutationOptions<Out, Error, In>, "mutationFn"> {
  /** What to fetch again afterwards, as for `refresh`. */
  refresh?: string[];
  /** The caller shows `error` itself, so there is no toast. */
  quiet?: boolean;
}

/** A change that a person asks for. Its failure is shown as a toast. */
export function useAction<In = void, Out = unknown>(
  run: (input: In) => Promise<Out>,
  { refresh: stale, quiet, ...options }: ActionOptions<In, Out> = {},
) {
  return useMutation<Out, Error, In>({
    mutationFn: run,
    onError: quiet ? undefined : (error) => toastError(error),
    onSettled: stale && (() => refresh(...stale)),
    ...options,
  });
}
