// Lets each segment's drafting read as if it had the engine to itself, while the engine gets large batches. A model gets
// several at a time, so the answers to one are checked while it works on the next. Its answers do not depend on the batch.
import { setImmediate } from "node:timers/promises";
import {
  batchesOf,
  type Hypothesis,
  type Translator,
  type TranslatorOptions,
  type TranslatorRequest,
} from "../../engine/translator.ts";
import { serialQueue } from "../../util/queue.ts";

/** A job may have one call open at a time. */
export type Translate = (requests: readonly TranslatorRequest[]) => Promise<Hypothesis[][]>;

/** Second attempts are gathered for as long as the engine has so many batches to work on. */
const ENOUGH_BATCHES = 2;

interface Gathered {
  readonly job: number;
  readonly request: TranslatorRequest;
  resolve(answer: Promise<Hypothesis[]>): void;
}

/** Runs the jobs side by side. Equal requests are translated once, so a repeated sentence has one draft. */
export function withBatchedCalls<T>(
  translator: Translator,
  { confirmed, signal, priority, pause = () => setImmediate() }: TranslatorOptions,
  jobs: readonly ((translate: Translate) => Promise<T>)[],
): Promise<T[]> {
  const answers = new Map<string, Promise<Hypothesis[]>>();
  const gathered: Gathered[] = [];
  const inTurn = serialQueue();
  let [working, sent] = [jobs.length, 0];

  /** Batches leave when no job can add to them. */
  async function send(): Promise<void> {
    await setImmediate();
    if (working > 0 || sent >= ENOUGH_BATCHES) return;
    const all = gathered.splice(0).sort((a, b) => a.job - b.job);
    const lengths = all.map(({ request }) => request.source.length);
    for (const places of batchesOf(lengths, translator.batchCharacters)) {
      const requests = places.map((place) => all[place]!.request);
      sent++;
      const translated = translator.translate(requests, { confirmed, signal, priority, pause }).finally(() => {
        sent--;
        void send();
      });
      for (const [at, place] of places.entries()) all[place]!.resolve(translated.then((some) => some[at] ?? []));
    }
  }

  function answerTo(request: TranslatorRequest, job: number): Promise<Hypothesis[]> {
    const key = JSON.stringify({ ...request, before: undefined });
    if (!answers.has(key)) answers.set(key, new Promise((resolve) => gathered.push({ job, request, resolve })));
    return answers.get(key)!;
  }

  function stopWorking(): void {
    if (--working === 0) void send();
  }

  return Promise.all(
    jobs.map(async (run, job) => {
      await inTurn(pause);
      return run(async (requests) => {
        stopWorking();
        const found = await Promise.all(requests.map((request) => answerTo(request, job))).finally(() => working++);
        await inTurn(pause);
        return found;
      }).finally(stopWorking);
    }),
  );
}
