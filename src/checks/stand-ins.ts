// A masked list has stand-ins for private details. Each must still be in its translation.

import { message } from "../messages/index.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import { plainWords } from "../model/words.ts";
import { occurrences } from "./figures/figure.ts";

/** Whether a text names the stand-in, in any inflection. A legal form or a street's kind may be translated. */
function holdsStandIn(text: string, standIn: string): boolean {
  if (occurrences(text, standIn).length > 0) return true;
  const words = plainWords(text);
  const [longest = ""] = plainWords(standIn.split(/[\s,]+/).find((word) => /^[^.]{3,}$/.test(word)) ?? standIn).sort(
    (a, b) => b.length - a.length,
  );
  const stem = /^\d/.test(longest) ? longest : longest.slice(0, Math.max(3, longest.length - 3));
  return words.some((word) => word.startsWith(stem) && word.length <= longest.length + 4);
}

export function checkStandIns(target: string, standIns: readonly string[]): Warning[] {
  return standIns
    .filter((standIn) => !holdsStandIn(target, standIn))
    .map((standIn) =>
      warning("stand-in", message("fault.lost", { what: message("fault.stand-in", { text: standIn }) })),
    );
}
