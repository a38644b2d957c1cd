import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfm } from "micromark-extension-gfm";
import { FileError } from "../../../model/problem.ts";
import { firstLineDeeperThan } from "./depth.ts";

const MAX_DEPTH = 100;

// A bare address stays text: it is a part of its sentence, to be compared and repaired like any other.
const NO_BARE_LINKS = { disable: { null: ["protocolAutolink", "wwwAutolink", "emailAutolink"] } };

const OPTIONS = {
  extensions: [gfm(), frontmatter(["yaml", "toml"]), NO_BARE_LINKS],
  mdastExtensions: [
    gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
    frontmatterFromMarkdown(["yaml", "toml"]),
  ],
};

export function parseMarkdown(source: string): Root {
  return fromMarkdown(source, OPTIONS);
}

/** Parses a whole file, and refuses one too deep for the recursion that reads it. */
export function parseWithinDepth(source: string, file: string): Root {
  const refusal = (line: number | undefined): FileError =>
    new FileError({
      file,
      place: `line ${line}`,
      message: `the text nests deeper than the limit of ${MAX_DEPTH} levels`,
    });
  // The parser's time grows with the square of the depth, so plain cases are refused before it starts.
  const line = firstLineDeeperThan(MAX_DEPTH, source);
  if (line) throw refusal(line);
  const root = parseMarkdown(source);
  let level: Nodes[] = [root];
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    level = level.flatMap((node): Nodes[] => ("children" in node ? node.children : []));
  }
  if (level[0]) throw refusal(level[0].position?.start.line);
  return root;
}
