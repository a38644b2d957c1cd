import { type ComponentProps, type ReactNode, useEffect } from "react";
import { useMessages } from "../i18n/index.ts";
import { Button, classes } from "./controls.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { commonMessages } from "./messages.ts";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Precedent`;
  }, [title]);
}

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: "narrow";
  children?: ReactNode;
}

export function Page({ title, lead, actions, width, children }: PageProps) {
  useTitle(title);
  return (
    <div className={classes("page", width)}>
      <div className="row">
        <div className="page-title stack tight">
          <h1>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Badge({ tone = "neutral", className, ...rest }: { tone?: Tone } & ComponentProps<"span">) {
  return <span className={classes("badge", `tone-${tone}`, className)} {...rest} />;
}

export function Note({ tone = "neutral", action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={`note tone-${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={tone === "good" ? "check" : tone === "warn" || tone === "bad" ? "alert" : "info"} />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

interface EmptyProps {
  icon?: IconName;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon, title, action, children }: EmptyProps) {
  return (
    <div className="empty">
      {icon && <Icon name={icon} size={32} />}
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

interface TableProps {
  label: string;
  className?: string;
  columns: readonly ReactNode[];
  /** The columns from this one on hold figures, and are aligned to the right. */
  figuresFrom: number;
  rows: readonly (readonly ReactNode[])[];
  rowClass?(index: number): string | undefined;
  /** A last row of its own making. */
  children?: ReactNode;
}

/** Scrolls sideways where the page is too narrow. */
export function Table({ label, className, columns, figuresFrom, rows, rowClass, children }: TableProps) {
  const cellsOf = (Cell: "th" | "td", cells: readonly ReactNode[]) =>
    cells.map((cell, at) => (
      <Cell key={at} className={at < figuresFrom ? undefined : "number"}>
        {cell}
      </Cell>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard
    <section className="frame table-frame" aria-label={label} tabIndex={0}>
      <table className={classes("table", className)}>
        <thead>
          <tr>{cellsOf("th", columns)}</tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} className={rowClass?.(at)}>
              {cellsOf("td", row)}
            </tr>
          ))}
          {children}
        </tbody>
      </table>
    </section>
  );
}

/** Two people changed one text. `children` shows the other's. */
export function ConflictNote({ onKeep, children }: { onKeep(whose: "mine" | "theirs"): void; children: ReactNode }) {
  const t = useMessages(commonMessages);
  return (
    <Note tone="bad">
      <div className="stack tight">
        {children}
        <div className="row">
          <Button small onClick={() => onKeep("mine")}>
            {t.keepMine}
          </Button>
          <Button small onClick={() => onKeep("theirs")}>
            {t.takeTheirs}
          </Button>
        </div>
      </div>
    </Note>
  );
}
