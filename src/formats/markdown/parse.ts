import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { frontmatterFromMarkdown } from "mdast-util-frontmatter";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { frontmatter } from "micromark-extension-frontmatter";
import { gfm } from "micromark-extension-gfm";
import { message } from "../../messages/index.ts";
import { type FileError, fileError } from "../../model/problem.ts";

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
  const refusal = (line: number): FileError =>
    fileError(file, message("file.too-deep", { limit: MAX_DEPTH }), message("place.line", { number: line }));
  // The parser's time grows with the square of the depth, so plain cases are refused before it starts.
  const line = firstLineDeeperThan(MAX_DEPTH, source);
  if (line) throw refusal(line);
  const root = parseMarkdown(source);
  let level: Nodes[] = [root];
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    level = level.flatMap((node): Nodes[] => ("children" in node ? node.children : []));
  }
  if (level[0]) throw refusal(level[0].position!.start.line);
  return root;
}

const CONTAINER = /[ \t]*(>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])|\[\^[^\s\]]{1,99}\]:)/y;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const RULE = /^[-*_ \t]*$/;
const INLINE_MARK = /\\.|\*+|_+|~+|[[\]]/g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** The first line whose quotations, lists, emphasis or brackets nest past a limit, found in one pass without parsing. */
export function firstLineDeeperThan(limit: number, source: string): number | undefined {
  let fence: string | undefined;
  let itemColumns: number[] = [];
  let inline = new InlineDepth();
  for (const [index, line] of source.split(/\r\n?|\n/).entries()) {
    const marker = FENCE.exec(line)?.[1];
    if (fence || marker) {
      fence = fence && marker?.startsWith(fence) ? undefined : (fence ?? marker);
      continue;
    }
    if (RULE.test(line)) {
      inline = new InlineDepth();
      continue;
    }
    const indent = /^[ \t]*/.exec(line)![0].replaceAll("\t", "    ").length;
    itemColumns = itemColumns.filter((column) => column + 2 <= indent);
    let depth = itemColumns.length;
    let textStart = 0;
    for (CONTAINER.lastIndex = 0; depth <= limit && CONTAINER.test(line); depth++) textStart = CONTAINER.lastIndex;
    if (textStart > 0) itemColumns.push(indent);
    if (depth > limit || inline.read(line.slice(textStart)) > limit) return index + 1;
  }
  return undefined;
}

/** Only marks that close count, so a blank of many underscores is no nesting. */
class InlineDepth {
  readonly #open: { readonly mark: string; length: number; inner: number }[] = [];
  readonly #counts = new Map<string, number>();
  #deepest = 0;

  /** The deepest nesting so far in the paragraph. */
  read(line: string): number {
    for (const { 0: run, index } of line.matchAll(INLINE_MARK)) {
      const mark = run[0] === "]" ? "[" : run[0]!;
      const [before, after] = [line[index - 1] ?? " ", line[index + run.length] ?? " "];
      if (mark === "\\" || (mark === "_" && WORD_CHARACTER.test(before) && WORD_CHARACTER.test(after))) continue;
      const closes =
        mark === "[" ? run === "]" : /\S/.test(before) && (WORD_CHARACTER.test(before) || !WORD_CHARACTER.test(after));
      if (closes && this.#counts.get(mark)) this.#close(mark, run.length);
      else if (run === "[" || (mark !== "[" && /\S/.test(after) && !(mark === "_" && closes))) {
        this.#open.push({ mark, length: run.length, inner: 0 });
        this.#counts.set(mark, (this.#counts.get(mark) ?? 0) + 1);
      }
    }
    return this.#deepest;
  }

  #close(mark: string, length: number): void {
    let depth = 0;
    for (let left = length; left > 0 && this.#counts.get(mark); ) {
      const opener = this.#open.at(-1)!;
      const used = opener.mark === mark ? Math.min(left, opener.length) : 0;
      depth = Math.max(depth, opener.inner) + Math.ceil(used / 2);
      left -= used;
      opener.length -= used;
      if (used > 0 && opener.length > 0) continue;
      this.#open.pop();
      this.#counts.set(opener.mark, this.#counts.get(opener.mark)! - 1);
    }
    const outer = this.#open.at(-1);
    if (outer) outer.inner = Math.max(outer.inner, depth);
    this.#deepest = Math.max(this.#deepest, depth);
  }
}
