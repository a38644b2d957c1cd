import { setFlagsFromString } from "node:v8";

/**
 * For a job that drafts or checks many sentences. Its time is spread over a thousand functions, and Node 20, which has no
 * mid-tier compiler, spends a third of the job's processor time on optimising them all, on the cores that its threads
 * need. These settings save two thirds of that. Later versions of Node do not have the first of them.
 */
export function optimiseLessEagerly(): void {
  if (process.version.startsWith("v20."))
    setFlagsFromString("--interrupt-budget=400000 --max-inlined-bytecode-size-cumulative=300");
}
