import { type Suggestion, wholePercent } from "../../../src/model/suggestion.ts";
import type { State } from "../../../src/workbench/documents/types.ts";
import { messages } from "../i18n/index.ts";

export const percentOf = (score: number): string => `${wholePercent(score)}%`;

interface Names {
  drafts: Record<Suggestion["kind"], string>;
  states: Record<State, string>;
  /** For the scores from 1 to 4. */
  scores: readonly string[];
}

/** What the library's kinds are called on the screen. */
export const draftNames = messages<Names>({
  en: {
    drafts: {
      exact: "Identical",
      fuzzy: "Unchanged match",
      repaired: "Repaired",
      machine: "Machine translation",
      tiled: "Assembled",
      none: "No draft",
    },
    states: { empty: "Not translated", draft: "Draft", edited: "Edited", confirmed: "Confirmed" },
    scores: ["Useless", "Needs many changes", "Needs few changes", "Needs no change"],
  },
  pl: {
    drafts: {
      exact: "Identyczne",
      fuzzy: "Podobne, bez zmian",
      repaired: "Poprawione",
      machine: "Tłumaczenie maszynowe",
      tiled: "Złożone z fraz",
      none: "Bez propozycji",
    },
    states: { empty: "Bez tłumaczenia", draft: "Propozycja", edited: "Edytowany", confirmed: "Zatwierdzony" },
    scores: ["Bezużyteczna", "Wymaga wielu zmian", "Wymaga drobnych zmian", "Nie wymaga zmian"],
  },
});
