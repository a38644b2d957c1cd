import type { LanguagePair } from "../../model/language-tag.ts";
import type { Records } from "../../store/records.ts";
import type { Ranking } from "./order.ts";

/** A ranking as a memory keeps it, for one direction. It holds numbers only. */
export interface Tuning extends Ranking {
  /** The units that it was learned from, and the per cent of word edits that it saved on held-out documents. */
  readonly units: number;
  readonly fewerEdits: number;
}

const COLLECTION = "tuning";
/** Raise it when a feature changes its meaning: older weights are then passed over. */
const FEATURES_VERSION = 1;

type Stored = Tuning & { readonly version: number };

const keyOf = ({ from, to }: LanguagePair): string => `${from} ${to}`;

export async function storedRanking(records: Records, languages: LanguagePair): Promise<Tuning | undefined> {
  const record = await records.get<Stored>(COLLECTION, keyOf(languages));
  if (record?.value.version !== FEATURES_VERSION) return undefined;
  const { version, ...tuning } = record.value;
  return tuning;
}

/** Without a tuning, drops the stored one. */
export async function storeRanking(records: Records, languages: LanguagePair, tuning?: Tuning): Promise<void> {
  const value: Stored | undefined = tuning && { ...tuning, version: FEATURES_VERSION };
  await records.write([{ collection: COLLECTION, key: keyOf(languages), client: null, value }]);
}
