import type { Analysis } from "../../entities/analyzer.ts";
import { textAt } from "../../model/segment.ts";

/** What can be told of a text in any language. */
export interface Shape {
  /** Letters and digits. */
  readonly length: number;
  readonly words: number;
  /** Runs of digits; a month or a number in words counts as its value. */
  readonly figures: readonly string[];
  readonly ending: (typeof Ending)[keyof typeof Ending];
}

export const Ending = { none: 0, comma: 1, semicolon: 2, stop: 3 } as const;

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function endingOf(text: string): Shape["ending"] {
  const last = /([^\s"'`\p{Pi}\p{Pf}])[\s"'`\p{Pi}\p{Pf}]*$/u.exec(text.slice(-20))?.[1] ?? "";
  if (/[,，、،]/.test(last)) return Ending.comma;
  if (/[;；]/.test(last)) return Ending.semicolon;
  return /\p{Terminal_Punctuation}/u.test(last) ? Ending.stop : Ending.none;
}

export function shapeOf({ text, entities }: Analysis): Shape {
  const figures = entities
    .flatMap(({ fields }) => fields)
    .flatMap((field) => {
      const written = ["words", "month"].includes(field.role) ? field.value : textAt(text, field);
      return written.match(/\d+/g)?.map((run) => run.replace(/^0+(?=\d)/, "")) ?? [];
    });
  return { length: countOf(text, /[\p{L}\p{N}]/gu), words: countOf(text, /\p{L}+/gu), figures, ending: endingOf(text) };
}
