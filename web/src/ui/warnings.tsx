import type { WarningKind } from "../../../src/model/suggestion.ts";
import { messages, useMessages } from "../i18n/index.ts";
import { Badge } from "./surfaces.tsx";

export const warningKinds = messages<Record<WarningKind, string>>({
  en: {
    repair: "Repair",
    conflict: "Rival translation",
    gap: "Gap",
    assembled: "Assembled",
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

/** Each warning's kind in the page's language, and the check's own words, which are English. */
export function Warnings({ warnings }: { warnings: readonly { kind: string; message: string }[] }) {
  const kinds: Record<string, string> = useMessages(warningKinds);
  if (warnings.length === 0) return null;
  return (
    <ul className="plain stack tight">
      {[...new Map(warnings.map((one) => [one.message, one])).values()].map(({ kind, message }) => (
        <li key={message}>
          <Badge tone="warn">{kinds[kind] ?? kind}</Badge> <span lang="en">{message}</span>
        </li>
      ))}
    </ul>
  );
}
