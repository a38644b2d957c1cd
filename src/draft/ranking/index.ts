// Reranking of examples and drafts, by linear models that `tune` learns from the user's own memory: the code holds no
// weights for them. This file applies and stores a ranking, features.ts measures the candidates, and order.ts scores
// them.

import { sameText } from "../../compare/match-score.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { isSure } from "../../model/suggestion.ts";
import type { Match } from "../../search/closest.ts";
import type { Records } from "../../store/records.ts";
import { checkCandidate } from "../method/certainty.ts";
import type { CheckedCandidate } from "../method/method.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { repair, repairMatch } from "../repair/index.ts";
import { draftFacts, exampleFacts } from "./features.ts";
import { bestDraft, costsOf, EXAMPLES_TRIED, orderOf, promotedIn, type Ranking } from "./order.ts";

/** A ranking has no say over a sure draft or an identical source, and knows nothing of segments with no match. */
export function mayRerank(
  { input }: Lattice,
  matches: readonly Match[],
  [usual]: readonly CheckedCandidate[],
): boolean {
  const hasIdentical = matches.some(({ unit }) => sameText(unit.source.text, input.text));
  return matches.length > 0 && !hasIdentical && usual !== undefined && !isSure(usual);
}

/** The draft of an example that is past the closest ones. */
export const promotedCandidate = (lattice: Lattice, match: Match): CheckedCandidate =>
  checkCandidate(repairMatch(lattice, match), repair, lattice.input, lattice.context);

/** The ranking's choice of a draft, and the examples to show with it, most useful first. */
export function rerank(
  lattice: Lattice,
  matches: readonly Match[],
  candidates: readonly CheckedCandidate[],
  ranking: Ranking,
): { best: CheckedCandidate; ranked: Match[] } {
  const examples = exampleFacts(lattice, matches);
  const order = orderOf(costsOf(examples, ranking));
  const all = [...candidates, ...promotedIn(examples, order).map((at) => promotedCandidate(lattice, matches[at]!))];
  const drafts = all.map((one) => ({ ...draftFacts(lattice, matches, one), candidate: one }));
  // The closest example always shows, since the segment's score is its own.
  const shown = order.filter((at, rank) => rank < EXAMPLES_TRIED || at === 0);
  return { best: bestDraft(drafts, ranking.drafts).candidate, ranked: shown.map((at) => matches[at]!) };
}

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
