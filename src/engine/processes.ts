// The one or two processes of a model, and the queue of calls that wait for them. A process has one call of each
// priority at a time, and a more urgent one holds up the others at their next step (process.ts).
import { message } from "../messages/index.ts";
import { PrecedentError } from "../model/problem.ts";
import { type Engine, type EngineOptions, moduleUrl } from "./engine.ts";
import { Priority } from "./translator.ts";

/** Beside a large memory a second process would take the program past 2 GB. Above these sizes it is not started, and is ended. */
const RESIDENT_FOR_TWO = { start: 600e6, end: 700e6 };

interface Call {
  readonly priority: Priority;
  run(engine: Engine): Promise<void>;
  reject(error: unknown): void;
  /** A process has died under it. */
  isRepeated?: boolean;
}

interface Process {
  engine?: Promise<Engine>;
  isLoaded?: boolean;
  readonly calls: Set<Call>;
}

export class ModelProcesses {
  readonly #start: () => Promise<Engine>;
  readonly #processes: Process[];
  /** In the order of their turns. */
  readonly #waiting: Call[] = [];
  #isClosed = false;

  constructor(start: () => Promise<Engine>, count: 1 | 2) {
    this.#start = start;
    this.#processes = Array.from({ length: count }, () => ({ calls: new Set() }));
  }

  /** Starts a process when it is first needed. Work may outlast `close`, and nothing would end a process that it started. */
  engine(process = this.#processes[0]!): Promise<Engine> {
    if (this.#isClosed) return Promise.reject(new PrecedentError(message("engine.closed")));
    process.engine ??= this.#start().then((engine) => {
      process.isLoaded = true;
      this.#dispatch();
      return engine;
    });
    return process.engine;
  }

  /** The processes that have been started. */
  engines(): Promise<Engine>[] {
    return this.#processes.flatMap(({ engine }) => engine ?? []);
  }

  /** Starts all the processes that there is room for. A failure is met by the first call. */
  startAll(): void {
    const hasRoom = process.memoryUsage.rss() < RESIDENT_FOR_TWO.start;
    for (const one of this.#processes.slice(0, hasRoom ? undefined : 1)) this.engine(one).catch(() => {});
  }

  /** Runs one of the tasks of tasks.ts. If its process dies, it is run once more in a new one. */
  run<Output>(name: string, input: unknown, { signal, priority = Priority.segment }: EngineOptions = {}) {
    return new Promise<Output>((resolve, reject) => {
      const run = (engine: Engine) =>
        engine.run<Output>(moduleUrl("tasks"), name, input, { signal, priority }).then(resolve);
      this.#enqueue({ priority, run, reject });
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.engines().map(async (engine) => (await engine.catch(() => undefined))?.close()));
  }

  #enqueue(call: Call): void {
    this.#waiting.splice(this.#waiting.findLastIndex(({ priority }) => priority <= call.priority) + 1, 0, call);
  }

  #dispatch(): void {
    const second = this.#processes[1];
    if (second?.engine && second.calls.size === 0 && process.memoryUsage.rss() > RESIDENT_FOR_TWO.end)
      this.#drop(second);
    for (let [call] = this.#waiting; call; [call] = this.#waiting) {
      const { priority } = call;
      const [free] = this.#processes
        .filter(
          ({ isLoaded, calls }, at) => (isLoaded || at === 0) && [...calls].every((one) => one.priority > priority),
        )
        .sort((a, b) => a.calls.size - b.calls.size);
      if (!free) return;
      void this.#perform(this.#waiting.shift()!, free);
    }
  }

  async #perform(call: Call, process: Process): Promise<void> {
    process.calls.add(call);
    try {
      await call.run(await this.engine(process));
    } catch (error) {
      const hasDied = error instanceof PrecedentError && error.reason.code === "engine.died";
      if (hasDied) this.#drop(process);
      if (hasDied && !call.isRepeated) this.#enqueue({ ...call, isRepeated: true });
      else call.reject(error);
    }
    process.calls.delete(call);
    this.#dispatch();
  }

  /** Ends a process. Another takes its place when it is needed. */
  #drop(process: Process): void {
    const at = this.#processes.indexOf(process);
    if (at >= 0) this.#processes[at] = { calls: new Set() };
    process.engine!.then((engine) => engine.close()).catch(() => {});
  }
}
