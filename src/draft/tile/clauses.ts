import type { ContainedUnit } from "../../align/phrases/phrase-table.ts";
import { MARK } from "../../align/phrases/symbols.ts";
import { checkFigures } from "../../checks/figures/index.ts";
import { sidesOf } from "../../checks/side.ts";
import { message } from "../../messages/index.ts";
import { textAt } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import type { Unit } from "../../model/unit.ts";
import { wordsIn } from "../phrases/assemble.ts";
import { Lattice } from "../phrases/lattice.ts";
import { oddsFor, type TranslationOption } from "../phrases/option.ts";
import { SCORE_WEIGHTS } from "../phrases/weights.ts";
import { halfRepaired } from "../repair/index.ts";

const MOST_OVERLAPPING = 2;
const SHORTEST_CLAUSE = 5;
const REACH = 3;
const LEAST_TRUST = 0.6;
const MOST_TRUST = 0.95;
const FINAL_MARK = /(?<=[^.]{4})[.,;:]\s*$/;

/** The place of a unit in the input, out to the nearest marks where they are close: a clause's first or last word may have changed. */
function clauseAround({ symbols: { kinds } }: Lattice, found: ContainedUnit): { start: number; end: number } {
  const isEdge = (at: number): boolean => at < 0 || at >= kinds.length || kinds[at] === MARK;
  const reach = (from: number, step: number): number =>
    Math.max(0, Array.from({ length: REACH + 1 }, (_, at) => isEdge(from + at * step)).indexOf(true));
  let [start, end] = [found.start, found.end];
  if (isEdge(end - 1)) end--;
  if (isEdge(start)) start++;
  return { start: start - reach(start - 1, -1), end: end + reach(end, 1) };
}

/** Units that the input holds as clauses, nearly word for word, each repaired to fit. */
export async function clauseOptions(
  lattice: Lattice,
  unitOf: (id: number) => Promise<Unit | undefined>,
): Promise<TranslationOption[]> {
  const { input, context, symbols } = lattice;
  const options: TranslationOption[] = [];
  const contained = context.lexicon.phrases.unitsWithin(symbols).filter(({ shared }) => shared >= SHORTEST_CLAUSE);
  for (const found of contained) {
    const { start, end } = clauseAround(lattice, found);
    const rivals = options.filter((option) => option.start < end && start < option.end).length;
    const unit = end - start >= SHORTEST_CLAUSE && rivals < MOST_OVERLAPPING ? await unitOf(found.unit) : undefined;
    if (!unit) continue;
    const source = lattice.spanOf(start, end);
    const words = textAt(input.text, source);
    const [was, wasTarget] = [unit.source.text, unit.target.text].map((text) => text.replace(FINAL_MARK, ""));
    const clause = new Lattice(context.source.analyze(words), context);
    const size = wordsIn(lattice, start, end);
    const draft = halfRepaired(clause, { source: was!, target: wasTarget! }).withWords(
      (MOST_TRUST - LEAST_TRUST) * size,
    );
    if (!draft) continue;
    const trust = MOST_TRUST - draft.effort / size;
    if (trust < LEAST_TRUST || checkFigures(sidesOf(words, draft.text, context)).some(({ kind }) => kind === "figure"))
      continue;
    const warnings = draft.warnings.map(
      ({ source: place, ...rest }): Warning => ({
        ...rest,
        source: place && { start: source.start + place.start, end: source.start + place.end },
      }),
    );
    const wording = {
      text: lattice.recased(draft.text, source, words, true),
      evidence: message("evidence.clause", { unit: unit.id, source: was! }),
      warnings,
    };
    const score = SCORE_WEIGHTS.clause * (end - start) * (trust - LEAST_TRUST) - 1;
    options.push({
      start,
      end,
      origin: "clause",
      forms: lattice.formsOf(draft.text),
      score,
      odds: oddsFor(trust) - 1,
      wording: () => wording,
    });
  }
  return options;
}
