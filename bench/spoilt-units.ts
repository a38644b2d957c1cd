import { createHash } from "node:crypto";

export const SPOILINGS = ["shifted", "cut short", "untranslated"] as const;

export interface Row {
  readonly source: string;
  readonly target: string;
  readonly document: string;
  readonly fault?: (typeof SPOILINGS)[number];
}

const SPOILT_SHARE = 0.05;
/** A cut target keeps this share of its words. */
const [LEAST_KEPT, MOST_KEPT] = [0.3, 0.7];

/** From 0 to 1, and always the same for one name. */
export const chance = (name: string): number => createHash("sha1").update(name).digest().readUInt32BE() / 2 ** 32;

/** Spoils one target in twenty, whatever its length. A shifted target is that of the next line. */
export function spoilt(rows: readonly Row[]): Row[] {
  return rows.map((row, at) => {
    if (chance(`whether ${at}`) >= SPOILT_SHARE) return row;
    const fault = SPOILINGS[Math.floor(chance(`how ${at}`) * SPOILINGS.length)]!;
    const words = row.target.split(" ");
    const kept = Math.round(words.length * (LEAST_KEPT + (MOST_KEPT - LEAST_KEPT) * chance(`where ${at}`)));
    const target = {
      shifted: rows[(at + 1) % rows.length]!.target,
      "cut short": words.slice(0, Math.max(1, kept)).join(" "),
      untranslated: row.source,
    }[fault];
    return target === row.target ? row : { ...row, target, fault };
  });
}
