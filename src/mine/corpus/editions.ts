/** A version is a new edition if it has this many sentences that no earlier version has. */
const REVISED_SENTENCES = 3;

/** The sentences that stand in two editions of a document. Copies and slight changes make no edition. */
export function survivorsOfRevision(versions: readonly ReadonlySet<number>[]): Set<number> {
  const survivors = new Set<number>();
  if (versions.length < 2) return survivors;
  const seen = new Set<number>();
  // The longest first, so that a version that only adds text is no new edition of a shorter one.
  for (const version of versions.toSorted((a, b) => b.size - a.size)) {
    const kept = [...version].filter((sentence) => seen.has(sentence));
    if (version.size - kept.length >= REVISED_SENTENCES) for (const sentence of kept) survivors.add(sentence);
    for (const sentence of version) seen.add(sentence);
  }
  return survivors;
}
