import { relative } from "node:path";
import { studyJudgements } from "../../evaluate/human/index.ts";
import { JUDGEMENTS, type Judgement } from "../../evaluate/human/judgement.ts";
import { humanReport } from "../../evaluate/human/report.ts";
import { writeWhole } from "../../io/output.ts";
import { shortName } from "../../model/location.ts";
import type { Problem } from "../../model/problem.ts";
import { analyzeFiles } from "../../quote/analyze.ts";
import type { ClassifiedSegment } from "../../quote/bands.ts";
import { countsOf } from "../../quote/bands.ts";
import type { JobAnalysis } from "../../quote/result.ts";
import { renderHtml } from "../../report/html.ts";
import { groupBy } from "../../util/lists.ts";
import { isListedIn } from "../../workbench/ownership.ts";
import { defineJob } from "./define.ts";

export interface Analysed {
  readonly analysis: JobAnalysis;
  /** The segments of each pair of bands as one, which is all that a quote needs of them. */
  readonly groups: readonly ClassifiedSegment[];
  readonly problems: readonly Problem[];
}

export const analysisJob = defineJob({
  kind: "analysis",
  module: import.meta.url,
  async run({ folder, finished }: { folder: string; finished: boolean }, job): Promise<Analysed> {
    const problems: Problem[] = [];
    let groups: ClassifiedSegment[] = [];
    const analysis = await analyzeFiles([folder], {
      ...job.options,
      memory: job.memoryPath,
      finished,
      onProblem: (problem) => problems.push(problem),
      onClassified(segments) {
        groups = [...groupBy(segments, ({ band, internal }) => `${band} ${internal}`).values()].map((alike) => {
          const { words, characters } = countsOf(alike);
          return { ...alike[0]!, words, characters };
        });
      },
    });
    const files = analysis.files.map((one) => ({ ...one, file: relative(folder, one.file) }));
    // A quote goes to a client, who has no need of the server's paths.
    const memory = analysis.settings.memory && shortName(analysis.settings.memory);
    return { analysis: { ...analysis, files, settings: { ...analysis.settings, memory } }, groups, problems };
  },
});

export const studyJob = defineJob({
  kind: "study",
  module: import.meta.url,
  async run(_: object, job): Promise<void> {
    const study = await job.withMemory(async (memory) => {
      const records = await memory.records.list<Judgement>(JUDGEMENTS);
      const judgements = records.filter((record) => isListedIn(memory.scope, record)).map(({ value }) => value);
      return studyJudgements(judgements, memory.languages);
    });
    await writeWhole(job.output("human-evaluation.html"), renderHtml(humanReport(study)));
  },
});
