// What the editor marks in a machine draft: the words that follow a unit, and those that the engine was unsure of.
import type { Language } from "../../language/language.ts";
import { type Span, textAt } from "../../model/segment.ts";
import type { MachineWord } from "../../model/suggestion.ts";
import { plainWords } from "../../model/words.ts";
import type { Draft } from "./types.ts";

/** A word that the engine found less likely than this is marked. Chosen by reading drafts. */
const DOUBTFUL = 0.3;

/** Neighbours with only spaces between them as one span, without the punctuation at its ends. */
function runsOf(text: string, words: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of words) {
    const last = runs.at(-1);
    const earlier = last && text.slice(last.end, start).trim() === "" ? runs.pop() : undefined;
    runs.push({ start: earlier?.start ?? start, end });
  }
  return runs.flatMap((run) => {
    const core = /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}])?/su.exec(textAt(text, run));
    return core ? { start: run.start + core.index, end: run.start + core.index + core[0].length } : [];
  });
}

/** The units are as few as will explain the words (greedy set cover). A function word alone says nothing. */
export function machineMarks(
  text: string,
  words: readonly MachineWord[],
  language: Pick<Language, "isStopWord">,
): Pick<Draft, "borrowed" | "doubtful"> {
  const hasContent = (span: Span): boolean => plainWords(textAt(text, span)).some((word) => !language.isStopWord(word));
  const borrowed: (Span & { unit: number })[] = [];
  for (let left = words.filter(({ units }) => units?.length); left.length > 0; ) {
    const covers = [...new Set(left.flatMap(({ units }) => units!))].map((unit) => ({
      unit,
      own: left.filter(({ units }) => units!.includes(unit)),
    }));
    const { unit, own } = covers.reduce((best, one) => (one.own.length > best.own.length ? one : best));
    for (const run of runsOf(text, own).filter(hasContent)) borrowed.push({ ...run, unit });
    left = left.filter((word) => !own.includes(word));
  }
  const unlikely = words.filter(({ confidence = 1 }) => confidence < DOUBTFUL);
  return { borrowed, doubtful: runsOf(text, unlikely).filter(hasContent) };
}
