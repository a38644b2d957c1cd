// The forecast of what a list does for new documents, by cross-validation. rounds.ts mines without some documents
// (parallel-rounds.ts on several threads), and matches.ts bands their sentences. This file sums them up for each kind
// of document, with bootstrap prediction intervals. summary.ts words the result for a terminal and a report.
import {
  type CaseForecast,
  DEFAULT_RATES,
  DOCUMENT_CASES,
  type DocumentCase,
  type Forecast,
  type ForecastPoint,
  workSaved,
} from "../../model/forecast.ts";
import type { Progress } from "../../model/progress.ts";
import { mean, sum } from "../../util/lists.ts";
import { seededRandom } from "../../util/random.ts";
import type { MiningJob, PreparedJob } from "../job.ts";
import { type MatchedWords, NEAR_PERCENT } from "./matches.ts";
import type { ParallelRounds } from "./parallel-rounds.ts";
import { budgetsOf, familyCount, type MeasuredDocument, MIN_FAMILIES } from "./rounds.ts";

/** Four times in five is what is promised. The bootstrap is too narrow on few, skewed documents, so it aims higher. */
const CONFIDENCE = 0.9;
const DRAWS = 1000;
/** With fewer documents of a kind, its interval would mean nothing. */
const MIN_OF_KIND = 5;
const LARGEST_BATCH = 100;

/** The intervals are for a quarter as many new documents as there are now. */
export const batchOf = ({ draw }: MiningJob): number => Math.min(LARGEST_BATCH, Math.ceil(draw.packed.length / 4));

/** Forecasts what a list that is chosen from all the job's documents will do for new ones. */
export async function forecast(
  job: MiningJob,
  prepared: PreparedJob,
  rounds: ParallelRounds,
  progress?: Progress,
): Promise<Forecast> {
  const count = familyCount(job.draw);
  if (count < MIN_FAMILIES) {
    return {
      available: false,
      reason: `too few documents to tell: there ${count === 1 ? "is 1" : `are ${count}`}, with copies and versions counted once, and a forecast needs ${MIN_FAMILIES}`,
    };
  }
  return forecastFrom((await rounds.finish(prepared, progress)).flat(), budgetsOf(job), batchOf(job), job.seed);
}

const isOfKind: Readonly<Record<DocumentCase, (document: MeasuredDocument) => boolean>> = {
  unrelated: ({ isFromTemplate }) => !isFromTemplate,
  template: ({ isFromTemplate }) => isFromTemplate,
  all: () => true,
};

const percent = (part: number): number => Math.round(10_000 * part) / 100;

export function forecastFrom(
  documents: readonly MeasuredDocument[],
  budgets: readonly number[],
  batch: number,
  seed: number,
): Forecast {
  const curve = budgets.map((budget, cut): ForecastPoint => {
    const cases = DOCUMENT_CASES.flatMap((kind) => {
      const isKnown = documents.filter(isOfKind[kind]).length >= MIN_OF_KIND;
      return isKnown ? [[kind, caseOf(documents, kind, cut, batch, seed)]] : [];
    });
    const saved = documents.map(({ cuts }) => workSaved(cuts[cut]!, DEFAULT_RATES));
    const words = documents.map((document) => document.words);
    const { low, high } = predictionInterval(saved, words, batch, seed);
    const saving = percent(sum(saved) / sum(words));
    return { budget, saving, low: percent(low), high: percent(high), cases: Object.fromEntries(cases) };
  });
  return { available: true, ...curve.at(-1)!, batch, method: describeMethod(documents.length, batch), curve };
}

function caseOf(
  all: readonly MeasuredDocument[],
  kind: DocumentCase,
  cut: number,
  batch: number,
  seed: number,
): CaseForecast {
  const documents = all.filter(isOfKind[kind]);
  const words = documents.map((document) => document.words);
  const shareOf = (part: keyof MatchedWords): number =>
    percent(sum(documents.map(({ cuts }) => cuts[cut]![part])) / sum(words));
  const matched = documents.map(({ cuts }) => cuts[cut]!.sure + cuts[cut]!.near);
  // The bootstrap never leaves the range that it has seen, and few documents are from templates. The list may have all
  // of a template or none, so one document of each sort is added, as in the Agresti–Coull interval.
  const extremes = kind === "template" ? [0, 1] : [];
  const parts = [...matched, ...extremes.map((share) => share * mean(words))];
  const lengths = [...words, ...extremes.map(() => mean(words))];
  // A batch is drawn from all documents, since it is uncertain too how many of this kind it will have.
  const others = Array<number>(all.length - documents.length).fill(0);
  const { low, high } = predictionInterval([...parts, ...others], [...lengths, ...others], batch, seed);
  const single = middleOf(matched.map((own, at) => own / words[at]!));
  return {
    frequency: percent(documents.length / all.length),
    words: Math.round(mean(words)),
    sure: shareOf("sure"),
    near: shareOf("near"),
    low: percent(low),
    high: percent(high),
    singleLow: percent(single.low),
    singleHigh: percent(single.high),
    addedSure: shareOf("addedSure"),
    addedNear: shareOf("addedNear"),
  };
}

function describeMethod(measured: number, batch: number): string {
  return (
    `Lists were mined without a fifth of the documents, and tried on the ${measured} that were left out in turn. A sure ` +
    `match differs only in figures, dates and names, and a near one scores ${NEAR_PERCENT}% or more. A document is from a ` +
    "known template if another has half of its words, sentence for sentence. The ranges are for the next " +
    `${batch} documents of the same kind, and hold at least four times in five. What terms and phrases save in other ` +
    "sentences is not counted, though their cost is."
  );
}

/** The values that a new one of the same kind lies between, with the chance `CONFIDENCE`. */
function middleOf(values: readonly number[]): { low: number; high: number } {
  const sorted = Float64Array.from(values).sort();
  const tail = Math.max(0, Math.floor(((sorted.length + 1) * (1 - CONFIDENCE)) / 2 + 1e-9) - 1);
  return { low: sorted[tail]!, high: sorted.at(-1 - tail)! };
}

/**
 * Where the share `sum(parts) / sum(words)` of a new batch of documents will lie. Each draw joins two errors: the
 * measured documents differ from documents at large, which a resample of them imitates, and so does a batch of those.
 * A batch without words does not count.
 */
export function predictionInterval(
  parts: readonly number[],
  words: readonly number[],
  batch: number,
  seed: number,
): { low: number; high: number } {
  const random = seededRandom(seed);
  const pick = (): number => Math.floor(random() * parts.length);
  const resampled = new Int32Array(parts.length);
  const draws = Array.from({ length: DRAWS }, () => {
    for (let at = 0; at < resampled.length; at++) resampled[at] = pick();
    let [part, all] = [0, 0];
    for (let drawn = 0; drawn < batch; drawn++) {
      const document = resampled[pick()]!;
      part += parts[document]!;
      all += words[document]!;
    }
    return part / all;
  });
  return middleOf(draws.filter(Number.isFinite));
}
