import type { Segment } from "../../../model/segment.ts";
import { childNamed, childrenNamed, type XmlElement } from "../xml-records.ts";
import { isDeleted, readSegment } from "./segments.ts";

/** A source and its target, out of a unit that may hold several. */
export interface Pair {
  readonly source: Segment;
  readonly target: Segment;
  /** The state that the file gives, where that says the target is not finished. */
  readonly unfinished?: string;
}

const UNFINISHED_STATE = /^(?:new|initial)$|needs|reject|draft/i;
const FINISHED_IN_TRADOS = /^(?:Translated|Approved)/;
const FINISHED_IN_MEMOQ = /Confirmed|Proofread/;

function unfinishedState(state: string | undefined): string | undefined {
  return state && UNFINISHED_STATE.test(state) ? state : undefined;
}

/** The segments of a `trans-unit` of XLIFF 1, or the whole of it where the two sides are not marked alike. */
export function pairsOfTransUnit(unit: XmlElement): Pair[] {
  const target = childNamed(unit, "target");
  const sourceMarks = segmentMarks(childNamed(unit, "seg-source"));
  const targetMarks = new Map(segmentMarks(target).map((mark) => [mark.attributes.mid, mark]));
  const mids = new Set(sourceMarks.map((mark) => mark.attributes.mid));
  const strayMark = [...targetMarks.keys()].some((mid) => !mids.has(mid));
  if (mids.size === 0 || mids.size < sourceMarks.length || strayMark || (target && hasUnmarkedText(target))) {
    return [wholeTransUnit(unit)];
  }
  const drafts = tradosDrafts(unit);
  const state = stateOfUnit(unit);
  return sourceMarks.map((mark) => ({
    source: readSegment(mark),
    target: readSegment(targetMarks.get(mark.attributes.mid)),
    // Trados writes the space in the id of a split segment, `3 a`, as an escape in its mark.
    unfinished: drafts.get(mark.attributes.mid?.replace("_x0020_", " ")) ?? state,
  }));
}

export function wholeTransUnit(unit: XmlElement): Pair {
  const segmented = readSegment(childNamed(unit, "seg-source"));
  return {
    source: segmented.text.trim() ? segmented : readSegment(childNamed(unit, "source")),
    target: readSegment(childNamed(unit, "target")),
    unfinished: stateOfUnit(unit) ?? [...tradosDrafts(unit).values()][0],
  };
}

/** The segments of a `unit` of XLIFF 2. */
export function pairsOfUnit(unit: XmlElement): Pair[] {
  const originals = childrenNamed(childNamed(unit, "originalData"), "data");
  const data = new Map(originals.map((one) => [one.attributes.id ?? "", readSegment(one).text]));
  return childrenNamed(unit, "segment").map((segment) => ({
    source: readSegment(childNamed(segment, "source"), data),
    target: readSegment(childNamed(segment, "target"), data),
    unfinished: unfinishedState(segment.attributes.state),
  }));
}

function stateOfUnit(unit: XmlElement): string | undefined {
  const memoq = unit.attributes["mq:status"];
  if (memoq && !FINISHED_IN_MEMOQ.test(memoq)) return memoq;
  return unfinishedState(childNamed(unit, "target")?.attributes.state);
}

function tradosDrafts(unit: XmlElement): Map<string | undefined, string> {
  const states = childrenNamed(childNamed(unit, "sdl:seg-defs"), "sdl:seg").map(
    ({ attributes }) => [attributes.id, attributes.conf ?? "not translated"] as const,
  );
  return new Map(states.filter(([, state]) => !FINISHED_IN_TRADOS.test(state)));
}

function segmentMarks(parent: XmlElement | undefined): XmlElement[] {
  return (parent?.children ?? []).flatMap((node) => {
    if (typeof node === "string" || isDeleted(node)) return [];
    return node.attributes.mtype === "seg" ? [node] : segmentMarks(node);
  });
}

function hasUnmarkedText(node: XmlElement | string): boolean {
  if (typeof node === "string") return node.trim() !== "";
  const holdsText = ["target", "g", "mrk"].includes(node.name) && node.attributes.mtype !== "seg" && !isDeleted(node);
  return holdsText && node.children.some(hasUnmarkedText);
}
