import type { TextPair } from "../../entities/score.ts";
import { type OpenOptions, withMemory } from "../../memory/memory.ts";
import { cleanText } from "../../model/clean-text.ts";
import type { LanguagePair } from "../../model/language-tag.ts";

/** The texts of a memory's confirmed units: one that is under review is no evidence for a rule. */
export function confirmedTexts(
  path: string,
  { from, to, client, allClients }: OpenOptions,
): Promise<{ languages: LanguagePair; units: TextPair[] }> {
  return withMemory(path, { from, to, client, allClients }, async (memory) => {
    const units: TextPair[] = [];
    for await (const { source, target, status } of memory.units()) {
      if (status === "confirmed") units.push([cleanText(source.text), cleanText(target.text)]);
    }
    return { languages: memory.languages, units };
  });
}
