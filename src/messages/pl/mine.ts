import type { mine as english } from "../en/mine.ts";
import type { Translated } from "../template.ts";

export const mine: Translated<typeof english> = {
  "mine.other-language": "nie ma czego wybrać w języku {language}: tekst wygląda na napisany w języku {other} ({code})",
};
