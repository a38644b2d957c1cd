import type { Item } from "../../entities/analyzer.ts";
import { plainWords } from "../../model/words.ts";
import { cachedByWord } from "../../util/cache.ts";

/** Two items whose values say whether they belong together, whatever the tables say of their keys. */
export interface Anchor {
  readonly source: number;
  readonly target: number;
  /** 1 for the same values, at least a half where one holds all of the other's, 0 for none in common. */
  readonly agreement: number;
}

const SHORTEST_NAME_PART = 4;

const NO_VALUES: readonly string[] = [];
const withoutZeros = (word: string): string => (word.startsWith("0") ? word.replace(/^0+(?=\d)/, "") : word);
const wordsOfValue = cachedByWord((value) => plainWords(value).map(withoutZeros), 10_000);

/** Empty for an ordinary word or mark. */
function valuesOf(item: Item): readonly string[] {
  if (item.kind !== "entity")
    return (item.kind === "number" && item.text.match(/\d+/g)?.map(withoutZeros)) || NO_VALUES;
  const values: string[] = [];
  const fields = item.fields.filter(({ role }) => role !== "ending");
  for (const { value } of fields.length > 0 ? fields : [{ value: item.text }]) values.push(...wordsOfValue(value));
  return values;
}

function overlap(a: readonly string[], b: readonly string[]): number {
  const left = [...b];
  for (const value of a) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  const shared = b.length - left.length;
  return (shared / a.length + shared / b.length) / 2;
}

/** A word that may be a part of a name, as values are written. */
const namePartOf = ({ text }: Item): string => (text.length >= SHORTEST_NAME_PART ? text.toLowerCase() : "");

/** Values say nothing of two words, or of a word and an entity that does not hold it. */
export function anchorsOf(sources: readonly Item[], targets: readonly Item[]): Anchor[] {
  const anchors: Anchor[] = [];
  const [sourceValues, targetValues] = [sources.map(valuesOf), targets.map(valuesOf)];
  const everyTarget = targets.map((_, target) => target);
  const valuedTargets = everyTarget.filter((target) => targetValues[target]!.length > 0);
  let targetParts: string[] | undefined;
  sourceValues.forEach((ours, source) => {
    if (ours.length > 0) targetParts ??= targets.map(namePartOf);
    else if (valuedTargets.length === 0) return;
    const ourPart = namePartOf(sources[source]!);
    for (const target of ours.length > 0 ? everyTarget : valuedTargets) {
      const theirs = targetValues[target]!;
      const values = ours.length > 0 ? ours : theirs;
      if (ours.length > 0 && theirs.length > 0) anchors.push({ source, target, agreement: overlap(ours, theirs) });
      else if (values.includes(ours.length > 0 ? targetParts![target]! : ourPart)) {
        anchors.push({ source, target, agreement: (1 + 1 / values.length) / 2 });
      }
    }
  });
  return anchors;
}
