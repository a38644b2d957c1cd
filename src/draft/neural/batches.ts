// Lets each segment's drafting read as if it had the engine to itself, while the engine gets large batches. A batch
// leaves when every segment is waiting or done, so its content does not depend on timing.
import type { Hypothesis, Translator, TranslatorOptions, TranslatorRequest } from "../../engine/translator.ts";

/** A job may have one call open at a time. */
export type Translate = (requests: readonly TranslatorRequest[]) => Promise<Hypothesis[][]>;

interface Call {
  readonly job: number;
  readonly requests: readonly TranslatorRequest[];
  resolve(answers: Hypothesis[][]): void;
  reject(error: unknown): void;
}

/** Runs the jobs side by side. Equal requests are translated once, so a repeated sentence has one draft. */
export function withBatchedCalls<T>(
  translator: Translator,
  { confirmed, signal }: TranslatorOptions,
  jobs: readonly ((translate: Translate) => Promise<T>)[],
): Promise<T[]> {
  const waiting: Call[] = [];
  let unfinished = jobs.length;

  async function sendIfComplete(): Promise<void> {
    if (waiting.length === 0 || waiting.length < unfinished) return;
    const calls = waiting.splice(0).sort((a, b) => a.job - b.job);
    const keyOf = ({ before: _, ...request }: TranslatorRequest): string => JSON.stringify(request);
    const distinct = new Map(calls.flatMap(({ requests }) => requests.map((one) => [keyOf(one), one] as const)));
    try {
      const answers =
        distinct.size > 0 ? await translator.translate([...distinct.values()], { confirmed, signal }) : [];
      const byKey = new Map([...distinct.keys()].map((key, at) => [key, answers[at] ?? []]));
      for (const { requests, resolve } of calls) resolve(requests.map((one) => byKey.get(keyOf(one))!));
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  }

  return Promise.all(
    jobs.map(async (run, job) => {
      try {
        return await run(
          (requests) =>
            new Promise((resolve, reject) => {
              waiting.push({ job, requests, resolve, reject });
              void sendIfComplete();
            }),
        );
      } finally {
        unfinished--;
        void sendIfComplete();
      }
    }),
  );
}
