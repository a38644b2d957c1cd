import type { Pairing } from "./pair-up.ts";
import { joinedText } from "./pieces.ts";

/** `loose` documents share a part, as two versions or two contracts from one template do. */
export type Kinship = "close" | "loose" | "none";

const TELLING_CLUE_ODDS = 2;
const LEAST_SHARE = { close: 0.6, loose: 0.25 };

export const charactersIn = (pairings: readonly Pairing[], side: "source" | "target"): number =>
  pairings.reduce((total, pairing) => total + joinedText(pairing[side]).length, 0);

/** By the share of the shorter document that stands in pairs whose words speak for them. */
export function kinshipOf(pairings: readonly Pairing[]): Kinship {
  const shown = pairings.filter(({ posterior, clueOdds }) => posterior >= 0.5 && clueOdds >= TELLING_CLUE_ODDS);
  const share = Math.max(
    ...(["source", "target"] as const).map((side) => charactersIn(shown, side) / (charactersIn(pairings, side) || 1)),
  );
  if (share >= LEAST_SHARE.close) return "close";
  return share >= LEAST_SHARE.loose ? "loose" : "none";
}
