import type { WordClass } from "../../model/token.ts";

const ENDING = /(?<=^.{3,}?)(?:i?(?:ami|ach|ego|emu|owi|ych|ymi|om|em|ej|ów|ym|[aąeęouy])|ich|imi|im|i)$/u;

/** Cuts off an ending of declension. Prefixes stay, so `nieważny` never meets `ważny`. */
export function stem(word: string): string {
  return word.replace(ENDING, "");
}

export const endings: readonly (readonly [RegExp, WordClass])[] = [
  [/(?:[aeiyą]ć|uje|ują|[aiy]ł[aoy]?|[aiy]li|ąc)$/, "VERB"],
  [/(?:ego|emu|ych|ymi|ej|ym|[nw]y|ow[aeą]|[sc]ki|ąc[aeyą])$/, "ADJ"],
  [/./, "NOUN"],
];
