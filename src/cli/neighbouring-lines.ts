import { StringDecoder } from "node:string_decoder";
import type { Line } from "../memory/drafting.ts";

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

/** The lines that have come in together; never none. */
export async function* linesOf(input: AsyncIterable<string | Buffer>): AsyncGenerator<string[]> {
  const decoder = new StringDecoder("utf8");
  let [rest, wasReturn] = ["", false];
  for await (const chunk of input) {
    const text = decoder.write(chunk);
    const lines = text.slice(wasReturn && text.startsWith("\n") ? 1 : 0).split(/\r\n?|\n/);
    wasReturn = text.endsWith("\r");
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (lines.length > 0) yield lines;
  }
  rest += decoder.end();
  if (rest) yield [rest];
}

/** Batches of lines, each with the one before it, and the one after it where that has come already. */
export async function* withNeighbours(input: AsyncIterable<string | Buffer>): AsyncGenerator<Line[]> {
  const reader = linesOf(input);
  let before: string | undefined;
  for (let current = await reader.next(); !current.done; ) {
    const texts = current.value;
    const next = reader.next();
    const after = (await ifSoon(next))?.value?.[0];
    yield texts.map((text, at) => ({
      source: text.replace(/^\ufeff/, ""),
      before: texts[at - 1] ?? before,
      after: texts[at + 1] ?? after,
    }));
    before = texts.at(-1);
    current = await next;
  }
}
