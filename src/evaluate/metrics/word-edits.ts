import { editDistance } from "../../compare/edit-distance.ts";
import { plainWords } from "../../model/words.ts";
import { offeredText } from "./gaps.ts";

export const WORD_EDITS_SIGNATURE = "words:letters-or-digits|case:lower|gaps:dropped|none:reference";

/** Words to insert, delete or replace. With no suggestion, the whole reference is typed. */
export function wordEdits(suggestion: string | null, reference: string): number {
  return editDistance(plainWords(offeredText(suggestion) ?? ""), plainWords(reference));
}
