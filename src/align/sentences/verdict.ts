import { plainWords } from "../../model/words.ts";
import type { Pairing } from "./pair-up.ts";
import { joinedBody, joinedText } from "./pieces.ts";

/** A pair as it is written out. It is sure where it has no doubts; a side is empty where nothing was found. */
export interface JudgedPair {
  readonly source: string;
  readonly target: string;
  readonly posterior: number;
  readonly doubts: readonly string[];
}

/** What differs between the figures of a text and of its translation. */
export type FigureCheck = (source: string, target: string) => string[];

const SURE_POSTERIOR = 0.9;
const LEAST_CLUE_ODDS = -1.5;
const WIDEST_SURE_RATIO = 2;
const SHORT = 20;
const LONGEST_NAME = 6;
/** Of the shorter document. Unrelated texts share some boilerplate, but less than this. */
const LEAST_SHARE_PAIRED = 0.3;

const hasWords = (text: string): boolean => /\p{L}{2}/u.test(text);
const sum = (pairings: readonly Pairing[], side: "source" | "target"): number =>
  pairings.reduce((total, pairing) => total + joinedText(pairing[side]).length, 0);

/** Whether enough of two documents was paired to believe that one translates the other. */
export function areTranslations(pairings: readonly Pairing[]): boolean {
  const likely = pairings.filter(({ posterior, clueOdds }) => posterior >= 0.5 && clueOdds >= LEAST_CLUE_ODDS);
  return (["source", "target"] as const).some((side) => sum(likely, side) > LEAST_SHARE_PAIRED * sum(pairings, side));
}

function judged(pairing: Pairing, lengthRatio: number, checkFigures: FigureCheck): JudgedPair {
  const { posterior, clueOdds } = pairing;
  let [source, target] = [joinedBody(pairing.source), joinedBody(pairing.target)];
  if (!source || !target)
    return { source, target, posterior, doubts: [`no ${source ? "translation" : "source"} was found`] };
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
  if (posterior < SURE_POSTERIOR) doubts.push("the text around it could be paired in another way");
  if (clueOdds < LEAST_CLUE_ODDS) doubts.push("few of the words answer each other");
  const ratio = (target.length + SHORT) / (source.length * lengthRatio + SHORT);
  if (Math.max(ratio, 1 / ratio) > WIDEST_SURE_RATIO) doubts.push("one side is much longer");
  if (source === target && plainWords(source).filter(hasWords).length > LONGEST_NAME)
    doubts.push("the text is not translated");
  return { source, target, posterior, doubts };
}

/** The pairs of one document with their doubts. Bare numbers and marks are left out. */
export function judge(pairings: readonly Pairing[], checkFigures: FigureCheck): JudgedPair[] {
  const paired = pairings.filter(({ posterior }) => posterior > 0);
  const lengthRatio = sum(paired, "target") / sum(paired, "source");
  const general = areTranslations(pairings) ? [] : ["little else in the two documents could be paired"];
  return pairings
    .map((pairing) => judged(pairing, lengthRatio, checkFigures))
    .filter(({ source, target }) => hasWords(source) || hasWords(target))
    .map((pair) => (pair.source && pair.target ? { ...pair, doubts: [...pair.doubts, ...general] } : pair));
}
