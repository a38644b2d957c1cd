// Where a job's process starts.
import { type JobSpec, runJob } from "./define.ts";

const server = process.ppid;

// Ctrl+C reaches every process of the terminal, and it is for the server to stop its jobs in good order.
process.on("SIGINT", () => undefined);
process.once("disconnect", () => process.exit(1));
process.once("message", async (spec: JobSpec) => {
  const outcome = await runJob(spec, (progress) => {
    // A busy process hears of no disconnection, but can see that its parent has gone.
    if (process.ppid !== server) process.exit(1);
    process.send!({ progress });
  });
  process.send!(outcome, () => process.exit(0));
});
