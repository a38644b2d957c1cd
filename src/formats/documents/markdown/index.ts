import type { Block, Document } from "../../../model/document.ts";
import { decodeText } from "../../io/text.ts";
import { publicCode } from "../code-order.ts";
import { editsByBlock } from "../edits.ts";
import { parseMarkdown } from "./parse.ts";
import { passagesIn } from "./read.ts";
import { writePassage } from "./write.ts";

export function readMarkdown(bytes: Uint8Array, file: string): Document {
  const source = decodeText(bytes, file);
  const passages = passagesIn(parseMarkdown(source), source);
  const blocks = passages.map(({ text, codes }): Block => ({ text, codes: codes.map(publicCode), role: "body" }));
  return {
    blocks,
    render(edits) {
      const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
      let output = "";
      let copied = 0;
      for (const [index, group] of editsByBlock(blocks, edits)) {
        const passage = passages[index]!;
        const before = source.slice(copied, passage.start);
        // Further lines stay inside the same quotations and list items.
        const margin = before.slice(before.lastIndexOf(lineEnd.at(-1)!) + 1).replace(/[^>\t]/g, " ");
        output += before + writePassage(passage, group).join(lineEnd + margin);
        copied = passage.end;
      }
      return new TextEncoder().encode(output + source.slice(copied));
    },
  };
}
