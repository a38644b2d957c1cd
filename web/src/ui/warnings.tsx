import type { Message } from "../../../src/messages/index.ts";
import type { Warning, WarningKind } from "../../../src/model/suggestion.ts";
import { isGrave } from "../../../src/model/suggestion.ts";
import { locale, messages, useMessages } from "../i18n/index.ts";
import { messageIn } from "../i18n/library/index.ts";
import { Badge } from "./surfaces.tsx";

const warningKinds = messages<Record<WarningKind, string>>({
  en: {
    repair: "Repair",
    conflict: "Rival translation",
    gap: "Gap",
    assembled: "Assembled",
    machine: "Machine translation",
    term: "Term",
    difference: "Difference",
    figure: "Figure",
    "in-words": "Amount in words",
    negation: "Negation",
    modal: "Duty or right",
    opposite: "Opposite",
    party: "Party",
    form: "Form",
    "stand-in": "Stand-in",
    code: "Tag",
    review: "For review",
    reference: "Reference",
    untranslated: "Untranslated",
  },
  pl: {
    repair: "Poprawka",
    conflict: "Inne tłumaczenie",
    gap: "Luka",
    assembled: "Złożone z fraz",
    machine: "Tłumaczenie maszynowe",
    term: "Termin",
    difference: "Różnica",
    figure: "Liczba",
    "in-words": "Kwota słownie",
    negation: "Przeczenie",
    modal: "Obowiązek lub prawo",
    opposite: "Przeciwieństwo",
    party: "Strona",
    form: "Forma",
    "stand-in": "Zamiennik",
    code: "Znacznik",
    review: "Do weryfikacji",
    reference: "Pamięć referencyjna",
    untranslated: "Nieprzetłumaczone",
  },
});

/** The library's words for a warning, a repair's evidence or a doubt. */
export function Wording({ message }: { message: Message | readonly Message[] }) {
  const language = locale.use();
  const worded = [message].flat().map((one) => messageIn(language, one));
  return (
    <span className="wording" lang={worded.every(({ lang }) => lang === language) ? language : "en"}>
      {[...new Set(worded.map(({ text }) => text))].join("; ")}
    </span>
  );
}

type Shown = Pick<Warning, "kind"> & Message;

export function WarningLine({ warning }: { warning: Shown }) {
  return (
    <span className="warning-line">
      <Badge tone={isGrave(warning) ? "bad" : "warn"}>{useMessages(warningKinds)[warning.kind]}</Badge>{" "}
      <Wording message={warning} />
    </span>
  );
}

export function Warnings({ warnings }: { warnings: readonly Shown[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul className="plain stack tight">
      {[...new Map(warnings.map((one) => [one.message, one])).values()].map((warning) => (
        <li key={warning.message}>
          <WarningLine warning={warning} />
        </li>
      ))}
    </ul>
  );
}
