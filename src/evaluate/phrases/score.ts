import { type Chunk, chunksOf, pairChunks } from "../../align/phrases/noun-phrases.ts";
import type { AnalysedPair, WordLink } from "../../align/words/index.ts";
import type { Analysis, Analyzer } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { enclosingSpan, overlaps, type Span, spanOf, textAt } from "../../model/segment.ts";
import type { Side } from "../../model/unit.ts";
import type { AlignedPhrase, ReferencePair } from "../dataset/phrase-reference.ts";
import { bootstrapAll, type Estimate, totalsOf } from "../statistics/bootstrap.ts";

/** `aligner` starts from the chunker's phrases, and `alignerAlone` from the reference's. */
export const PARTS = ["sourceChunker", "targetChunker", "aligner", "alignerAlone"] as const;
export type Part = (typeof PARTS)[number];

interface PhraseCounts {
  readonly found: number;
  readonly wanted: number;
  readonly right: number;
  /** Right, or at least overlapping a phrase of the reference that no other has taken. */
  readonly overlapping: number;
}

interface ScoredPair {
  readonly counts: Readonly<Record<Part, PhraseCounts>>;
  /** Pairs of phrases, as text, that only the aligner has, and that only the reference has. */
  readonly wrong: readonly string[];
  readonly missed: readonly string[];
}

interface PhraseTools extends Readonly<Record<Side, Analyzer>> {
  align(pair: AnalysedPair): WordLink[];
}

/** A phrase on one side, or on both. */
type Spans = readonly Span[];

const oneSided = (span: Span): Spans => [span];
const distinct = <T>(list: readonly T[]): T[] => [...new Map(list.map((one) => [JSON.stringify(one), one])).values()];

function countPhrases(found: readonly Spans[], wanted: readonly Spans[]): PhraseCounts {
  const [unmatched, free] = [new Set(found), new Set(wanted)];
  const matchBy = (fits: (a: Span, b: Span) => boolean): number => {
    for (const one of unmatched) {
      const partner = [...free].find((other) => other.every((span, side) => fits(span, one[side]!)));
      if (partner && free.delete(partner)) unmatched.delete(one);
    }
    return found.length - unmatched.size;
  };
  const right = matchBy((a, b) => a.start === b.start && a.end === b.end);
  return { found: found.length, wanted: wanted.length, right, overlapping: matchBy(overlaps) };
}

/** Articles, other stop words and marks at the edges of a phrase are a matter of convention, and are not compared. */
function trimmer(text: string, language: Language): (span: Span) => Span {
  const words = language
    .tokenize(text)
    .filter((token) => token.kind !== "punctuation" && !language.isStopWord(token.text));
  return (span) => enclosingSpan(words.filter((word) => overlaps(span, word))) ?? spanOf(span);
}

function chunkAt(span: Span, { items }: Analysis): Chunk[] {
  const first = items.findIndex((item) => overlaps(span, item));
  return first < 0
    ? []
    : [{ ...span, first, after: items.findLastIndex((item) => overlaps(span, item)) + 1, form: {} }];
}

export function scorePair(pair: ReferencePair, tools: PhraseTools): ScoredPair {
  const [source, target] = (["source", "target"] as const).map((side) => {
    const { language } = tools[side];
    const [analysis, trim] = [tools[side].analyze(pair[side]), trimmer(pair[side], language)];
    const wanted = distinct(
      [...pair.phrases.map((phrase) => phrase[side]), ...(pair.unpaired?.[side] ?? [])].map(trim),
    );
    const chunks = chunksOf(analysis, language);
    const chunker = countPhrases(chunks.map(trim).map(oneSided), wanted.map(oneSided));
    return { analysis, trim, chunks, chunker, given: wanted.flatMap((span) => chunkAt(span, analysis)) };
  });
  const links = tools.align({ source: source!.analysis, target: target!.analysis });
  const spansOf = (phrases: readonly AlignedPhrase[]): Spans[] =>
    distinct(phrases.map((phrase) => [source!.trim(phrase.source), target!.trim(phrase.target)]));
  const textsOf = (list: readonly Spans[], except: readonly Spans[]): string[] =>
    list
      .filter((one) => !except.some((other) => JSON.stringify(other) === JSON.stringify(one)))
      .map(([ours, theirs]) => `${textAt(pair.source, ours!)} = ${textAt(pair.target, theirs!)}`);
  const wanted = spansOf(pair.phrases);
  const found = spansOf(pairChunks(source!.chunks, target!.chunks, links));
  return {
    counts: {
      sourceChunker: source!.chunker,
      targetChunker: target!.chunker,
      aligner: countPhrases(found, wanted),
      alignerAlone: countPhrases(spansOf(pairChunks(source!.given, target!.given, links)), wanted),
    },
    wrong: textsOf(found, wanted),
    missed: textsOf(wanted, found),
  };
}

const WORST_SHOWN = 10;

/** In per cent. `overlapF1` forgives wrong edges. */
type PartScores = PhraseCounts & Readonly<Record<"precision" | "recall" | "f1" | "overlapF1", Estimate>>;

export interface PhraseSummary {
  readonly pairs: number;
  /** Without them, a chunker's phrase that has no partner counts as wrong, so its precision is a lower bound. */
  readonly hasUnpaired: boolean;
  /** A part for which the reference has no phrases is left out. */
  readonly parts: Readonly<Partial<Record<Part, PartScores>>>;
  /** The sentence pairs with the most wrong and missed pairs of phrases. */
  readonly worst: readonly (Pick<ReferencePair, "source" | "target"> & Pick<ScoredPair, "wrong" | "missed">)[];
}

const sumOf = (list: readonly PhraseCounts[]): PhraseCounts =>
  totalsOf(["found", "wanted", "right", "overlapping"], list);

function partScores(counts: readonly PhraseCounts[], seed: number): PartScores {
  const sharesOf = (sample: readonly PhraseCounts[]): Record<Exclude<keyof PartScores, keyof PhraseCounts>, number> => {
    const { found, wanted, right, overlapping } = sumOf(sample);
    return {
      precision: (100 * right) / found,
      recall: (100 * right) / wanted,
      f1: (200 * right) / (found + wanted),
      overlapF1: (200 * overlapping) / (found + wanted),
    };
  };
  return { ...sumOf(counts), ...bootstrapAll(counts, sharesOf, { seed }) };
}

export function summarizePhrases(pairs: readonly (ReferencePair & ScoredPair)[], seed: number): PhraseSummary {
  const countsOf = (part: Part): PhraseCounts[] => pairs.map(({ counts }) => counts[part]);
  const errorsOf = ({ wrong, missed }: ScoredPair): number => wrong.length + missed.length;
  const measured = PARTS.filter((part) => countsOf(part).some(({ wanted }) => wanted > 0));
  return {
    pairs: pairs.length,
    hasUnpaired: pairs.some(({ unpaired }) => unpaired),
    parts: Object.fromEntries(measured.map((part) => [part, partScores(countsOf(part), seed)])),
    worst: pairs
      .filter((pair) => errorsOf(pair) > 0 && measured.includes("aligner"))
      .sort((a, b) => errorsOf(b) - errorsOf(a))
      .slice(0, WORST_SHOWN)
      .map(({ source, target, wrong, missed }) => ({ source, target, wrong, missed })),
  };
}
