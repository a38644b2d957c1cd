import { checkStandIns } from "../checks/stand-ins.ts";
import { openUnitFile, UNIT_EXTENSIONS, withoutPlainDocuments } from "../formats/units.ts";
import { listNeededFiles } from "../io/files.ts";
import { segmentOf } from "../memory/catalogue.ts";
import { type Memory, type OpenOptions, withMemory } from "../memory/memory.ts";
import type { Reviewer } from "../memory/reviewer.ts";
import { type Message, message } from "../messages/index.ts";
import type { TextOptions } from "../model/document.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { type Problem, problemIn } from "../model/problem.ts";
import { type Warning, warning } from "../model/suggestion.ts";
import { withThreads } from "../parallel/threads.ts";
import { areTwoDocuments, sentencePairsOf } from "./review-documents.ts";
import { checkingBy, type Pair, REVIEW_PAIRS, reviewerWithoutMemory } from "./review-task.ts";

export interface ReviewOptions extends Omit<OpenOptions, "create">, TextOptions {
  /** A memory to take the languages, the glossary and the word alignment from. None is needed. */
  readonly memory?: string;
}

/** A translation that needs a look. */
export interface Finding {
  readonly file: string;
  /** Such as `row 3` or `unit 500`. */
  readonly place: string;
  readonly source: string;
  readonly target: string;
  readonly warnings: readonly Warning[];
}

export interface ReviewReport {
  checked: number;
  /** Entries that could not be checked, such as those with no translation yet. */
  skipped: number;
  findings: Finding[];
  problems: Problem[];
  /** Which checks ran, and which did not. */
  checks: Message[];
}

/** A tenth of a second of work, or so. */
const BATCH = 128;

/** One run of `review`. */
class Review {
  readonly report: ReviewReport = { checked: 0, skipped: 0, findings: [], problems: [], checks: [] };
  readonly #options: ReviewOptions;
  readonly #memory: Memory | undefined;
  /** By direction, so that a failed engine is not tried again for each file. */
  readonly #reviewers = new Map<string, Reviewer>();

  constructor(options: ReviewOptions, memory?: Memory) {
    this.#options = { ...options, ...memory?.languages };
    this.#memory = memory;
  }

  async run(paths: readonly string[]): Promise<ReviewReport> {
    if (await areTwoDocuments(paths, this.#options)) await this.#readDocuments(paths[0]!, paths[1]!);
    else await this.#readUnitFiles(paths);
    const accounts = await Promise.all([...this.#reviewers.values()].map((reviewer) => reviewer.account()));
    this.report.checks = [...new Map(accounts.flat().map((one) => [one.message, one])).values()];
    return this.report;
  }

  async #reviewerFor(languages: LanguagePair): Promise<Reviewer> {
    const key = `${languages.from} ${languages.to}`;
    if (!this.#reviewers.has(key))
      this.#reviewers.set(key, await (this.#memory?.reviewer() ?? reviewerWithoutMemory(languages, this.#options)));
    return this.#reviewers.get(key)!;
  }

  #note(finding: Finding): void {
    if (finding.warnings.length > 0) this.report.findings.push(finding);
    this.#options.progress?.("Reviewing", this.report.checked++);
  }

  async #readUnitFiles(paths: readonly string[]): Promise<void> {
    const listed = await listNeededFiles(paths, UNIT_EXTENSIONS, "review");
    const { files, problems } = await withoutPlainDocuments(listed, this.#options);
    this.report.problems = problems;
    for (const file of files) await this.#readUnitFile(file);
  }

  async #readUnitFile(file: string): Promise<void> {
    const { from, to, encoding, client, allClients, rules, style, dictionaries, generic } = this.#options;
    const { languages, entries } = await openUnitFile(file, { from, to, encoding });
    const reviewer = await this.#reviewerFor(languages);
    // The one engine takes the cores itself, and is slow enough to show each pair's progress.
    const hasEngine = await reviewer.canScore();
    const { report } = this;
    const unchecked: Omit<Finding, "file">[] = [];
    async function* batches(): AsyncGenerator<Pair[]> {
      const pairs: Pair[] = [];
      for await (const entry of entries) {
        if (entry.kind === "skipped") {
          report.skipped++;
          report.problems.push(problemIn(file, message("entry.not-checked", { reason: entry.reason }), entry.place));
          continue;
        }
        const { source, target, standIns = [] } = entry.unit;
        const warnings = checkStandIns(target.text, standIns);
        unchecked.push({ place: entry.place.message, source: source.text, target: target.text, warnings });
        if (pairs.push({ source, target }) === BATCH || hasEngine) yield pairs.splice(0);
      }
      yield pairs;
    }
    const task = {
      ...REVIEW_PAIRS,
      prepare: async () => checkingBy(reviewer),
      isSmall: ({ length }: readonly Pair[]) => length < BATCH,
    };
    const options = {
      ...(this.#memory?.languages ?? languages),
      client,
      allClients,
      rules,
      style,
      dictionaries,
      generic,
      engine: false,
    };
    await withThreads(
      async (executor) => {
        for await (const found of executor.map(task, { memory: this.#memory?.location, options }, batches()))
          for (const [at, one] of unchecked.splice(0, found.length).entries())
            this.#note({ file, ...one, warnings: [...one.warnings, ...found[at]!] });
      },
      { usesMuchMemory: true },
    );
  }

  async #readDocuments(original: string, translation: string): Promise<void> {
    const onProblem = (problem: Problem): unknown => this.report.problems.push(problem);
    const { languages, pairs } = await sentencePairsOf(original, translation, { ...this.#options, onProblem });
    const reviewer = await this.#reviewerFor(languages);
    for (const { source, target, number } of pairs) {
      const whole = { start: 0, end: (source || target).length };
      const alone = source
        ? warning("omission", message("fault.sentence-lost"), whole)
        : warning("omission", message("fault.sentence-added"), undefined, whole);
      const warnings = source && target ? await reviewer.check(segmentOf(source), segmentOf(target)) : [alone];
      const place = message("place.sentence", { number }).message;
      this.#note({ file: source ? original : translation, place, source, target, warnings });
    }
  }
}

/** Checks the translations in bilingual files and folders, or an original against its translation. It changes nothing. */
export function reviewFiles(paths: readonly string[], options: ReviewOptions = {}): Promise<ReviewReport> {
  if (options.memory === undefined) return new Review(options).run(paths);
  return withMemory(options.memory, options, (memory) => new Review(options, memory).run(paths));
}
