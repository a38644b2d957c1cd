import { mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyReply } from "fastify";

const PREFIX = "precedent-serve-";

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const removeFolder = (folder: string): Promise<void> =>
  // What cannot go now goes with the whole scratch folder.
  rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** The server's private temporary folder. Each upload or job has a folder in it, and each file a subfolder of that. */
export class Scratch {
  readonly root: string;
  readonly #pathsInJson: RegExp;

  private constructor(root: string) {
    this.root = root;
    const slash = String.raw`(?:/|\\\\)`;
    const folder = `${literal(JSON.stringify(root).slice(1, -1))}${slash}\\w+${slash}`;
    this.#pathsInJson = new RegExp(`${folder}(?:\\w+${slash})?`, "g");
  }

  /** Also deletes what a server that was killed left behind. */
  static async make(): Promise<Scratch> {
    const parent = await realpath(tmpdir());
    for (const name of await readdir(parent)) {
      const pid = new RegExp(`^${PREFIX}(\\d+)-\\w{6}$`).exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) await removeFolder(join(parent, name));
    }
    return new Scratch(await mkdtemp(join(parent, `${PREFIX}${process.pid}-`)));
  }

  folder(): Promise<string> {
    return mkdtemp(join(this.root, "f"));
  }

  /** A folder that is deleted once the reply has ended, however it ends, unless it is wanted still. */
  async forReply(reply: FastifyReply, isWanted: () => boolean = () => false): Promise<string> {
    const folder = await this.folder();
    const clean = (): unknown => isWanted() || removeFolder(folder);
    if (reply.raw.destroyed) clean();
    else reply.raw.once("close", clean);
    return folder;
  }

  /** JSON in which each temporary path is cut to the name that its user gave. */
  withUsersNames(json: string): string {
    return json.replace(this.#pathsInJson, "");
  }

  close(): Promise<void> {
    return removeFolder(this.root);
  }
}
