// Loaded into the measured program. It answers any message with what the process has used, and says so again at its end.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

function usage() {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

if (isMainThread) {
  process.on("message", () => process.send(usage()));
  process.channel.unref();
  process.on("exit", () => writeSync(4, JSON.stringify(usage())));
}
