// The workbench as a desktop program: it runs in the background, and keeps memories in the user's data folder.
//   launch.ts           what a double click does; failure-page.ts tells why it could not
//   background.ts       the program that it starts, which it talks to through channel.ts
//   desktop.ts          that program's servers, one for each open memory
//   known-memories.ts   the user's memories, and the port of each
import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, sep } from "node:path";
import { dataPath, realPath } from "../../io/places.ts";
import { keepBackup, restoreBackup } from "../../memory/kept-backups.ts";
import { type Message, message } from "../../messages/index.ts";
import { isUrl } from "../../model/location.ts";
import { fileError, PrecedentError } from "../../model/problem.ts";
import { storeExists } from "../../store/open.ts";
import { serialQueue } from "../../util/queue.ts";
import { registerLocation } from "../../workbench/certified/location.ts";
import { failureOf } from "../errors.ts";
import { LOCAL_PERSON } from "../people.ts";
import type { DesktopControls } from "../route.ts";
import { type Server, type ServerOptions, startServer } from "../server.ts";
import { knownMemories, MEMORY_ENDING, noteOpened, ownMemory, portsFor } from "./known-memories.ts";
import { showInDesktop } from "./launch.ts";

const PORTS_TRIED = 20;
/** Windows reserves ranges of ports, and refuses them as if they were an administrator's. */
const PORT_REFUSALS = ["server.port-taken", "server.port-forbidden"];

export class Desktop {
  /** Settles when the person has chosen to quit. */
  readonly quitting: Promise<void>;
  readonly #options: Pick<ServerOptions, "web" | "log">;
  readonly #servers = new Map<string, Server>();
  readonly #inTurn = serialQueue();
  #quit!: () => void;

  constructor(options: Pick<ServerOptions, "web" | "log"> = {}) {
    this.#options = options;
    this.quitting = new Promise((resolve) => {
      this.#quit = resolve;
    });
    mkdirSync(dataPath("memories"), { recursive: true, mode: 0o700 });
  }

  get isServing(): boolean {
    return this.#servers.size > 0;
  }

  /** Gives the address of a memory's workbench. By default, it is the memory that was opened last. */
  open(memory = knownMemories()[0] ?? ownMemory("memory")): Promise<string> {
    return this.#inTurn(async () => {
      const path = await this.#workingCopyOf(realPath(memory));
      const server = this.#servers.get(path) ?? (await this.#start(path));
      this.#servers.set(path, server);
      // The page meets the same failure, and shows it.
      await server.warmUp().catch(() => undefined);
      // On a full disk, the work can still be read.
      await noteOpened(path, Number(new URL(server.url).port)).catch((error) => this.#options.log?.(error.message));
      return server.url;
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      await Promise.all([...this.#servers.values()].map((server) => server.close()));
      this.#servers.clear();
    });
  }

  /** Nobody works in a backup, which will be deleted in a few days. */
  async #workingCopyOf(path: string): Promise<string> {
    if (!path.startsWith(realPath(dataPath("backups")) + sep)) return path;
    const name = basename(path, MEMORY_ENDING);
    if (!existsSync(ownMemory(name))) await restoreBackup(path, ownMemory(name));
    return ownMemory(name);
  }

  /** The sworn translator's register goes with the first memory. What cannot be backed up is opened all the same. */
  async #backUp(paths: readonly string[]): Promise<Message | undefined> {
    const register = registerLocation();
    const all = this.isServing || isUrl(register) || !existsSync(register) ? paths : [...paths, register];
    let failure: Message | undefined;
    for (const path of all)
      await keepBackup(path).catch((error) => {
        failure ??= failureOf(error).reason;
      });
    return failure;
  }

  async #start(path: string): Promise<Server> {
    const exists = await storeExists(path);
    if (!exists && dirname(path) !== realPath(dataPath("memories"))) throw fileError(path, message("system.missing"));
    const backupFailure = await this.#backUp(exists ? [path] : []);
    const desktop: DesktopControls = {
      backupFailure,
      memories: () => [...new Set([...knownMemories(), ...this.#servers.keys()])],
      open: (memory) => this.open(memory),
      pathFor: ownMemory,
      showFolder: () => showInDesktop(dataPath()),
      runningJobs: () =>
        [...this.#servers.values()].reduce((sum, { jobs }) => sum + jobs.unfinished(LOCAL_PERSON).length, 0),
      quit: this.#quit,
    };
    const start = (port: number): Promise<Server> => startServer({ ...this.#options, memory: path, port, desktop });
    for (const port of portsFor(path, PORTS_TRIED)) {
      try {
        return await start(port);
      } catch (error) {
        if (!(error instanceof PrecedentError && PORT_REFUSALS.includes(error.reason.code))) throw error;
      }
    }
    return start(0);
  }
}
