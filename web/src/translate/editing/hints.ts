import { messages } from "../../i18n/index.ts";

/** Why a key did nothing. */
export const hints = messages({
  en: {
    allConfirmed: "Every segment is confirmed. Ctrl+S downloads the translation.",
    shownAreConfirmed: "Every segment that the filter shows is confirmed.",
    settleFirst: "First choose which text to keep.",
    justReplaced: "The draft has just changed. Read it, then confirm.",
    noSuchMatch: "There is no match with that number.",
    noCodes: "This segment has no tags.",
    allCodesPlaced: "Every tag is placed. To move one, cut and paste it, or click it in the source.",
    noTerm: "The glossary has no term for this segment.",
    noGaps: "No gap is left.",
    noWarnings: "No warning is left.",
    notSaved: "This can be done once the text is saved.",
    placeCaret: "Put the caret in the source where it should be split, then press Ctrl+D.",
    cannotJoin: "Only segments of one paragraph can be joined.",
  },
  pl: {
    allConfirmed: "Wszystkie segmenty są zatwierdzone. Ctrl+S pobiera tłumaczenie.",
    shownAreConfirmed: "Wszystkie segmenty widoczne w filtrze są zatwierdzone.",
    settleFirst: "Najpierw wybierz, który tekst zachować.",
    justReplaced: "Propozycja właśnie się zmieniła. Przeczytaj ją i zatwierdź.",
    noSuchMatch: "Nie ma podpowiedzi o tym numerze.",
    noCodes: "Ten segment nie ma znaczników.",
    allCodesPlaced:
      "Wszystkie znaczniki są wstawione. Aby przenieść znacznik, wytnij go i wklej albo kliknij w źródle.",
    noTerm: "Glosariusz nie ma terminu z tego segmentu.",
    noGaps: "Nie ma już luk.",
    noWarnings: "Nie ma już ostrzeżeń.",
    notSaved: "Będzie to możliwe po zapisaniu tekstu.",
    placeCaret: "Ustaw kursor w źródle w miejscu podziału i naciśnij Ctrl+D.",
    cannotJoin: "Można łączyć tylko segmenty z jednego akapitu.",
  },
});

export type Hint = keyof typeof hints.en;
