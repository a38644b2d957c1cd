import type { ClauseRules } from "../clause-rules.ts";

/** With no verbs to go by, only whole sentences are mined. */
export const clauses: ClauseRules = {
  openers: [],
  additions: [],
  prefaces: [],
  subordinators: [],
  dependent: [],
  unfinished: [],
  leadIns: [],
  sentenceStarts: [],
  finiteVerb: /(?!)/,
  predicates: [],
  furniture: [],
};
