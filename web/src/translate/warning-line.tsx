import type { Warning } from "../../../src/model/suggestion.ts";
import { useMessages } from "../i18n/index.ts";
import { Badge, Wording, warningKinds } from "../ui/index.ts";
import { isGrave } from "./field/marks.ts";

export function WarningLine({ warning }: { warning: Warning }) {
  return (
    <span className="tr-warning-line">
      <Badge tone={isGrave(warning) ? "bad" : "warn"}>{useMessages(warningKinds)[warning.kind]}</Badge>{" "}
      <Wording message={warning.message} />
    </span>
  );
}
