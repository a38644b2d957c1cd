// Lets each segment's drafting read as if it had the engine to itself, while the engine gets large batches. A model gets
// each as soon as it is full, and works on it while this thread prepares the next and checks the last. A batch's content
// then depends on timing, but a model's answers do not depend on the batch.
import { setImmediate } from "node:timers/promises";
import {
  batchSize,
  type Hypothesis,
  type Translator,
  type TranslatorOptions,
  type TranslatorRequest,
} from "../../engine/translator.ts";
import { longestFirst, sum } from "../../util/lists.ts";
import { serialQueue } from "../../util/queue.ts";

/** A job may have one call open at a time. */
export type Translate = (requests: readonly TranslatorRequest[]) => Promise<Hypothesis[][]>;

export interface BatchOptions extends TranslatorOptions {
  readonly pause: () => Promise<void>;
}

export interface Job<T> {
  /** About how much text it has. */
  readonly characters: number;
  run(translate: Translate): Promise<T>;
}

/** Second attempts are gathered for as long as the engine has so many batches to work on. */
const ENOUGH_BATCHES = 2;

interface Gathered {
  readonly job: number;
  readonly request: TranslatorRequest;
  resolve(answer: Promise<Hypothesis[]>): void;
}

/** Runs the jobs side by side. Equal requests are translated once, so a repeated sentence has one draft. */
export async function withBatchedCalls<T>(
  translator: Translator,
  { confirmed, signal, priority, pause }: BatchOptions,
  jobs: readonly Job<T>[],
): Promise<T[]> {
  const answers = new Map<string, Promise<Hypothesis[]>>();
  const gathered: Gathered[] = [];
  const lengths = jobs.map(({ characters }) => characters);
  const size = batchSize(sum(lengths), translator.batchCharacters);
  const inTurn = serialQueue();
  let [working, sent, isRetrying] = [jobs.length, 0, false];

  function send(): void {
    const batch = gathered.splice(0).sort((a, b) => a.job - b.job);
    if (batch.length === 0) return;
    sent++;
    const requests = batch.map(({ request }) => request);
    const translated = translator.translate(requests, { confirmed, signal, priority, pause }).finally(() => {
      sent--;
      void sendRest();
    });
    for (const [at, { resolve }] of batch.entries()) resolve(translated.then((some) => some[at] ?? []));
  }

  /** A batch that is not full leaves when no job can add to it. */
  async function sendRest(): Promise<void> {
    await setImmediate();
    if (working > 0 || (isRetrying && sent >= ENOUGH_BATCHES)) return;
    isRetrying = true;
    send();
  }

  function answerTo(request: TranslatorRequest, job: number): Promise<Hypothesis[]> {
    const key = JSON.stringify({ ...request, before: undefined });
    if (!answers.has(key)) answers.set(key, new Promise((resolve) => gathered.push({ job, request, resolve })));
    if (sum(gathered.map(({ request }) => request.source.length)) >= size) send();
    return answers.get(key)!;
  }

  function stopWorking(): void {
    if (--working === 0) void sendRest();
  }

  const results = new Array<T>(jobs.length);
  await Promise.all(
    longestFirst(lengths).map(async (job) => {
      await inTurn(pause);
      signal?.throwIfAborted();
      results[job] = await jobs[job]!.run(async (requests) => {
        stopWorking();
        const found = await Promise.all(requests.map((request) => answerTo(request, job))).finally(() => working++);
        await inTurn(pause);
        return found;
      }).finally(stopWorking);
    }),
  );
  return results;
}
