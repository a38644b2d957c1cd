import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { message } from "../../messages/index.ts";
import { lowerPriority, NO_WINDOW } from "../../util/processes.ts";
import { failure } from "../errors.ts";
import type { JobProgress, JobSpec, Outcome } from "./define.ts";

const ENDING = extname(import.meta.url);
const CHILD = fileURLToPath(new URL(`child${ENDING}`, import.meta.url));

/**
 * Runs a job in a process of its own. Unlike a thread, a process can be killed inside a call to SQLite, gives back its
 * locks and its memory when it ends, and cannot take the server down.
 */
export function runInProcess(
  spec: JobSpec,
  kill: AbortSignal,
  onProgress: (progress: JobProgress) => void,
): Promise<Outcome> {
  const execArgv = ENDING === ".ts" ? ["--import", pathToFileURL(createRequire(CHILD).resolve("tsx")).href] : [];
  // Libraries print what they cannot parse, and that is a user's text.
  const stdio = ["ignore", "ignore", "ignore", "ipc"] as const;
  const child = fork(CHILD, { ...NO_WINDOW, execArgv, stdio: [...stdio], signal: kill, killSignal: "SIGKILL" });
  lowerPriority(child);
  let outcome: Outcome | undefined;
  child.on("message", (report: Outcome | { progress: JobProgress }) => {
    if ("progress" in report) onProgress(report.progress);
    else outcome = report;
  });
  child.on("error", () => undefined);
  child.once("spawn", () => child.send(spec));
  return new Promise((resolve) => {
    child.once("close", (code, signal) => {
      const reason = message("server.job-died", { cause: `${signal ?? code}` });
      resolve(
        outcome ?? (kill.aborted ? { state: "cancelled" } : { state: "failed", error: failure("failed", reason) }),
      );
    });
  });
}
