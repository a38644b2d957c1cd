import { P } from "./tune.ts";

// Training and aligning keep their counts in different shapes, and score them by these same formulas.

/** What one level's counts say of a cell. `rarity` is the product of both keys' rarities and of all links. */
export function levelScore(links: number, likeness: number, rarity: number): number {
  return (links + P.cog * likeness + P.alpha) * rarity;
}

export function cellScore(byLemma: number, byStem: number): number {
  return P.wl * byLemma + P.ws * byStem + P.floor;
}

export function rarityOf(links: number): number {
  return 1 / (Math.max(0, links) + P.a);
}

/** The score of leaving a key unlinked, from how often it was. */
export function unlinkedScore(occurrences: number, links: number): number {
  return (P.nul * (Math.max(0, occurrences - links) + P.nulA * 0.3)) / (Math.max(0, links) + P.nulA);
}
