import type { ClauseRules } from "../clause-rules.ts";
import { clauses as wholeSentences } from "../generic/clauses.ts";

/** A German clause seldom stands alone, since its place decides where its verb goes. Only whole sentences are mined. */
export const clauses: ClauseRules = {
  ...wholeSentences,
  furniture: [
    /\bSeite \d+ von \d+/iu,
    /\binhaltsverzeichnis/iu,
    /^\W*(?:Ort, Datum|Unterschrift)(?!\p{L})[^.]{0,40}$/u,
    /\balle rechte vorbehalten\W*$/iu,
  ],
};
