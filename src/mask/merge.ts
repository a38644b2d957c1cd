import type { Variant, WorklistItem } from "../model/worklist.ts";

export interface MaskedText {
  readonly text: string;
  /** The same for texts that differ only in their stand-ins. */
  readonly skeleton: string;
  readonly standIns: readonly string[];
}

export interface MaskedVariant extends MaskedText, Variant {}

export interface MaskedItem extends Omit<WorklistItem, "source" | "variants" | "standIns" | "words"> {
  readonly source: MaskedText;
  readonly variants: readonly MaskedVariant[];
}

/** Items that differ only in their stand-ins become the first of them, and so do variants. */
export function mergeEqual(items: readonly MaskedItem[]): MaskedItem[] {
  return groupsOf(items, ({ source }) => source.skeleton).map((group) => {
    const first = group[0]!;
    // The others' variants are left out: their stand-ins were dealt for another item.
    const variants = groupsOf(first.variants, ({ skeleton }) => skeleton).map((same) => ({
      ...same[0]!,
      documents: Math.min(first.documents, sum(same.map(({ documents }) => documents))),
      occurrences: sum(same.map(({ occurrences }) => occurrences)),
    }));
    const likeSource = variants.find(({ skeleton }) => skeleton === first.source.skeleton);
    const ofItems = sum(group.map(({ occurrences }) => occurrences));
    return {
      ...first,
      // Equal items serve much the same documents, and may be each other's variants: a sum would count twice.
      documents: Math.max(...group.map(({ documents }) => documents)),
      occurrences: Math.max(ofItems, first.occurrences + (likeSource?.occurrences ?? 0)),
      variants: variants
        .filter((variant) => variant !== likeSource)
        .sort((a, b) => b.documents - a.documents || b.occurrences - a.occurrences),
    };
  });
}

function groupsOf<T>(members: readonly T[], keyOf: (member: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const member of members) groups.set(keyOf(member), [...(groups.get(keyOf(member)) ?? []), member]);
  return [...groups.values()];
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
