import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildApp } from "./app.ts";
import type { App } from "./context.ts";
import { Jobs } from "./jobs/queue.ts";
import { LIMITS, type Limits } from "./limits.ts";
import { Memories, type MemorySettings } from "./memories.ts";
import { Scratch } from "./scratch.ts";

export interface ServerOptions extends MemorySettings {
  readonly memory: string;
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port?: number;
  /** The folder of the built web app. */
  readonly web?: string;
  readonly limits?: Partial<Limits>;
  /** Told of unforeseen errors, never with a user's text. */
  readonly log?: (line: string) => void;
}

export interface Server {
  readonly url: string;
  readonly app: App;
  close(): Promise<void>;
}

const WEB = fileURLToPath(new URL("../../dist/web", import.meta.url));

export async function startServer(options: ServerOptions): Promise<Server> {
  const { host = "127.0.0.1", port = 0, web = WEB, log = console.error, rules, style, reference } = options;
  const limits = { ...LIMITS, ...options.limits };
  const memories = new Memories(options.memory, { rules, style, reference });
  const scratch = await Scratch.make();
  const jobs = new Jobs({ memories, scratch, log, mostJobs: limits.jobs });
  const app = await buildApp({ memories, jobs, scratch, limits, needsToken: false }, { web: resolve(web), log });
  await app.listen({ host, port });
  const close = async (): Promise<void> => {
    await app.close();
    await jobs.close();
    await Promise.all([memories.close(), scratch.close()]);
  };
  return { url: `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`, app, close };
}
