import type { Comparison, Step } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Entity } from "../../model/entity.ts";
import { overlaps, type Span, spanOf } from "../../model/segment.ts";
import type { Direction } from "../direction.ts";
import type { Draft } from "../draft.ts";
import type { FigureLinks } from "./figure-links.ts";

/** A footnote mark, or an act's number in brackets at the very end: no part of what the sentence says. */
interface Note extends Span {
  readonly entity: Entity;
  readonly brackets: string;
  readonly isLast: boolean;
}

function noteOf(entity: Entity, { text, items }: Analysis): Note | undefined {
  const [start, end] = [entity.start - 1, entity.end + 1];
  const brackets = text.charAt(start) + text.charAt(end - 1);
  const isLast = /^[\s.,;]*$/.test(text.slice(end));
  // In round brackets, a figure may also repeat a number in words, or number a paragraph.
  const before = items[items.indexOf(entity) - 2];
  const clings = before?.end === start && (before.kind === "word" || before.text === ")");
  const isRoundMark = brackets === "()" && (clings || (isLast && before !== undefined && before.kind !== "entity"));
  const isMark = start > 3 && /^\d{1,3}$/.test(entity.text) && (brackets === "[]" || isRoundMark);
  const isCitation = entity.type === "act" && brackets === "()" && isLast;
  return isMark || isCitation ? { start, end, entity, brackets, isLast } : undefined;
}

/** Whether a remark in brackets stands just before a note. The other side may lack that too. */
const followsRemark = (text: string, { start }: Note): boolean => /\p{L}\)\s+$/u.test(text.slice(0, start));

/**
 * Editions of one text number their footnotes differently, and put a title's number on either line. Where that is
 * all that parts an example's two sides, the draft takes the input's notes. Gives the steps that it settled.
 */
export function mendApparatus(
  draft: Draft,
  comparison: Comparison,
  target: Analysis,
  links: FigureLinks,
  direction: Direction,
): Step[] {
  const { a, b, steps } = comparison;
  const isLinked = (entity: Entity, side: "source" | "target"): boolean =>
    links.chosen.some((link) => overlaps(link[side], entity));
  const missing = steps.flatMap((step) => {
    const [now, was] = [a.items[step.a ?? -1], b.items[step.b ?? -1]];
    if (now?.kind !== "entity" || was?.kind !== "entity" || isLinked(was, "source") || !noteOf(was, b)) return [];
    const note = noteOf(now, a);
    return note ? [{ step, note }] : [];
  });
  const loose = target.entities.filter((entity) => !isLinked(entity, "target"));
  const [only] = missing;
  const written = only && direction.target.analyzer.write(only.note.entity, direction.source.analyzer);
  const evidence = "a footnote mark or citation follows the source, not the example's edition";

  if (only && written && missing.length === 1) {
    const isSmallBracketed = ({ start, end }: Entity): boolean =>
      /^[([]\d{1,3}[)\]]$/.test(draft.original.slice(start - 1, end + 1)) && start > 4;
    const marks = only.note.entity.type === "number" ? loose.filter(isSmallBracketed) : [];
    const source = only.note.entity;
    if (marks.length === 1)
      return draft.change({ ...spanOf(marks[0]!), text: written, source, evidence }) ? [only.step] : [];
    if (marks.length > 0 || !only.note.isLast || loose.some(({ type }) => type === source.type)) return [];
    const at = draft.original.replace(/[\s.,;]{1,3}$/, "").length;
    const [open, close] = only.note.brackets;
    const isAllThatLacks =
      source.type === "number" || !followsRemark(a.text, only.note) || /\)[\s.,;]*$/.test(draft.original);
    return isAllThatLacks && draft.change({ start: at, end: at, text: ` ${open}${written}${close}`, source, evidence })
      ? [only.step]
      : [];
  }
  if (missing.length === 0) {
    for (const note of loose.flatMap((entity) => noteOf(entity, target) ?? [])) {
      if (followsRemark(draft.original, note) && !/\)[\s.,;]*$/.test(b.text)) continue;
      const start = draft.original.slice(0, note.start).trimEnd().length;
      draft.change({ start, end: note.end, text: "", evidence });
    }
  }
  return [];
}
