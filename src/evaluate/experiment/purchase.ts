import { type MineOptions, mine } from "../../mine/index.ts";
import type { CorpusTranslator, Provenance, Translation } from "./translator.ts";

/** What every strategy may buy: so many units, or so many words. */
export type Limit = { readonly units: number } | { readonly budget: number };

export interface Purchase {
  readonly translations: readonly Translation[];
  readonly words: number;
  /** How the translations were found. `failed` items were passed over, and cost nothing. */
  readonly found: Readonly<Record<Provenance | "failed", number>>;
}

/** The list is mined this much longer, so that later items can take the place of those that cannot be cut. */
const SPARE = 1.25;

/** Mines a list, and has it translated from the top until the limit is reached. */
export async function buy(
  documents: readonly (readonly string[])[],
  translator: CorpusTranslator,
  limit: Limit,
  options: Omit<MineOptions, "budget" | "units">,
): Promise<Purchase> {
  const { units, budget } = { units: Number.POSITIVE_INFINITY, budget: Number.MAX_SAFE_INTEGER, ...limit };
  const longer = "units" in limit ? { budget, units: Math.ceil(SPARE * units) } : { budget: Math.ceil(SPARE * budget) };
  const { items } = await mine(documents, { ...options, ...longer, mask: false, forecast: false });
  const translations: Translation[] = [];
  const found = { line: 0, sentence: 0, words: 0, failed: 0 };
  let words = 0;
  for (const item of items) {
    if (translations.length === units) break;
    if (words + item.words > budget) continue;
    const translation = translator.translate(item.source);
    found[translation?.provenance ?? "failed"]++;
    if (!translation) continue;
    translations.push(translation);
    words += item.words;
  }
  return { translations, words, found };
}
