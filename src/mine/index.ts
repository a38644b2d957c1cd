import { Analyzer } from "../entities/analyzer.ts";
import { loadDetector } from "../language/detect.ts";
import type { Language } from "../language/language.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import type { Strategy, Worklist } from "../model/worklist.ts";
import { frequency, random } from "./controls.ts";
import { buildCorpus } from "./corpus/corpus.ts";
import { sampleOf } from "./corpus/sample.ts";
import { coverage } from "./coverage/index.ts";
import { forecast } from "./forecast/index.ts";
import { Ground } from "./ground.ts";
import { describePiece } from "./items.ts";
import { maskItems, type OnMasked } from "./mask/index.ts";
import { qt } from "./qt/index.ts";
import { THRESHOLDS } from "./qt/thresholds.ts";
import { type Limits, type StrategyFactory, wholeSentence } from "./strategy.ts";
import { Editor } from "./text/editor.ts";
import { isForeign, requireLanguage } from "./text/foreign.ts";
import { Grammar } from "./text/grammar.ts";

export interface MineOptions {
  readonly language: Language;
  /** The language with the user's own entity rules; the default has the shipped rules alone. */
  readonly analyzer?: Analyzer;
  /** The language that the list will be translated into. */
  readonly to: string;
  /** In words: runs of letters or of digits. */
  readonly budget: number;
  /** The most items that the list may have. */
  readonly units?: number;
  readonly strategy?: Strategy;
  /** Sources that the memory already has. */
  readonly covered?: Iterable<string>;
  /** On by default: private names, addresses and identifiers become stand-ins. */
  readonly mask?: boolean;
  /** Told of each source, variant and context that masking changed. The list itself never holds an original. */
  readonly onMasked?: OnMasked;
  readonly seed?: number;
  /** On by default; it takes most of the time. */
  readonly forecast?: boolean;
  readonly progress?: Progress;
}

/** The texts most worth translating. Each document is given as its sentences, in order, and is read once. */
export async function mine(documents: Iterable<readonly string[]>, options: MineOptions): Promise<Worklist> {
  const { language, to, budget, units, strategy = "coverage", seed = 1, mask = true, progress } = options;
  const limits = checkedLimits(options);
  const analyzer = options.analyzer ?? (await Analyzer.load(language, to));
  const covered = [...(options.covered ?? [])];
  const strategies: Record<Strategy, StrategyFactory> = {
    coverage: coverage(analyzer, covered),
    qt: qt(analyzer, progress),
    frequency,
    random,
  };
  const prepare = Object.hasOwn(strategies, strategy) ? strategies[strategy] : undefined;
  if (!prepare) throw new UsageError(`"${strategy}" is not a strategy; choose ${Object.keys(strategies).join(", ")}`);

  const corpus = buildCorpus(documents, progress);
  const detect = await loadDetector();
  requireLanguage(corpus, language, detect);
  const editor = new Editor(corpus, new Grammar(language), (text) => isForeign(text, language, detect));
  progress?.("Indexing", 0);
  const ground = new Ground(corpus, editor, covered, seed);
  progress?.("Choosing", 0);
  const select = prepare(ground);
  const list = select(sampleOf(corpus), limits);
  if (list.length === 0) requireSentences(ground, language);
  const items = list.map((piece) => describePiece(ground, piece));

  return {
    from: language.code,
    to,
    settings: {
      strategy,
      budget,
      ...(units !== undefined && { units }),
      seed,
      mask,
      ...(strategy === "qt" && { cheapThreshold: THRESHOLDS.cheap, expensiveThreshold: THRESHOLDS.expensive }),
      analyzer: analyzer.stamp,
      documents: corpus.documents.count,
      families: corpus.documentsOfFamily.count,
    },
    items: mask ? maskItems(items, corpus, analyzer, budget, progress, options.onMasked) : items,
    forecast:
      options.forecast === false
        ? { available: false, reason: "no forecast was asked for" }
        : forecast(ground, select, list, limits, progress),
  };
}

/** An empty list is a true answer when the memory has it all, or the budget is below the shortest sentence. */
function requireSentences({ corpus, editor }: Ground, language: Language): void {
  for (let sentence = 0; sentence < corpus.sentences.count; sentence++) {
    if (editor.excerptOf(wholeSentence(corpus, sentence))) return;
  }
  throw new PrecedentError(`nothing to mine: the documents hold no whole sentence in ${language.name}`);
}

function checkedLimits({ budget, units }: MineOptions): Limits {
  if (!Number.isInteger(budget) || budget < 1)
    throw new UsageError(`the budget must be a whole number of words above 0, not ${budget}`);
  if (units !== undefined && (!Number.isInteger(units) || units < 1)) {
    throw new UsageError(`the number of units must be a whole number above 0, not ${units}`);
  }
  return { budget, units: units ?? Number.POSITIVE_INFINITY };
}
