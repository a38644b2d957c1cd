import { EDGE } from "../../align/phrases/language-model.ts";
import { CONTENT, FUNCTION, NEGATION, SLOT, symbolsOf } from "../../align/phrases/symbols.ts";
import { compare } from "../../compare/compare.ts";
import { wordScore } from "../../compare/edit-distance.ts";
import { sameText } from "../../compare/match-score.ts";
import { type Discrepancy, discrepancies, meanLength } from "../../compare/similarity.ts";
import { GAPS } from "../../model/gap.ts";
import type { WarningKind } from "../../model/suggestion.ts";
import type { Side } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import type { Match } from "../../search/closest.ts";
import type { CheckedCandidate } from "../method/method.ts";
import { wordsOf } from "../phrases/assemble.ts";
import type { Lattice } from "../phrases/lattice.ts";

// Every feature grows with a segment's length as its edits do, so that one weight serves long and short ones.

export const EXAMPLE_FEATURES = [
  "penalties",
  "distance",
  "sourceEdits",
  "sourceWords",
  "targetWords",
  "disagreement",
  "surprise",
  "unseenPairs",
  "untranslatedWords",
  "untranslatedFunctionWords",
  "untranslatedEntities",
  "strayWords",
  "strayFunctionWords",
  "strayEntities",
] as const;

export const DRAFT_FEATURES = [
  "effort",
  "distance",
  "tiled",
  "faults",
  "otherFigures",
  "gapWords",
  "targetWords",
  "disagreement",
  "surprise",
  "unseenPairs",
] as const;

export type ExampleFeature = (typeof EXAMPLE_FEATURES)[number];
export type DraftFeature = (typeof DRAFT_FEATURES)[number];

/** All that a ranking reads of one match. */
export interface ExampleFacts {
  /** The place of the first match that has this one's source, which may be its own. */
  readonly sourceGroup: number;
  readonly discrepancies: Readonly<Record<Discrepancy, number>>;
  readonly meanLength: number;
  readonly features: Readonly<Record<Exclude<ExampleFeature, "penalties">, number>>;
}

export interface DraftFacts {
  /** The `sourceGroup` of its example; -1 for a draft that has none. */
  readonly sourceGroup: number;
  readonly warnings: readonly WarningKind[];
  readonly features: Readonly<Record<DraftFeature, number>>;
}

/** How much more a closer example's target counts in the consensus: twice as much for 14 points of score. */
const CLOSENESS = 5;

const editsBetween = (a: readonly string[], b: readonly string[]): number =>
  (1 - wordScore(a, b)) * Math.max(a.length, b.length);

/** The mean edits from some words to the examples' targets, each of which is a guess at the translation. */
function disagreementWith(matches: readonly Match[]): (words: readonly string[]) => number {
  const guesses = matches.map(({ unit, score }) => ({
    words: plainWords(unit.target.text),
    vote: Math.exp(CLOSENESS * score),
  }));
  const votes = guesses.reduce((sum, { vote }) => sum + vote, 0);
  return (words) => guesses.reduce((sum, guess) => sum + guess.vote * editsBetween(words, guess.words), 0) / votes;
}

/** How far a wording is from what the memory's translators usually write. */
function unusualness(lattice: Lattice, text: string): { surprise: number; unseenPairs: number } {
  const { fluency } = lattice.context.lexicon.phrases;
  const forms = [EDGE, EDGE, ...lattice.formsOf(text), EDGE];
  let [surprise, unseenPairs] = [0, 0];
  for (let at = 2; at < forms.length; at++) {
    surprise -= fluency.logProbability(forms[at - 2]!, forms[at - 1]!, forms[at]!);
    unseenPairs += Number(!fluency.hasBigram(forms[at - 1]!, forms[at]!));
  }
  return { surprise, unseenPairs };
}

/** Aligns the input itself with an example's target, and counts what finds no partner on a side. */
function unlinked({ input, symbols, context }: Lattice, text: string): (side: Side, ...kinds: number[]) => number {
  const target = context.target.analyze(text);
  const kindsOf = { source: symbols.kinds, target: symbolsOf(target.items, context.target.language).kinds };
  const linked = { source: input.items.map(() => 0), target: target.items.map(() => 0) };
  for (const link of context.lexicon.align({ source: input, target })) {
    for (const side of ["source", "target"] as const)
      linked[side][link[side]] = Math.max(linked[side][link[side]]!, link.probability);
  }
  return (side, ...kinds) =>
    linked[side].reduce((sum, chance, at) => sum + (kinds.includes(kindsOf[side][at]!) ? 1 - chance : 0), 0);
}

const sourceGroupOf = (matches: readonly Match[], { unit }: Match): number =>
  matches.findIndex((other) => sameText(other.unit.source.text, unit.source.text));

export function exampleFacts(lattice: Lattice, matches: readonly Match[]): ExampleFacts[] {
  const { input, context } = lattice;
  const inputWords = plainWords(input.text);
  const disagreement = disagreementWith(matches);
  return matches.map((match) => {
    const { source, target } = match.unit;
    const comparison = compare(input, context.source.analyze(source.text));
    const [sourceWords, targetWords] = [plainWords(source.text), plainWords(target.text)];
    const loose = unlinked(lattice, target.text);
    return {
      sourceGroup: sourceGroupOf(matches, match),
      discrepancies: discrepancies(comparison),
      meanLength: meanLength(comparison),
      features: {
        distance: wordsOf(lattice) * (1 - match.score),
        sourceEdits: editsBetween(inputWords, sourceWords),
        sourceWords: sourceWords.length,
        targetWords: targetWords.length,
        disagreement: disagreement(targetWords),
        ...unusualness(lattice, target.text),
        untranslatedWords: loose("source", CONTENT, NEGATION),
        untranslatedFunctionWords: loose("source", FUNCTION),
        untranslatedEntities: loose("source", SLOT),
        strayWords: loose("target", CONTENT, NEGATION),
        strayFunctionWords: loose("target", FUNCTION),
        strayEntities: loose("target", SLOT),
      },
    };
  });
}

/** The figures that one text has more often than the other. */
function figuresApart(a: string, b: string): number {
  const balance = new Map<number, number>();
  for (const [text, step] of [
    [a, 1],
    [b, -1],
  ] as const) {
    for (const figure of text.match(/\d+/g) ?? [])
      balance.set(Number(figure), (balance.get(Number(figure)) ?? 0) + step);
  }
  return [...balance.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

export function draftFacts(lattice: Lattice, matches: readonly Match[], draft: CheckedCandidate): DraftFacts {
  const { faults, match } = draft;
  const offered = draft.text.replace(GAPS, " ");
  const targetWords = plainWords(offered).length;
  return {
    sourceGroup: match ? sourceGroupOf(matches, match) : -1,
    warnings: draft.warnings.map(({ kind }) => kind),
    features: {
      effort: draft.effort,
      distance: match ? wordsOf(lattice) * (1 - match.score) : 0,
      tiled: match ? 0 : wordsOf(lattice),
      faults,
      otherFigures: figuresApart(lattice.input.text, draft.text),
      gapWords: plainWords(draft.text).length - targetWords,
      targetWords,
      disagreement: disagreementWith(matches)(plainWords(offered)),
      ...unusualness(lattice, offered),
    },
  };
}
