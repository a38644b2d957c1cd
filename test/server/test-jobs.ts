import { existsSync, writeFileSync } from "node:fs";
import { defineJob } from "../../src/server/jobs/define.ts";

const module = import.meta.url;
const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);

/** Never reports again, as a job that is deep in a long computation. */
export const endlessJob = defineJob({
  kind: "endless",
  module,
  async run(_, job) {
    writeFileSync(job.output("half.txt"), "half");
    job.progress("Working", 1, 2);
    for (;;) block();
  },
});

export const brokenJob = defineJob({
  kind: "broken",
  module,
  async run({ dies }) {
    if (dies) process.exit(9);
    throw new RangeError("a client's secret");
  },
});

/** The real import, held at its first report of a stage until it is cancelled or a file appears. */
export const heldImportJob = defineJob({
  kind: "held-import",
  module,
  writes: true,
  async run({ folder, stage, release }, job) {
    const { importJob } = await import("../../src/server/jobs/import.ts");
    const progress = (now, ...rest) => {
      while (now.startsWith(stage) && !existsSync(release) && !job.isCancelled()) {
        job.progress("Held", 0);
        block();
      }
      job.progress(now, ...rest);
    };
    return importJob.run({ folder }, { ...job, options: { ...job.options, progress } });
  },
});
