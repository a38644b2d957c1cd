import type { Translator } from "../engine/translator.ts";
import { Analyzer } from "../entities/analyzer.ts";
import type { Language } from "../language/language.ts";
import { maskItems, type OnMasked } from "../mask/index.ts";
import { message } from "../messages/index.ts";
import type { Forecast } from "../model/forecast.ts";
import { PrecedentError, UsageError } from "../model/problem.ts";
import type { Progress } from "../model/progress.ts";
import type { Strategy, Worklist } from "../model/worklist.ts";
import { type Executor, SERIAL } from "../parallel/task.ts";
import { Collection } from "./collection/collection.ts";
import { type Digest, digestOf } from "./collection/fingerprint.ts";
import type { MiningContext } from "./context.ts";
import { engineDoubts } from "./doubts.ts";
import { forecast } from "./forecast/index.ts";
import { wholeSentence } from "./indexing/corpus.ts";
import { describeSpan } from "./items.ts";
import { chooseItems, type PreparedJob, prepareJob, STRATEGIES } from "./job.ts";
import { isWorthAThread, MaskingThread } from "./masking-thread.ts";
import { THRESHOLDS } from "./qt/similarity.ts";
import { recounted } from "./recount.ts";
import type { Doubts, Limits } from "./strategy.ts";
import { formsAt } from "./terms/places.ts";

const DRAWN_WORDS = 10_000_000;
const SHORTLIST = 1.25;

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
  /** The sources of the glossary's accepted terms. */
  readonly terms?: Iterable<string>;
  /** An engine for the direction. The default strategy then prefers what it is least sure of. */
  readonly translator?: Translator;
  /** On by default: private details become stand-ins, and `settings.leftOut` counts the items that were too doubtful. */
  readonly mask?: boolean;
  /** Called for each source, variant and context that masking changed. The list itself never holds an original. */
  readonly onMasked?: OnMasked;
  readonly seed?: number;
  /** On by default; it takes about a quarter of the processor time. */
  readonly forecast?: boolean;
  /**
   * The sample size in words, 10 million by default. For a larger collection, the list is chosen on a sample, and its
   * items are then counted in all the documents.
   */
  readonly draw?: number;
  readonly progress?: Progress;
}

/** The texts most worth translating. Each document is given as its sentences, in order, and is read once. */
export function mine(documents: Iterable<readonly string[]>, options: MineOptions): Promise<Worklist> {
  function* digests(): Generator<Digest> {
    for (const document of documents) yield digestOf(document);
  }
  return mineDigests(digests(), options, SERIAL);
}

/** Like `mine`, for documents that are already digested. If the list was chosen on a sample, `executor` recounts it. */
export async function mineDigests(
  digests: Iterable<Digest> | AsyncIterable<Digest>,
  options: MineOptions,
  executor: Executor,
): Promise<Worklist> {
  const { language, to, budget, units, strategy = "coverage", seed = 1, mask = true, progress } = options;
  const limits = checkedLimits(options);
  if (!Object.hasOwn(STRATEGIES, strategy))
    throw new UsageError(
      message("mine.unknown-strategy", { strategy, strategies: Object.keys(STRATEGIES).join(", ") }),
    );
  const analyzer = options.analyzer ?? (await Analyzer.load(language, to));
  const covered = [...(options.covered ?? [])];
  const collection = await Collection.of(digests);
  let thread: MaskingThread | undefined;
  try {
    const draw = collection.draw(options.draw ?? DRAWN_WORDS, seed);
    const isDrawn = draw.packed.length < collection.familyOfDocument.length;
    const order = { draw, strategy, limits, covered, terms: [...(options.terms ?? [])], seed };
    if (mask && options.forecast !== false && isWorthAThread(draw)) thread = await MaskingThread.start(draw, analyzer);
    const prepared = await prepareJob(order, analyzer, progress);
    const { mining } = prepared;
    const doubts = strategy === "coverage" ? await doubtsOf(prepared, options) : undefined;
    const list = prepared.select(limits, doubts);
    if (list.length === 0) requireSentences(mining, language);
    const described = list.map((span) => describeSpan(mining, span));
    const items = isDrawn
      ? await recounted(
          described,
          list.map(({ term, from, to }) => term && formsAt(mining.corpus, term.places, to - from)),
          collection,
          executor,
          progress,
        )
      : described;
    const makeForecast = (): Forecast =>
      options.forecast === false
        ? { available: false, reason: "no forecast was asked for" }
        : forecast(order, prepared, analyzer, progress);
    const [maskedThere, expected] = thread
      ? await thread.maskDuring(items, options, makeForecast)
      : [undefined, makeForecast()];
    const masked = mask ? (maskedThere ?? maskItems(items, mining.corpus, analyzer, options)) : undefined;
    return {
      from: language.code,
      to,
      settings: {
        strategy,
        budget,
        ...(units !== undefined && { units }),
        seed,
        mask,
        ...(masked && { leftOut: masked.leftOut }),
        ...(strategy === "qt" && { cheapThreshold: THRESHOLDS.cheap, expensiveThreshold: THRESHOLDS.expensive }),
        ...(doubts?.size && { engine: true }),
        analyzer: analyzer.stamp,
        documents: collection.familyOfDocument.length,
        families: collection.documentsOfFamily.count,
        ...(isDrawn && { draw: options.draw ?? DRAWN_WORDS, documentsDrawn: draw.packed.length }),
      },
      items: masked?.items ?? items,
      forecast: expected,
    };
  } finally {
    collection.close();
    await thread?.stop();
  }
}

/** An engine is slow, so it reads only a list that is somewhat longer than the limits allow. */
async function doubtsOf(prepared: PreparedJob, options: MineOptions): Promise<Doubts | undefined> {
  if (!options.translator) return undefined;
  const { limits } = prepared;
  const longer = { budget: Math.ceil(SHORTLIST * limits.budget), units: Math.ceil(SHORTLIST * limits.units) };
  return engineDoubts(chooseItems({ ...prepared, limits: longer }), options.translator, options.progress);
}

/**
 * Throws if the documents have no usable sentence. An empty list is no error if the memory covers everything, or the
 * budget is below the shortest sentence.
 */
function requireSentences({ corpus, filter }: MiningContext, language: Language): void {
  for (let sentence = 0; sentence < corpus.sentences.count; sentence++) {
    if (filter.bestExcerpt(wholeSentence(corpus, sentence))) return;
  }
  throw new PrecedentError(message("mine.no-sentence", { language: language.code }));
}

function checkedLimits({ budget, units, draw }: MineOptions): Limits {
  const isWrong = (value: number): boolean => !Number.isInteger(value) || value < 1;
  if (isWrong(Number(budget))) throw new UsageError(message("mine.bad-budget", { value: String(Number(budget)) }));
  if (units !== undefined && isWrong(units)) throw new UsageError(message("mine.bad-units", { value: String(units) }));
  if (draw !== undefined && isWrong(draw)) throw new UsageError(message("mine.bad-draw", { value: String(draw) }));
  return { budget, units: units ?? Number.POSITIVE_INFINITY };
}
