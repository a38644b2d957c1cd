import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { compiled } from "../support/compiled.ts";

const DISK_MEGABYTES = 8;

/** Runs a program with a small disk at a folder, which no other process sees and which ends with it. */
function withOwnDisk(folder, program) {
  const script = `mount -t tmpfs -o size=${DISK_MEGABYTES}m tmpfs "$0" && exec "$@"`;
  return ["unshare", process.getuid?.() === 0 ? "-m" : "-rm", "sh", "-c", script, folder, ...program];
}

export function canMakeDisk(folder) {
  const [command, ...words] = withOwnDisk(folder, ["true"]);
  return spawnSync(command, words).status === 0;
}

/** A process that does jobs, and is started again whenever it has been killed. */
export class Victim {
  #disk;
  #child;

  constructor(disk) {
    this.#disk = disk;
  }

  /** Gives how often the job was acknowledged, and how it ended. `onReached` gets a function that kills it. */
  async run(order, onReached) {
    const child = await this.#started();
    const outcome = { acknowledged: 0, isReached: false, isIndexed: true, isKilled: false };
    const ended = new Promise((resolve) => {
      let isDoomed = false;
      const kill = () => {
        isDoomed = true;
        child.kill("SIGKILL");
      };
      child.on("message", ({ isDone, isIndexed, isReached, end }) => {
        if (isDone) outcome.acknowledged++;
        if (isIndexed === false) outcome.isIndexed = false;
        if (isReached) outcome.isReached = true;
        if (isReached) onReached?.(kill);
        if (end) Object.assign(outcome, end, { hasEnded: true });
        if (end && !isDoomed) resolve();
      });
      child.on("close", (code, signal) => {
        this.#child = undefined;
        if (signal !== "SIGKILL") outcome.crash = `the process ended with ${code ?? signal}`;
        outcome.isKilled = !outcome.hasEnded;
        resolve();
      });
    });
    child.send(order);
    await ended;
    child.removeAllListeners("message").removeAllListeners("close");
    return outcome;
  }

  stop() {
    this.#child?.kill("SIGKILL");
  }

  async #started() {
    if (this.#child) return this.#child;
    const program = [process.execPath, compiled("test/faults/victim.ts")];
    const [command, ...words] = this.#disk ? withOwnDisk(this.#disk, program) : program;
    this.#child = spawn(command, words, { stdio: ["ignore", "inherit", "inherit", "ipc"] });
    await once(this.#child, "message");
    return this.#child;
  }
}
