import type { Message } from "../messages/index.ts";
import { type InlineCode, type Span, spanOf } from "./segment.ts";

export type WarningKind =
  | "repair"
  | "conflict"
  | "gap"
  | "assembled"
  | "machine"
  | "term"
  | "difference"
  | "figure"
  | "in-words"
  | "negation"
  | "modal"
  | "opposite"
  | "party"
  | "omission"
  | "meaning"
  | "form"
  | "stand-in"
  | "code"
  | "review"
  | "reference"
  | "untranslated";

/** Something that a person must look at. A place is absent where it is not known, or is the whole segment. */
export interface Warning extends Message {
  readonly kind: WarningKind;
  readonly source?: Span;
  readonly target?: Span;
}

export function warning(kind: WarningKind, said: Message, source?: Span, target?: Span): Warning {
  const made: Warning & { source?: Span; target?: Span } = {
    kind,
    code: said.code,
    args: said.args,
    message: said.message,
  };
  if (source) made.source = spanOf(source);
  if (target) made.target = spanOf(target);
  return made;
}

/** A change made to the example's target. Its message is the evidence for it. */
export interface Repair extends Message {
  readonly source?: Span;
  readonly target: Span;
  /** What the example had there. */
  readonly was: string;
  /** The same as `message`. */
  readonly evidence: string;
}

export function repairAt(target: Span, was: string, evidence: Message, source?: Span): Repair {
  const { code, args, message } = evidence;
  return source
    ? { source: spanOf(source), target, was, evidence: message, code, args, message }
    : { target, was, evidence: message, code, args, message };
}

export interface Example {
  readonly id: number;
  /** The path of the reference memory that has it, where it is not the user's own. */
  readonly reference?: string;
  readonly source: string;
  readonly target: string;
  readonly score: number;
}

/** What an engine knows of a word that it wrote. */
export interface MachineWord extends Span {
  /** From 0 to 1: how likely the engine found it. */
  readonly confidence?: number;
  /** The ids of the memory's units whose wording it follows, the strongest first. */
  readonly units?: readonly number[];
}

/** Some words of a segment, and the memory's translation of them. */
export interface TranslatedPiece {
  readonly source: string;
  readonly target: string;
}

/** `machine` has words from a neural engine. `tiled` is assembled from parts of several units. */
export const SUGGESTION_KINDS = ["exact", "fuzzy", "repaired", "machine", "tiled", "none"] as const;

export interface Suggestion {
  readonly source: string;
  /** Null where there is nothing to offer. A gap is the source's words in `⟦ ⟧`. */
  readonly target: string | null;
  /** From 0 to 1: how alike the closest example's source is. It says nothing of how sure the target is. */
  readonly score: number;
  readonly kind: (typeof SUGGESTION_KINDS)[number];
  /** Empty only where nothing is known to need a look. */
  readonly warnings: readonly Warning[];
  readonly repairs: readonly Repair[];
  /** The input's codes, at their places in the target. */
  readonly codes: readonly InlineCode[];
  /** The example that the target was made from. */
  readonly example?: Example;
  /** Other close examples, with other targets. */
  readonly alternatives: readonly Example[];
  /** The words that an engine wrote, at their places in the target, where it knows something of them. */
  readonly words?: readonly MachineWord[];
  /** With no target: the parts that the memory knows, which were too few for a draft. */
  readonly pieces?: readonly TranslatedPiece[];
}

/**
 * Whether a draft may be used without a look. `draft/method/certainty.ts` decides that, and gives every other draft a
 * warning.
 */
export const isSure = ({ target, warnings }: { target?: unknown; warnings: readonly unknown[] }): boolean =>
  target !== null && warnings.length === 0;

/** Whether a fault turns round what a sentence lays down. One small word is enough for that. */
export const reversesMeaning = ({ kind }: Pick<Warning, "kind">): boolean =>
  ["negation", "modal", "opposite", "party"].includes(kind);

/** An engine is seldom wrong about these two. Its other doubts are more often about a fair rewording. */
const GRAVE_DOUBTS = ["fault.engine-negation-lost", "fault.engine-parties"];

/** A grave fault changes a text's legal effect. It is shown in red, and put to a person before they confirm. */
export const isGrave = ({ kind, code = "" }: Pick<Warning, "kind"> & { readonly code?: string }): boolean =>
  kind === "figure" || kind === "in-words" || reversesMeaning({ kind }) || GRAVE_DOUBTS.includes(code);

/** Rounded down, so that only an identical source shows 100. */
export const wholePercent = (score: number): number => Math.floor(100 * score + 1e-9);
