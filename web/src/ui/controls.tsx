import { type ComponentProps, cloneElement, type KeyboardEvent, type ReactElement, type ReactNode, useId } from "react";
import { useFormat } from "../i18n/index.ts";
import { href } from "../state/route.ts";
import { Icon, type IconName } from "./icon.tsx";

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

interface ButtonProps extends ComponentProps<"button"> {
  kind?: "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
}

export function Button({ kind, small, icon, label, className, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={classes("button", kind, small && "small", children === undefined && "square", className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FieldProps {
  label: string;
  hint?: ReactNode;
  className?: string;
  /** One input, select or textarea. */
  children: ReactElement<{ id?: string; "aria-describedby"?: string }>;
}

export function Field({ label, hint, className, children }: FieldProps) {
  const id = useId();
  return (
    <div className={classes("field", className)}>
      <label className="field-name" htmlFor={id}>
        {label}
      </label>
      {cloneElement(children, { id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="muted small">
          {hint}
        </p>
      )}
    </div>
  );
}

/** A link to a place in the app that looks like a button. */
export function LinkButton({ kind, to, children }: { kind?: "primary" | "quiet"; to: string; children: ReactNode }) {
  return (
    <a className={classes("button", kind)} href={href(to)}>
      {children}
    </a>
  );
}

export function Form({ onSubmit, ...rest }: { className: string; onSubmit(): void; children: ReactNode }) {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

interface SelectProps<Value extends string> extends Omit<ComponentProps<"select">, "onChange"> {
  value: Value;
  /** Each value with its name. */
  options: readonly (readonly string[])[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({ options, onChange, ...rest }: SelectProps<Value>) {
  return (
    <select {...rest} onChange={({ target }) => onChange(target.value as Value)}>
      {options.map(([value, name = value]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string; count?: number }[];
  current: Id;
  onChange(id: Id): void;
  /** The current tab's content. */
  children?: ReactNode;
}

export function Tabs<Id extends string>({ label, tabs, current, onChange, children }: TabsProps<Id>) {
  const base = useId();
  const format = useFormat();
  const move = (event: KeyboardEvent, at: number): void => {
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { id } = tabs.at(to)!;
    onChange(id);
    document.getElementById(base + id)?.focus();
  };
  return (
    <>
      <div className="tabs" role="tablist" aria-label={label}>
        {tabs.map(({ id, label, count }, at) => (
          <button
            key={id}
            id={base + id}
            type="button"
            role="tab"
            aria-selected={id === current}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
            onKeyDown={(event) => move(event, at)}
          >
            {label}
            {!!count && <span className="badge tone-neutral">{format.number(count)}</span>}
          </button>
        ))}
      </div>
      {children !== undefined && (
        <div className="stack" role="tabpanel" aria-labelledby={base + current}>
          {children}
        </div>
      )}
    </>
  );
}
