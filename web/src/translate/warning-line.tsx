import type { Warning } from "../../../src/model/suggestion.ts";
import { useMessages } from "../i18n/index.ts";
import { Badge, warningKinds } from "../ui/index.ts";
import { isGrave } from "./field/marks.ts";

/** Its kind in the page's language, then the library's own words, which are English. */
export function WarningLine({ warning }: { warning: Warning }) {
  return (
    <span className="tr-warning-line">
      <Badge tone={isGrave(warning) ? "bad" : "warn"}>{useMessages(warningKinds)[warning.kind]}</Badge>{" "}
      <span lang="en">{warning.message}</span>
    </span>
  );
}
