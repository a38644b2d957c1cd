import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { TemporaryFiles } from "./files.ts";
import type { JobQueue } from "./jobs/queue.ts";
import type { Limits } from "./limits.ts";
import type { Memories } from "./memories.ts";
import type { Person, Right } from "./people.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** What the caller must be allowed. The server does not start with a route that leaves it out. */
    right?: Right | "anyone";
    /** It needs more than the right to read, but changes nothing. */
    onlyReads?: boolean;
  }
  interface FastifyRequest {
    person: Person;
  }
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface Context {
  readonly memories: Memories;
  readonly jobs: JobQueue;
  readonly temporary: TemporaryFiles;
  readonly limits: Limits;
  readonly needsToken: boolean;
  /** Told of unforeseen errors, never with a user's text. */
  readonly log: (line: string) => void;
}

export type Routes = (app: App, context: Context) => void;
