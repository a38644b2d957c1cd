// Bilingual term extraction. Noun phrases (candidates.ts) are paired through word links (pairing.ts), ranked by
// termhood (termhood.ts), and put into dictionary form (citation.ts). The thresholds and weights were chosen, not
// fitted; bench/terms.ts lists what they give.
import type { Language } from "../../../language/language.ts";
import type { Progress } from "../../../model/progress.ts";
import type { TermProposal } from "../../../model/term.ts";
import type { Side } from "../../../model/unit.ts";
import { addTo, countsOf } from "../../../util/lists.ts";
import type { AnalysedPair, WordLink } from "../../words/index.ts";
import type { Glossary } from "../glossary.ts";
import { type ChunkedText, candidatesOf, contentTest, type TermCandidate } from "./candidates.ts";
import { citationForm } from "./citation.ts";
import { type CandidatePair, pairsOf } from "./pairing.ts";
import { scoreOf } from "./termhood.ts";

export interface AnalysedUnit extends AnalysedPair {
  readonly client?: string;
}

export interface Extraction {
  readonly languages: Readonly<Record<Side, Language>>;
  readonly align: (pair: AnalysedPair) => WordLink[];
  /** What it knows already is not proposed. */
  readonly glossary: Glossary;
  readonly limit: number;
  readonly progress?: Progress;
}

interface Use extends CandidatePair {
  readonly client?: string;
}

interface Ranked {
  readonly uses: readonly Use[];
  readonly counts: TermProposal["counts"];
  readonly score: number;
}

const MIN_UNITS = 2;
/** In items: enough to show the term at work, and quick to read. */
const BEST_EXAMPLE_LENGTH = 16;

function textsOf(units: readonly AnalysedUnit[], side: Side, { languages, progress }: Extraction): ChunkedText[] {
  const language = languages[side];
  const analyses = units.map((unit) => unit[side]);
  const isContent = contentTest(language, analyses);
  const phrases = analyses.map(({ text }, done) => {
    progress?.(`Finding ${language.name} noun phrases`, done, units.length);
    return language.syntax.nounPhrases(text);
  });
  const hasChunker = phrases.some(({ length }) => length > 0);
  return analyses.map((analysis, at) => ({
    ...analysis,
    isContent: analysis.items.map(isContent),
    phrases: hasChunker ? phrases[at] : undefined,
  }));
}

function rankedPairs(units: readonly AnalysedUnit[], extraction: Extraction): Ranked[] {
  const [sources, targets] = [textsOf(units, "source", extraction), textsOf(units, "target", extraction)];
  const unitCounts = (texts: readonly ChunkedText[]): Map<string, number> =>
    countsOf(texts.flatMap((text) => [...new Set(candidatesOf(text).map(({ key }) => key))]));
  const [sourceCounts, targetCounts] = [unitCounts(sources), unitCounts(targets)];
  const repeated = (text: ChunkedText, counts: Map<string, number>): TermCandidate[] =>
    candidatesOf(text).filter(({ key }) => counts.get(key)! >= MIN_UNITS);
  const usesByPair = new Map<string, Use[]>();
  units.forEach((unit, at) => {
    extraction.progress?.("Pairing phrases", at, units.length);
    const pairs = pairsOf(
      repeated(sources[at]!, sourceCounts),
      repeated(targets[at]!, targetCounts),
      extraction.align(unit),
    );
    for (const [key, pair] of new Map(pairs.map((one) => [`${one.source.key}\t${one.target.key}`, one])))
      addTo(usesByPair, key, { ...pair, client: unit.client });
  });
  return [...usesByPair.values()]
    .filter(({ length }) => length >= MIN_UNITS)
    .map((uses) => {
      const { source, target } = uses[0]!;
      const counts = {
        together: uses.length,
        source: sourceCounts.get(source.key)!,
        target: targetCounts.get(target.key)!,
      };
      return { uses, counts, score: scoreOf(uses, counts) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

function exampleOf(uses: readonly Use[]): Use {
  const distance = ({ source }: Use): number => Math.abs(source.text.items.length - BEST_EXAMPLE_LENGTH);
  return uses.reduce((best, use) => (distance(use) < distance(best) ? use : best));
}

/** Names, codes and words left untranslated need no glossary. */
function isName({ source, target }: Record<Side, string>, languages: Extraction["languages"]): boolean {
  const isUnknown = (text: string, language: Language): boolean =>
    /^\p{Lu}\S*$/u.test(text) && language.isCommonWord(text) === false;
  return (
    source.toLowerCase() === target.toLowerCase() ||
    isUnknown(source, languages.source) ||
    isUnknown(target, languages.target)
  );
}

/** Term pairs of the units, best first. Each phrase is proposed once, with its best translation. */
export function proposeTerms(units: readonly AnalysedUnit[], extraction: Extraction): TermProposal[] {
  const { languages, glossary, limit } = extraction;
  const taken = { source: new Set<string>(), target: new Set<string>() };
  const proposals: TermProposal[] = [];
  for (const { uses, counts } of rankedPairs(units, extraction)) {
    if (proposals.length >= limit) break;
    const { source, target, client } = exampleOf(uses);
    if (taken.source.has(source.key) || taken.target.has(target.key)) continue;
    const term = citationForm(uses, languages);
    // A refused pair leaves room for the next best translation.
    if (glossary.forbids(source.text.items.slice(source.first, source.last + 1), term.target)) continue;
    taken.source.add(source.key);
    taken.target.add(target.key);
    if (isName(term, languages) || glossary.settles(term.source, term.target)) continue;
    const isOneClients = client !== undefined && uses.every((use) => use.client === client);
    const example = { source: source.text.text, target: target.text.text };
    proposals.push({ ...term, counts, example, ...(isOneClients && { client }) });
  }
  return proposals;
}
