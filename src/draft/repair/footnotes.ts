import type { WordLink } from "../../align/words/index.ts";
import type { Direction } from "../../checks/direction.ts";
import { type Comparison, itemAt, type Step } from "../../compare/compare.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import { message } from "../../messages/index.ts";
import type { Entity } from "../../model/entity.ts";
import { overlaps, type Span, spanOf } from "../../model/segment.ts";
import { warning } from "../../model/suggestion.ts";
import type { DraftEditor } from "../edit/editor.ts";
import type { FigureLinks } from "../entities/figure-links.ts";

/** A footnote mark, or an act's number in brackets at the very end: no part of what the sentence says. */
interface Footnote extends Span {
  readonly entity: Entity;
  readonly brackets: string;
  readonly isLast: boolean;
}

/** A note of the input, whose counterpart in the example has no translation. */
interface Missing {
  readonly step: Step;
  readonly note: Footnote;
}

export interface AnalysedExample {
  readonly comparison: Comparison;
  readonly target: Analysis;
  readonly figures: FigureLinks;
  readonly links: () => readonly WordLink[];
}

const EVIDENCE = message("evidence.footnote");
const SURE_LINK = 0.8;

const bracketsOf = ({ start, end }: Span, text: string): string => text.charAt(start - 1) + text.charAt(end);
const isSmallFigure = ({ start, text }: Entity): boolean => start > 4 && /^\d{1,3}$/.test(text);
const remarksIn = (text: string): number => text.match(/\([^()\d]{3,}\)(?!\s*(?:\p{L}{2}\.?\s*)?\d)/gu)?.length ?? 0;

function noteOf(entity: Entity, { text, items }: Analysis): Footnote | undefined {
  const [start, end] = [entity.start - 1, entity.end + 1];
  const brackets = bracketsOf(entity, text);
  const isLast = /^[\s.,;]*$/.test(text.slice(end));
  // In round brackets, a figure may also repeat a number in words, or number a paragraph.
  const before = items[items.indexOf(entity) - 2];
  const attaches = before?.end === start && (before.kind === "word" || before.text === ")");
  const followsAct = before?.kind === "entity" && before.type === "act";
  const isRoundMark = brackets === "()" && (attaches || followsAct || (isLast && before?.kind !== "entity"));
  const isMark = isSmallFigure(entity) && (brackets === "[]" || isRoundMark);
  const isCitation = entity.type === "act" && brackets === "()" && isLast;
  return isMark || isCitation ? { start, end, entity, brackets, isLast } : undefined;
}

/** At the end if it stood there; else after the translation of the word that it follows, which is only a guess. */
function placeFor({ step, note }: Missing, { comparison, target, links }: AnalysedExample): number | undefined {
  if (note.isLast) return target.text.replace(/[\s.,;]{1,3}$/, "").length;
  const before = comparison.b.items.findLastIndex((item, at) => at < step.b! && item.kind !== "punctuation");
  const link = links().findLast(({ source, probability }) => source === before && probability >= SURE_LINK);
  return link && target.items[link.target + Number(target.items[link.target + 1]?.text === ")")]!.end;
}

/**
 * Editions of one text number their footnotes differently, and put a title's number on either line. Where that is
 * all that parts an example's two sides, the draft takes the input's notes. Gives the steps that it settled.
 */
export function repairFootnotes(draft: DraftEditor, example: AnalysedExample, direction: Direction): Step[] {
  const {
    comparison: { a, b, steps },
    target,
    figures,
  } = example;
  const isLinked = (entity: Entity, side: "source" | "target"): boolean =>
    figures.chosen.some((link) => overlaps(link[side], entity));
  const missing = steps.flatMap((step): Missing[] => {
    const [now, was] = [itemAt(a, step.a), itemAt(b, step.b)];
    if (now?.kind !== "entity" || was?.kind !== "entity" || isLinked(was, "source") || !noteOf(was, b)) return [];
    const note = noteOf(now, a);
    return note ? [{ step, note }] : [];
  });
  const loose = target.entities.filter((entity) => !isLinked(entity, "target"));
  // A side that has one more remark in brackets than the other differs in more than its notes.
  const mayMove = ({ type }: Entity): boolean => type === "number" || remarksIn(b.text) === remarksIn(target.text);

  if (missing.length === 0) {
    for (const note of loose.flatMap((entity) => (mayMove(entity) && noteOf(entity, target)) || [])) {
      draft.change({
        start: target.text.slice(0, note.start).trimEnd().length,
        end: note.end,
        text: "",
        evidence: EVIDENCE,
      });
    }
  }
  const settled = missing.filter((one) => {
    const { entity: source, brackets } = one.note;
    const text = direction.target.write(source, direction.source);
    const [rival, ...others] = loose.filter(({ type, fields }) => type === source.type && fields[0]?.role !== "words");
    if (text === undefined || !mayMove(source)) return false;
    if (rival) {
      const isRenumbered =
        missing.length === 1 &&
        others.length === 0 &&
        isSmallFigure(rival) &&
        ["()", "[]"].includes(bracketsOf(rival, target.text));
      return isRenumbered && draft.change({ ...spanOf(rival), text, source, evidence: EVIDENCE });
    }
    const at = placeFor(one, example);
    if (at !== undefined && (!one.note.isLast || /[([]\*+[)\]]/.test(target.text))) {
      draft.warn(warning("figure", message("repair.footnote-place", { text }), source, { start: at, end: at }));
    }
    return (
      at !== undefined &&
      draft.change({ start: at, end: at, text: ` ${brackets[0]}${text}${brackets[1]}`, source, evidence: EVIDENCE })
    );
  });
  return settled.map(({ step }) => step);
}
