import { type ComponentProps, type ReactNode, useEffect } from "react";
import { classes } from "./controls.tsx";
import { Icon, type IconName } from "./icon.tsx";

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
  width?: "narrow" | "wide";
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

/** Takes a `thead` and a `tbody`, and scrolls sideways where the page is too narrow. */
export function Table({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be in reach of the keyboard
    <section className="table-frame" aria-label={label} tabIndex={0}>
      <table className={classes("table", className)}>{children}</table>
    </section>
  );
}
