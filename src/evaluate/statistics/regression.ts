interface Observation<Name extends string> {
  readonly features: Readonly<Record<Name, number>>;
  readonly outcome: number;
}

/** Rows that are compared only with each other. */
interface Group<Name extends string> {
  readonly rows: readonly Observation<Name>[];
  readonly weight: number;
}

interface FitOptions<Name extends string> {
  /** Where a weight stays if nothing speaks of it. The default is 0. */
  readonly start?: Readonly<Record<Name, number>>;
  readonly nonNegative?: boolean;
}

/** The pull towards 0, as a share of a feature's own spread. It steadies features that say nearly the same. */
const RIDGE = 0.01;
const MOST_ROUNDS = 20_000;
const TOLERANCE = 1e-9;
const DIGITS = 4;

/** The sums of products of each feature with every feature and, last, with the outcome; all less their group's mean. */
function momentsOf<Name extends string>(names: readonly Name[], groups: readonly Group<Name>[]): number[][] {
  const moments = names.map(() => Array<number>(names.length + 1).fill(0));
  for (const { rows, weight } of groups) {
    const table = rows.map(({ features, outcome }) => [...names.map((name) => features[name]), outcome]);
    const means = table[0]?.map((_, j) => table.reduce((sum, row) => sum + row[j]!, 0) / table.length) ?? [];
    for (const row of table) {
      for (const [i, sums] of moments.entries()) {
        for (let j = 0; j < sums.length; j++) sums[j]! += weight * (row[i]! - means[i]!) * (row[j]! - means[j]!);
      }
    }
  }
  return moments;
}

/** Ridge regression with an intercept for each group, by coordinate descent, which also keeps to a bound. */
export function fit<Name extends string>(
  names: readonly Name[],
  groups: readonly Group<Name>[],
  { start, nonNegative = false }: FitOptions<Name> = {},
): Record<Name, number> {
  const moments = momentsOf(names, groups);
  const weights: number[] = names.map((name) => start?.[name] ?? 0);
  for (let round = 0, moved = 1; round < MOST_ROUNDS && moved > TOLERANCE; round++) {
    moved = 0;
    for (const [i, sums] of moments.entries()) {
      if (sums[i]! < TOLERANCE) continue;
      const explained = weights.reduce((sum, weight, j) => (j === i ? sum : sum + weight * sums[j]!), 0);
      const best = (sums.at(-1)! - explained) / (sums[i]! * (1 + RIDGE));
      const next = nonNegative ? Math.max(0, best) : best;
      moved = Math.max(moved, Math.abs(next - weights[i]!));
      weights[i] = next;
    }
  }
  const rounded = names.map((name, i) => [name, Number(weights[i]!.toFixed(DIGITS)) || 0]);
  return Object.fromEntries(rounded);
}
