import type { Message } from "../../messages/index.ts";
import type { Unit } from "../../model/unit.ts";
export const FAULT_KINDS = ["misaligned", "untranslated", "wrong-language", "conflicting"] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Verdict {
  readonly kind: FaultKind;
  readonly reason: Message;
}

/** A unit that should not be trusted as it is. A unit has at most one fault. */
export interface Fault extends Message {
  readonly id: number;
  readonly kind: FaultKind;
  /** The same as `message`. */
  readonly reason: string;
  readonly source: string;
  readonly target: string;
  readonly document?: string;
  /** Set on the side of a conflict that stays when conflicts are removed. */
  readonly kept?: true;
}

export function faultOf({ id, source, target, document }: Unit, { kind, reason }: Verdict): Fault {
  const texts = { source: source.text, target: target.text, ...(document && { document }) };
  return { id, kind, reason: reason.message, ...texts, ...reason };
}
