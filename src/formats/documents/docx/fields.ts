import type { Element } from "@xmldom/xmldom";
import { attribute, wordName } from "./xml.ts";

export interface Field {
  instruction: string;
  inResult: boolean;
}

/**
 * The complex fields open at a place in the text. Each runs `begin`, instruction, `separate`, result, `end`, across
 * any number of runs and paragraphs; only the result is text.
 */
export class OpenFields {
  readonly #open: Field[] = [];
  #instructions = 0;
  #tablesOfContents = 0;

  get inInstruction(): boolean {
    return this.#instructions > 0;
  }

  get inTableOfContents(): boolean {
    return this.#tablesOfContents > 0;
  }

  /** Takes a run's next child; for a field character, tells which one it is and of which field. */
  advance(child: Element): { type: string; field: Field } | undefined {
    const field = this.#open.at(-1);
    if (wordName(child) === "instrText" && field && !field.inResult) field.instruction += child.textContent;
    const type = wordName(child) === "fldChar" ? attribute(child, "fldCharType") : undefined;
    if (type === "begin") {
      this.#open.push({ instruction: "", inResult: false });
      this.#instructions++;
      return { type, field: this.#open.at(-1)! };
    }
    if (!field || !type || (type !== "end" && field.inResult)) return undefined;
    const listsContents = Number(/^\s*TOC\b/i.test(field.instruction));
    if (field.inResult) this.#tablesOfContents -= listsContents;
    else this.#instructions--;
    if (type === "end") this.#open.pop();
    else {
      field.inResult = true;
      this.#tablesOfContents += listsContents;
    }
    return { type, field };
  }
}
