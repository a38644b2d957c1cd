/** The collection of a memory's records whose values are judgements. A record's key is its writer's to choose. */
export const JUDGEMENTS = "judgements";

export const SCORES = [1, 2, 3, 4] as const;
export type Score = (typeof SCORES)[number];

export const SCORE_MEANINGS: Readonly<Record<Score, string>> = {
  1: "useless",
  2: "needs many changes",
  3: "needs few changes",
  4: "needs no change",
};

/** What one person made of one suggestion. Judgements of the same source and suggestion are compared for agreement. */
export interface Judgement {
  readonly judge: string;
  /** The tags of the two languages. */
  readonly from: string;
  readonly to: string;
  readonly source: string;
  /** As it was shown, gaps and all. Null where the person translated from scratch. */
  readonly suggestion: string | null;
  /** What made the suggestion: a system's name or, in the workbench, the suggestion's kind. */
  readonly system: string;
  /** An independent translation, for the automatic measures. */
  readonly reference?: string;
  readonly score?: Score;
  /** The person's finished translation. */
  readonly postEdit?: string;
  /** The keys really pressed, and the time really spent. */
  readonly keystrokes?: number;
  readonly seconds?: number;
  readonly document?: string;
}
