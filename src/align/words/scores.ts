// Training and aligning keep their counts in different shapes, and score them by these same formulas.

/** The sparse prior: two keys that were never linked count as linked this often. */
const PRIOR_LINKS = 0.0003;
/** What the same spelling is worth. */
const COGNATE_LINKS = 1;
const STEM_WEIGHT = 0.7;
const LEAST_SCORE = 0.05;
const KEY_SMOOTHING = 0.3;
const UNLINKED_WEIGHT = 0.8;
const PRIOR_UNLINKED = 0.3;

/** What one level's counts say of a cell. `rarity` is the product of both keys' rarities and of all links. */
export function levelScore(links: number, likeness: number, rarity: number): number {
  return (links + COGNATE_LINKS * likeness + PRIOR_LINKS) * rarity;
}

export function cellScore(byLemma: number, byStem: number): number {
  return (1 - STEM_WEIGHT) * byLemma + STEM_WEIGHT * byStem + LEAST_SCORE;
}

export function rarityOf(links: number): number {
  return 1 / (Math.max(0, links) + KEY_SMOOTHING);
}

/** The score of leaving a key unlinked, from how often it was. */
export function unlinkedScore(occurrences: number, links: number): number {
  return (UNLINKED_WEIGHT * (Math.max(0, occurrences - links) + PRIOR_UNLINKED)) / (Math.max(0, links) + 1);
}
