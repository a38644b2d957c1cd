import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyReply } from "fastify";
import { removeFolder, temporaryFolder } from "../io/temporary.ts";
import { escapeRegExp } from "../util/regexp.ts";

/** The server's private temporary folder. Each upload or job has a folder in it, and each file a subfolder of that. */
export class Scratch {
  readonly root: string;
  readonly #pathsInJson: RegExp;

  private constructor(root: string) {
    this.root = root;
    const slash = String.raw`(?:/|\\\\)`;
    const folder = `${escapeRegExp(JSON.stringify(root).slice(1, -1))}${slash}\\w+${slash}`;
    this.#pathsInJson = new RegExp(`${folder}(?:\\w+${slash})?`, "g");
  }

  static async make(): Promise<Scratch> {
    return new Scratch(await temporaryFolder(await realpath(tmpdir())));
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
