export const FAULT_KINDS = ["misaligned", "untranslated", "wrong-language", "conflicting"] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Verdict {
  readonly kind: FaultKind;
  readonly reason: string;
}

/** A unit that should not be trusted as it is. A unit has at most one fault. */
export interface Fault extends Verdict {
  readonly id: number;
  readonly source: string;
  readonly target: string;
  readonly document?: string;
  /** Set on the side of a conflict that stays when conflicts are removed. */
  readonly kept?: true;
}
