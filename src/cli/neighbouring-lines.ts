import type { Neighbours } from "../model/context.ts";

/** A person, or a program, that sends one line and waits for its answer must still get it. */
const WAIT_FOR_NEXT_LINE_MS = 20;

async function ifSoon<T>(promise: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    // Input that came in while the process was busy is read before an immediate runs.
    timer = setTimeout(() => setImmediate(resolve, undefined), WAIT_FOR_NEXT_LINE_MS);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

/** Each line with the one before it, and the one after it where that has come already. */
export async function* withNeighbours(lines: AsyncIterable<string>): AsyncGenerator<[string, Neighbours]> {
  const reader = lines[Symbol.asyncIterator]();
  let before: string | undefined;
  for (let current = await reader.next(); !current.done; ) {
    const next = reader.next();
    yield [current.value, { before, after: (await ifSoon(next))?.value }];
    before = current.value;
    current = await next;
  }
}
