// An engine's text while the guards work on it: changed in places, and joined with its neighbours.

import type { Message } from "../../messages/index.ts";
import { overlaps, type Span } from "../../model/segment.ts";
import type { Example, MachineWord, Repair, Warning } from "../../model/suggestion.ts";
import { repairAt } from "../../model/suggestion.ts";
import type { Lattice } from "../phrases/lattice.ts";
import type { EntityWriter } from "./style.ts";

/** A sentence, or a part of one, that the engine translates by itself. */
export interface SourcePart {
  readonly lattice: Lattice;
  /** The closest units. */
  readonly examples: readonly Example[];
  readonly writer: EntityWriter;
}

/** What a draft lacks, as the target writes it. */
export interface LostText {
  readonly source: Span;
  readonly text: string;
}

export interface MachineText {
  readonly text: string;
  readonly words: readonly MachineWord[];
  readonly repairs: readonly Repair[];
  readonly warnings: readonly Warning[];
}

export interface Rewrite extends Span {
  readonly text: string;
  /** The place in the source that calls for it. */
  readonly source?: Span;
  /** With it, the new words are no longer the engine's, and are listed as a repair. */
  readonly evidence?: Message;
  /** Is put on the new words. */
  readonly warning?: Warning;
}

export const plainText = (text: string): MachineText => ({ text, words: [], repairs: [], warnings: [] });

/** Of two rewrites that overlap, the one that was given first stands. */
export function rewritten(draft: MachineText, given: readonly Rewrite[]): MachineText {
  const rewrites = given
    .filter((one, at) => !given.slice(0, at).some((earlier) => overlaps(earlier, one)))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  let [text, done] = ["", 0];
  const placed = rewrites.map((rewrite) => {
    text += draft.text.slice(done, rewrite.start) + rewrite.text;
    done = Math.max(done, rewrite.end);
    return { rewrite, now: { start: text.length - rewrite.text.length, end: text.length } };
  });
  const shifted = (offset: number, edge: keyof Span): number => {
    const last = placed.findLast(
      ({ rewrite }) => rewrite.start < offset || (edge === "start" && rewrite.end <= offset),
    );
    if (!last) return offset;
    return offset >= last.rewrite.end ? last.now.end + offset - last.rewrite.end : last.now[edge];
  };
  const moved = ({ start, end }: Span): Span => ({ start: shifted(start, "start"), end: shifted(end, "end") });
  const isEngines = (word: Span): boolean => !rewrites.some((one) => one.evidence && overlaps(one, word));
  return {
    text: text + draft.text.slice(done),
    words: draft.words
      .filter(isEngines)
      .map((word) => ({ ...word, ...moved(word) }))
      .filter(({ start, end }) => start < end),
    repairs: [
      ...draft.repairs.map((repair) => ({ ...repair, target: moved(repair.target) })),
      ...placed.flatMap(({ rewrite: { start, end, text: words, evidence, source }, now }) => {
        const was = draft.text.slice(start, end);
        return evidence && was !== words ? [repairAt(now, was, evidence, source)] : [];
      }),
    ],
    warnings: [
      ...draft.warnings.map((one) => (one.target ? { ...one, target: moved(one.target) } : one)),
      ...placed.flatMap(({ rewrite, now }) => (rewrite.warning ? [{ ...rewrite.warning, target: now }] : [])),
    ],
  };
}

/** A text with some of its places replaced by their translations. Each translation's source places are its own. */
export function withTranslations(source: string, parts: readonly { span: Span; draft: MachineText }[]): MachineText {
  const by = ({ start, end }: Span, offset: number): Span => ({ start: start + offset, end: end + offset });
  const joined = { text: "", words: [] as MachineWord[], repairs: [] as Repair[], warnings: [] as Warning[] };
  let done = 0;
  for (const { span, draft } of parts) {
    joined.text += source.slice(done, span.start);
    const at = joined.text.length;
    const moved = <T extends Warning | Repair>(one: T): T => ({
      ...one,
      ...(one.source && { source: by(one.source, span.start) }),
      ...(one.target && { target: by(one.target, at) }),
    });
    joined.words.push(...draft.words.map((word) => ({ ...word, ...by(word, at) })));
    joined.repairs.push(...draft.repairs.map(moved));
    joined.warnings.push(...draft.warnings.map(moved));
    joined.text += draft.text;
    done = span.end;
  }
  return { ...joined, text: joined.text + source.slice(done) };
}
