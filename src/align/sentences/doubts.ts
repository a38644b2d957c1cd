import { type Message, message } from "../../messages/index.ts";
import { plainWords } from "../../model/words.ts";
import type { Bead } from "./align-pair.ts";
import { joinedBody, joinedText } from "./segments.ts";

/** `loose` documents share a part, as two versions or two contracts from one template do. */
export type Kinship = "close" | "loose" | "none";

const TELLING_CLUE_ODDS = 2;
const LEAST_SHARE = { close: 0.6, loose: 0.25 };

export const charactersIn = (pairings: readonly Bead[], side: "source" | "target"): number =>
  pairings.reduce((total, pairing) => total + joinedText(pairing[side]).length, 0);

/** By the share of the shorter document that stands in pairs whose words speak for them. */
export function kinshipOf(pairings: readonly Bead[]): Kinship {
  const shown = pairings.filter(({ posterior, clueOdds }) => posterior >= 0.5 && clueOdds >= TELLING_CLUE_ODDS);
  const share = Math.max(
    ...(["source", "target"] as const).map((side) => charactersIn(shown, side) / (charactersIn(pairings, side) || 1)),
  );
  if (share >= LEAST_SHARE.close) return "close";
  return share >= LEAST_SHARE.loose ? "loose" : "none";
}

/** A pair as it is written out. It is sure where it has no doubts; a side is empty where nothing was found. */
export interface JudgedPair {
  readonly source: string;
  readonly target: string;
  readonly posterior: number;
  readonly doubts: readonly Message[];
}

/** What differs between the figures and names of a text and of its translation. */
export type FigureCheck = (source: string, target: string) => Message[];

interface Standard {
  readonly lengthRatio: number;
  readonly leastClueOdds: number;
}

const SURE_POSTERIOR = 0.9;
/** The less its surroundings say for a pair, the more its own words must. */
const LEAST_CLUE_ODDS = { amongPairs: -1.5, besideGap: 0.5, inLooseDocuments: 5 };
const WIDEST_SURE_RATIO = 2;
const SHORT = 20;
const LONGEST_NAME = 6;

const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);

function judged(pairing: Bead, { lengthRatio, leastClueOdds }: Standard, checkFigures: FigureCheck): JudgedPair {
  const { posterior, clueOdds } = pairing;
  let [source, target] = [joinedBody(pairing.source), joinedBody(pairing.target)];
  if (!source || !target)
    return { source, target, posterior, doubts: [message(source ? "doubt.no-translation" : "doubt.no-source")] };
  let doubts = checkFigures(source, target);
  const numbered = [joinedText(pairing.source), joinedText(pairing.target)] as const;
  // One pack may take for numbering what the other reads as text; then both sides keep it.
  if (
    doubts.length > 0 &&
    (numbered[0] !== source || numbered[1] !== target) &&
    checkFigures(...numbered).length === 0
  ) {
    [source, target] = numbered;
    doubts = [];
  }
  if (posterior < SURE_POSTERIOR) doubts.push(message("doubt.other-pairing"));
  if (clueOdds < leastClueOdds) doubts.push(message("doubt.few-words"));
  const ratio = (target.length + SHORT) / (source.length * lengthRatio + SHORT);
  if (Math.max(ratio, 1 / ratio) > WIDEST_SURE_RATIO) doubts.push(message("doubt.length"));
  if (source === target && plainWords(source).filter(hasWords).length > LONGEST_NAME)
    doubts.push(message("doubt.untranslated"));
  return { source, target, posterior, doubts };
}

/** The pairs of one document with their doubts. Bare numbers and marks are left out. */
export function judge(pairings: readonly Bead[], checkFigures: FigureCheck): JudgedPair[] {
  const paired = pairings.filter(({ posterior }) => posterior > 0);
  const lengthRatio = charactersIn(paired, "target") / charactersIn(paired, "source");
  const kinship = kinshipOf(pairings);
  const general = kinship === "none" ? [message("doubt.unrelated-documents")] : [];
  const leastClueOddsAt = (at: number): number => {
    if (kinship !== "close") return LEAST_CLUE_ODDS.inLooseDocuments;
    const isBesideGap = [pairings[at - 1], pairings[at + 1]].some((other) => other?.posterior === 0);
    return isBesideGap ? LEAST_CLUE_ODDS.besideGap : LEAST_CLUE_ODDS.amongPairs;
  };
  return pairings
    .map((pairing, at) => judged(pairing, { lengthRatio, leastClueOdds: leastClueOddsAt(at) }, checkFigures))
    .filter(({ source, target }) => hasWords(source) || hasWords(target))
    .map((pair) => (pair.source && pair.target ? { ...pair, doubts: [...pair.doubts, ...general] } : pair));
}
