import type { LanguagePair } from "../../model/language-tag.ts";
import type { Records } from "../../store/records.ts";

/** What `tune` has learned: numbers only. */
export interface Ranking {
  readonly weights: Readonly<Record<string, number>>;
}

const COLLECTION = "tuning";
const keyOf = ({ from, to }: LanguagePair): string => `${from} ${to}`;

export async function storedRanking(records: Records, languages: LanguagePair): Promise<Ranking | undefined> {
  return (await records.get<Ranking>(COLLECTION, keyOf(languages)))?.value;
}
