import type { Message } from "../messages/index.ts";
import { describeProblem, type Problem } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import type { Span } from "../model/segment.ts";
import { abridged } from "../workbench/problems.ts";

export interface Streams {
  readonly stdin: NodeJS.ReadableStream & { isTTY?: boolean };
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown; isTTY?: boolean };
}

const REDRAW_MS = 100;
const LOG_MS = 5000;

/** A document's control characters must not drive the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\t\n]/gu, " ");

/** The text with each span in « ». A span that overlaps an earlier one is left out. */
export function highlighted(text: string, spans: readonly Span[]): string {
  let [result, at] = ["", 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue;
    result += `${text.slice(at, start)}«${text.slice(start, end)}»`;
    at = end;
  }
  return result + text.slice(at);
}

export { counted } from "../report/figures.ts";

/** Results go to standard output; progress and problems to standard error. */
export class Terminal {
  readonly streams: Streams;
  #shownAt = Date.now();
  #isShowingProgress = false;

  constructor(streams: Streams) {
    this.streams = streams;
  }

  print(text: string): void {
    this.clearProgress();
    this.streams.stdout.write(`${printable(text)}\n`);
  }

  printJson(value: unknown): void {
    this.clearProgress();
    this.streams.stdout.write(`${JSON.stringify(value)}\n`);
  }

  tell(text: string): void {
    this.clearProgress();
    this.streams.stderr.write(`${printable(text)}\n`);
  }

  readonly onProblem = (problem: Problem): void => this.tell(describeProblem(problem));

  readonly onEngineFailure = ({ message }: Message): void => this.tell(message);

  /** For a command whose `--json` has them all. */
  tellProblems(problems: readonly Problem[]): void {
    for (const { shown, more } of abridged(problems, ({ message }) => message)) {
      shown.forEach(this.onProblem);
      if (more > 0) this.tell(`… and ${more} more, ${shown[0].message} (--json lists them)`);
    }
  }

  /** One line that is redrawn on a terminal; in a log, a new line every few seconds. */
  readonly progress: Progress = (stage, done, total) => {
    const { stderr } = this.streams;
    const isStageStart = stderr.isTTY && done === 0;
    if (!isStageStart && Date.now() - this.#shownAt < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
    this.#shownAt = Date.now();
    const amount = total ? ` ${Math.floor((100 * done) / total)}%` : done > 0 ? ` ${done.toLocaleString("en")}` : "";
    stderr.write(stderr.isTTY ? `\r\x1b[K${stage}…${amount}` : `${stage}…${amount}\n`);
    this.#isShowingProgress = stderr.isTTY === true;
  };

  /** The options by which a job of the library reports to this terminal. */
  readonly reporting = { progress: this.progress, onProblem: this.onProblem };

  clearProgress(): void {
    if (this.#isShowingProgress) this.streams.stderr.write("\r\x1b[K");
    this.#isShowingProgress = false;
  }
}
