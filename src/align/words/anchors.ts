import type { Item } from "../../entities/analyzer.ts";
import { plainWords } from "../../model/words.ts";

/** Two items whose values say whether they belong together, whatever the tables say of their keys. */
export interface Anchor {
  readonly source: number;
  readonly target: number;
  /** 1 for the same values, at least a half where one holds all of the other's, 0 for none in common. */
  readonly agreement: number;
}

const SHORTEST_NAME_PART = 4;

const digitRuns = (text: string): string[] => text.match(/\d+/g)?.map((run) => run.replace(/^0+(?=\d)/, "")) ?? [];

/** Empty for an ordinary word or mark. */
function valuesOf(item: Item): string[] {
  if (item.kind !== "entity") return digitRuns(item.text);
  const values = item.fields.filter(({ role }) => role !== "ending").map(({ value }) => value);
  return (values.length > 0 ? values : [item.text]).flatMap(plainWords).map((word) => word.replace(/^0+(?=\d)/, ""));
}

function overlap(a: readonly string[], b: readonly string[]): number {
  const left = [...b];
  for (const value of a) if (left.includes(value)) left.splice(left.indexOf(value), 1);
  const shared = b.length - left.length;
  return (shared / a.length + shared / b.length) / 2;
}

/** Undefined where values say nothing: between words, or a word and an entity that does not hold it. */
function agreementOf(source: Item, ours: string[], target: Item, theirs: string[]): number | undefined {
  if (ours.length > 0 && theirs.length > 0) return overlap(ours, theirs);
  const [word, values] = ours.length > 0 ? [target, ours] : [source, theirs];
  const isPart = word.text.length >= SHORTEST_NAME_PART && values.includes(word.text.toLowerCase());
  return isPart ? (1 + 1 / values.length) / 2 : undefined;
}

export function anchorsOf(sources: readonly Item[], targets: readonly Item[]): Anchor[] {
  const anchors: Anchor[] = [];
  const targetValues = targets.map(valuesOf);
  const everyTarget = [...targets.keys()];
  const valuedTargets = everyTarget.filter((target) => targetValues[target]!.length > 0);
  sources.forEach((item, source) => {
    const values = valuesOf(item);
    for (const target of values.length > 0 ? everyTarget : valuedTargets) {
      const agreement = agreementOf(item, values, targets[target]!, targetValues[target]!);
      if (agreement !== undefined) anchors.push({ source, target, agreement });
    }
  });
  return anchors;
}
