import type { Analyzer } from "../../entities/analyzer.ts";
import type { StrategyFactory } from "../strategy.ts";
import { Candidates } from "./candidates.ts";
import { Lessons, Syllabus } from "./lessons.ts";
import { Selection } from "./selection.ts";

/** The sentences and clauses that save most on unseen documents for each word of budget, beyond `covered`. */
export function coverage(analyzer: Analyzer, covered: Iterable<string>): StrategyFactory {
  return (ground) => {
    const candidates = new Candidates(ground);
    const syllabus = new Syllabus(ground.corpus, analyzer, covered);
    return (sample, limits) => {
      const lessons = new Lessons(syllabus, sample, limits.budget);
      const selection = new Selection(ground, candidates, lessons, sample, limits);
      selection.fill();
      selection.revise();
      selection.fill();
      return selection.finish();
    };
  };
}
