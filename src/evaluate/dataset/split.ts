// Grouped k-fold splitting: a document and its versions stay in one fold, so that no test text leaks into the memory.
import { message } from "../../messages/index.ts";
import { MIN_WORDS } from "../../mine/collection/fingerprint.ts";
import { buildCorpus } from "../../mine/indexing/corpus.ts";
import { PrecedentError, UsageError } from "../../model/problem.ts";
import type { Progress } from "../../model/progress.ts";
import type { NewUnit } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import { groupBy } from "../../util/lists.ts";
import { seededRandom, shuffle } from "../../util/random.ts";
import type { ParallelCorpus } from "./parallel-corpus.ts";

interface ParallelDocument {
  readonly name: string;
  readonly units: readonly NewUnit[];
}

/** A document with its copies and versions. A split never parts them. */
export type Family = readonly ParallelDocument[];

export interface Split {
  /** By `file` or `sentence` only where no unit names its document. A report must say so. */
  readonly by: "document" | "file" | "sentence";
  /** None is empty, and they are about equal in units. */
  readonly folds: readonly (readonly Family[])[];
}

interface SplitOptions {
  readonly folds: number;
  readonly seed: number;
  /** Keeps a random choice of whole families, of at most this many units. */
  readonly units?: number;
}

export const unitsOf = (families: readonly Family[]): NewUnit[] => families.flat().flatMap(({ units }) => units);

const sizeOf = (family: Family): number => family.reduce((sum, { units }) => sum + units.length, 0);

/** The families of every fold but one. */
export const outsideFold = ({ folds }: Split, fold: number): Family[] => folds.filter((_, at) => at !== fold).flat();

export const shuffled = <T>(list: readonly T[], seed: number): T[] => shuffle([...list], seededRandom(seed));

/** Versions are found by their sources, as `mine` finds them. */
function familiesOf(documents: readonly ParallelDocument[]): Family[] {
  const sources = ({ units }: ParallelDocument): string[] => units.map(({ source }) => source.text);
  // The corpus numbers only the documents that have a sentence to count.
  const counted = documents.filter((document) =>
    sources(document).some((text) => plainWords(text).length >= MIN_WORDS),
  );
  const { familyOfDocument } = buildCorpus(counted.map(sources));
  const numbers = new Map(counted.map((document, at) => [document, familyOfDocument[at]!]));
  return [...groupBy(documents, (document) => numbers.get(document) ?? document).values()];
}

function partsOf({ units }: ParallelCorpus, folds: number): { by: Split["by"]; families: Family[] } {
  const documents = [...groupBy(units, ({ document, origin }) => document ?? origin ?? "")].map(([name, own]) => ({
    name,
    units: own,
  }));
  if (units.some(({ document }) => document)) return { by: "document", families: familiesOf(documents) };
  if (documents.length >= folds) return { by: "file", families: familiesOf(documents) };
  return { by: "sentence", families: units.map((unit, at) => [{ name: `unit ${at + 1}`, units: [unit] }]) };
}

function within(families: readonly Family[], most: number): Family[] {
  let room = most;
  return families.filter((family) => {
    const fits = sizeOf(family) <= room;
    if (fits) room -= sizeOf(family);
    return fits;
  });
}

/** Deals the families out in a seeded order, each to the fold that has the fewest units. */
export function splitIntoFolds(corpus: ParallelCorpus, { folds: count, seed, units }: SplitOptions): Split {
  if (!Number.isInteger(count) || count < 2) throw new UsageError(message("evaluate.fold-count", { count }));
  const { by, families } = partsOf(corpus, count);
  if (families.length < count) {
    const hasVersions = families.some((family) => family.length > 1);
    const args = { name: corpus.name, held: message(`evaluate.count.${by}`, { count: families.length }), folds: count };
    throw new PrecedentError(message(hasVersions ? "evaluate.too-few-families" : "evaluate.too-few-to-split", args));
  }
  const kept = within(shuffled(families, seed), units ?? Number.POSITIVE_INFINITY);
  if (kept.length < count)
    throw new PrecedentError(message(`evaluate.small-sample.${by}`, { units: units!, folds: count }));
  const folds = Array.from({ length: count }, () => ({ size: 0, families: [] as Family[] }));
  for (const family of kept) {
    const lightest = folds.reduce((least, fold) => (fold.size < least.size ? fold : least));
    lightest.families.push(family);
    lightest.size += sizeOf(family);
  }
  return { by, folds: folds.map((fold) => fold.families) };
}

/** Reports a stage as part of a fold, which is numbered from 0. */
export function progressInFold(fold: number, folds: number, progress?: Progress): Progress {
  return (stage, done, total) => progress?.(`Fold ${fold + 1} of ${folds}: ${stage.toLowerCase()}`, done, total);
}

/** What a report says of a split that is not by document. */
export const SPLIT_NOTES: Readonly<Record<Split["by"], string>> = {
  document: "",
  file: "No unit names its document, so each file counts as one.",
  sentence:
    "No unit names its document, so the split is by sentence: a sentence's neighbours are in the memory, which flatters the result.",
};

/** A unit that is drafted as if it were new. */
export interface TestSegment {
  readonly source: string;
  readonly reference: string;
  readonly document: ParallelDocument;
  readonly family: Family;
}

interface HeldOut {
  readonly segments: readonly TestSegment[];
  /** Those whose source the memory has word for word, whatever their letter case and punctuation. */
  readonly wholeMatches: number;
  readonly withoutWords: number;
}

const normalizedSource = ({ source }: NewUnit): string => plainWords(source.text).join(" ");

/** The segments of some documents that a memory of `known` is tried on. */
export function heldOut(families: readonly Family[], known: readonly NewUnit[], keepsWholeMatches = false): HeldOut {
  const held = new Set(known.map(normalizedSource));
  const result = { segments: [] as TestSegment[], wholeMatches: 0, withoutWords: 0 };
  for (const family of families) {
    for (const document of family) {
      for (const unit of document.units) {
        const words = normalizedSource(unit);
        if (!words || plainWords(unit.target.text).length === 0) result.withoutWords++;
        else {
          if (held.has(words)) result.wholeMatches++;
          if (keepsWholeMatches || !held.has(words))
            result.segments.push({ source: unit.source.text, reference: unit.target.text, document, family });
        }
      }
    }
  }
  return result;
}

/** A seeded choice of at most `most`, in their own order. */
export function sampleOf<T>(list: readonly T[], most: number | undefined, seed: number): readonly T[] {
  if (most === undefined) return list;
  if (!Number.isInteger(most) || most < 1) throw new UsageError(message("evaluate.sample-size", { size: most }));
  const chosen = new Set(shuffled([...list.keys()], seed).slice(0, most));
  return list.filter((_, at) => chosen.has(at));
}

const MOST_CLUSTERS = 500;

/** What the bootstrap resamples: whole families, merged into 500 clusters where there are more, to bound its time. */
export function clustersOf<T extends { readonly family: Family }>(items: readonly T[]): T[][] {
  const numbers = new Map<Family, number>();
  const clusters: T[][] = [];
  for (const item of items) {
    const number = numbers.get(item.family) ?? numbers.size % MOST_CLUSTERS;
    numbers.set(item.family, number);
    if (!clusters[number]?.push(item)) clusters[number] = [item];
  }
  return clusters;
}
