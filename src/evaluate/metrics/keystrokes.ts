import { editDistance } from "../../compare/edit-distance.ts";
import { offeredText } from "./gaps.ts";

export const KEYSTROKES_SIGNATURE = "characters:nfc|case:mixed|gaps:dropped|none:reference";

const charactersOf = (text: string): string[] => [...text.normalize("NFC").trim()];

/** Characters to insert, delete or type over. Moving the cursor is free. */
export function keystrokes(suggestion: string | null, reference: string): number {
  return editDistance(charactersOf(offeredText(suggestion) ?? ""), charactersOf(reference));
}
