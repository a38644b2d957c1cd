import { flagUnits } from "../review/flags.ts";
import { proposeRules } from "../review/rules.ts";
import { proposeTerms } from "../review/terms.ts";
import { defineJob } from "./define.ts";

const module = import.meta.url;

export const flagJob = defineJob({
  kind: "flag-units",
  module,
  writes: false,
  run: (_: object, job) => job.withMemory((memory) => flagUnits(memory, job.progress)),
});

export const proposeTermsJob = defineJob({
  kind: "propose-terms",
  module,
  writes: false,
  run: (_: object, job) => job.withMemory((memory) => proposeTerms(memory, job.progress)),
});

export const proposeRulesJob = defineJob({
  kind: "propose-rules",
  module,
  writes: false,
  run: ({ examples }: { examples: readonly (readonly [string, string])[] }, job) =>
    job.withMemory((memory) => proposeRules(memory, examples, job.progress)),
});
