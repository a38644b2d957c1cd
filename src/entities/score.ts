import type { Analyzer } from "./analyzer.ts";
import { splitsWord } from "./matcher.ts";
import type { Origin } from "./recognizer.ts";

/** A text and its translation. */
export type TextPair = readonly [source: string, target: string];

export interface RuleExample {
  readonly text: string;
  /** Null where no rule writes it. */
  readonly translation: string | null;
  /** The unit's target. */
  readonly target: string;
}

export interface RuleScore extends Origin {
  readonly matches: number;
  /** The matches whose translation stands in their unit's target. */
  readonly support: number;
  /** Support over matches; null with no match. */
  readonly precision: number | null;
  readonly example?: RuleExample;
  readonly counterExample?: RuleExample;
}

/** Whether a text has these words whole, whatever their spacing and letter case. */
export function containsWhole(text: string, words: string): boolean {
  const wanted = [...words.toLowerCase().replace(/\s/g, "")];
  const lower = text.toLowerCase();
  const [first] = wanted;
  for (let start = first ? lower.indexOf(first) : -1; start >= 0; start = lower.indexOf(first!, start + 1)) {
    let end = start;
    const isThere = wanted.every((character) => {
      while (/\s/.test(lower[end] ?? "")) end++;
      end += character.length;
      return lower.startsWith(character, end - character.length);
    });
    if (isThere && !splitsWord(lower, start) && !splitsWord(lower, end)) return true;
  }
  return false;
}

/** How each of the source's rules fares on translated units. */
export function scoreRules(source: Analyzer, target: Analyzer, pairs: Iterable<TextPair>): RuleScore[] {
  type Counts = { matches: number; support: number; example?: RuleExample; counterExample?: RuleExample };
  const countsByRule = new Map(source.origins.map((origin): [Origin, Counts] => [origin, { matches: 0, support: 0 }]));
  for (const [text, translated] of pairs) {
    for (const { entity, origin } of source.findings(text)) {
      const counts = countsByRule.get(origin)!;
      const translation = target.write(entity, source) ?? null;
      const isRight = translation !== null && containsWhole(translated, translation);
      const kind = isRight ? "example" : "counterExample";
      counts.matches++;
      if (isRight) counts.support++;
      // The shortest unit is the easiest to read.
      if (translated.length < (counts[kind]?.target.length ?? Number.POSITIVE_INFINITY)) {
        counts[kind] = { text: entity.text, translation, target: translated };
      }
    }
  }
  return [...countsByRule].map(([origin, counts]) => ({
    ...origin,
    ...counts,
    precision: counts.matches > 0 ? counts.support / counts.matches : null,
  }));
}

export function describeScore({ support, matches }: Pick<RuleScore, "support" | "matches">): string {
  if (matches === 0) return "no match in the memory";
  return `support ${support} of ${matches}, precision ${(Math.floor((1000 * support) / matches) / 10).toFixed(1)}%`;
}

const LONGEST_QUOTATION = 160;

export function describeCounterExample({ text, translation, target }: RuleExample): string {
  if (translation === null) return `no rule writes "${text}"`;
  const shown = target.length > LONGEST_QUOTATION ? `${target.slice(0, LONGEST_QUOTATION)}…` : target;
  return `"${text}" gives "${translation}", but the memory has: ${shown}`.replace(/\s+/g, " ");
}
