import type { StrategyFactory } from "../strategy.ts";
import { Candidates } from "./candidates.ts";
import { Selection } from "./selection.ts";

/** The sentences and clauses that save most on unseen documents for each word of budget. */
export const coverage: StrategyFactory = (ground) => {
  const candidates = new Candidates(ground);
  return (sample, limits) => {
    const selection = new Selection(ground, candidates, sample, limits);
    selection.fill();
    selection.revise();
    selection.fill();
    return selection.finish();
  };
};
