import { Component, type ReactNode } from "react";
import { useMessages } from "../i18n/index.ts";
import { Button, Empty } from "../ui/index.ts";
import { appMessages } from "./messages.ts";

function Crashed() {
  const t = useMessages(appMessages);
  return (
    <Empty icon="alert" title={t.crashed} action={<Button onClick={() => location.reload()}>{t.reload}</Button>}>
      {t.crashedLead}
    </Empty>
  );
}

/** A fault in one screen leaves the bar, and so the other screens, in reach. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? <Crashed /> : this.props.children;
  }
}
