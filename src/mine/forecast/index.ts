// The forecast of what a list does for new documents, by cross-validation. rounds.ts mines without some documents,
// and matches.ts bands their sentences. This file sums them up for each kind
// of document, with the ranges of intervals.ts. summary.ts words the result for a terminal and a report.
import type { Analyzer } from "../../entities/analyzer.ts";
import {
  type CaseForecast,
  DEFAULT_RATES,
  DOCUMENT_CASES,
  type DocumentCase,
  type Forecast,
  type ForecastPoint,
  LONG_RUN,
  workSaved,
} from "../../model/forecast.ts";
import type { Progress } from "../../model/progress.ts";
import { mean, sum } from "../../util/lists.ts";
import type { MiningJob, PreparedJob } from "../job.ts";
import { Bootstrap, middleOf } from "./intervals.ts";
import { type MatchedWords, NEAR_PERCENT } from "./matches.ts";
import { budgetsOf, crossValidate, FOLDS, familyCount, type MeasuredDocument, MIN_FAMILIES } from "./rounds.ts";

/** With fewer documents of a kind, its interval would mean nothing. */
const MIN_OF_KIND = 5;
/** The documents that `caseOf` adds to those from templates. */
const IMAGINED = 2;
const LARGEST_BATCH = 250;

/** A quarter as many new documents as there are now, as a round number. */
export const batchOf = ({ draw }: MiningJob): number =>
  Math.min(LARGEST_BATCH, 5 * Math.ceil(draw.packed.length / 4 / 5));

/** Forecasts what a list that is chosen from all the job's documents will do for new ones. */
export function forecast(job: MiningJob, prepared: PreparedJob, analyzer: Analyzer, progress?: Progress): Forecast {
  const count = familyCount(job.draw);
  if (count < MIN_FAMILIES) {
    return {
      available: false,
      reason: `too few documents to tell: there ${count === 1 ? "is 1" : `are ${count}`}, with copies and versions counted once, and a forecast needs ${MIN_FAMILIES}`,
    };
  }
  return forecastFrom(crossValidate(job, prepared, analyzer, progress), budgetsOf(job), batchOf(job), job.seed);
}

const isOfKind: Readonly<Record<DocumentCase, (document: MeasuredDocument) => boolean>> = {
  unrelated: ({ isFromTemplate }) => !isFromTemplate,
  template: ({ isFromTemplate }) => isFromTemplate,
  all: () => true,
};

const percent = (part: number): number => Math.round(10_000 * part) / 100;

/** Zeros stand for the documents that are left out of a sum: those of another kind, and the imagined ones. */
const padded = (values: readonly number[], all: readonly MeasuredDocument[]): number[] =>
  Array.from({ length: all.length + IMAGINED }, (_, at) => values[at] ?? 0);

export function forecastFrom(
  documents: readonly MeasuredDocument[],
  budgets: readonly number[],
  batch: number,
  seed: number,
): Forecast {
  const bootstrap = new Bootstrap(documents.length + IMAGINED, LONG_RUN * batch, seed);
  const curve = budgets.map((budget, cut): ForecastPoint => {
    const cases = DOCUMENT_CASES.flatMap((kind) => {
      const isKnown = documents.filter(isOfKind[kind]).length >= MIN_OF_KIND;
      return isKnown ? [[kind, caseOf(documents, kind, cut, batch, bootstrap)]] : [];
    });
    const saved = documents.map(({ cuts }) => workSaved(cuts[cut]!, DEFAULT_RATES));
    const words = documents.map((document) => document.words);
    const { low, high } = bootstrap.interval(padded(saved, documents), padded(words, documents), batch);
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
  bootstrap: Bootstrap,
): CaseForecast {
  const documents = all.filter(isOfKind[kind]);
  const words = documents.map((document) => document.words);
  const shareOf = (part: keyof MatchedWords): number =>
    percent(sum(documents.map(({ cuts }) => cuts[cut]![part])) / sum(words));
  const matchedIn = ({ cuts }: MeasuredDocument): number => cuts[cut]!.sure + cuts[cut]!.near;
  const matched = documents.map(matchedIn);
  // The bootstrap never leaves the range that it has seen, and few documents are from templates. So two are imagined, as
  // in the Agresti–Coull interval: one that the list misses, and one that it serves as well as it served any.
  const extremes = kind === "template" ? [0, Math.max(...all.map((one) => matchedIn(one) / one.words))] : [];
  // A batch is drawn from all documents, since it is uncertain too how many of this kind it will have.
  const parts = padded([...matched, ...extremes.map((share) => share * mean(words))], all);
  const lengths = padded([...words, ...extremes.map(() => mean(words))], all);
  const { low, high } = bootstrap.interval(parts, lengths, batch);
  const long = bootstrap.interval(parts, lengths, LONG_RUN * batch);
  // The real list is chosen from more documents than a round's, and so may match more in proportion. For templates,
  // the imagined documents leave room for that.
  const allowance = kind === "template" ? 0 : (shareOf("addedSure") + shareOf("addedNear")) / (FOLDS - 1);
  const raised = (share: number): number => Math.min(100, percent(share + allowance / 100));
  const single = middleOf(matched.map((own, at) => own / words[at]!));
  return {
    frequency: percent(documents.length / all.length),
    words: Math.round(mean(words)),
    sure: shareOf("sure"),
    near: shareOf("near"),
    low: percent(low),
    high: raised(high),
    longLow: percent(long.low),
    longHigh: raised(long.high),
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
    "known template if another has half of its words, sentence for sentence. The range of the saving is for the next " +
    `${batch} documents, and is meant to hold four times in five. What terms and phrases save in other sentences is not ` +
    "counted, though their cost is."
  );
}
