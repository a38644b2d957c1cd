import { Parser } from "htmlparser2";
import { elementCounter } from "../../io/files.ts";
import { placeAt } from "../../io/text.ts";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import type { Span } from "../../model/segment.ts";

// Browsers stop at about the same depth.
const MAX_HTML_DEPTH = 500;

const ATTRIBUTE = /[^=]+=\s*(?:"[^"]*"|'[^']*'|[^\s>]*)/y;

/** The span is that of the name and the value together. */
export interface Attribute extends Span {
  readonly value: string;
}

export interface HtmlElement {
  readonly kind: "element";
  readonly name: string;
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly children: HtmlNode[];
  readonly start: number;
  /** Where the start tag ends and the end tag starts. An end tag that the file leaves out is empty. */
  readonly contentStart: number;
  contentEnd: number;
  end: number;
  /** The `vertical-align` that a style sheet gives it. */
  alignment?: string;
}

/** `other` is a comment, a declaration, or an end tag that closes nothing. */
export type HtmlNode =
  HtmlElement | (Span & ({ readonly kind: "text"; readonly text: string } | { readonly kind: "other" }));

/** A tree whose nodes cover the source with no gap, so that what is not edited can be copied. */
export function parseHtml(source: string, file: string): HtmlNode[] {
  const top: HtmlNode[] = [];
  const open: HtmlElement[] = [];
  const countElement = elementCounter(file);
  let attributes = new Map<string, Attribute>();
  let covered = 0;

  function add(node: HtmlNode): void {
    coverTo(node.start);
    (open.at(-1)?.children ?? top).push(node);
    covered = node.end;
  }
  function coverTo(end: number): void {
    if (end > covered) (open.at(-1)?.children ?? top).push({ kind: "other", start: covered, end });
    covered = Math.max(covered, end);
  }
  const tagStart = (): number => Math.max(covered, source.indexOf("<", Math.max(covered, parser.startIndex)));
  const tagEnd = (): number => source.indexOf(">", parser.endIndex) + 1 || source.length;

  const parser: Parser = new Parser(
    {
      onopentagname() {
        attributes = new Map();
      },
      onattribute(name, value) {
        ATTRIBUTE.lastIndex = parser.startIndex;
        if (value && !attributes.has(name) && ATTRIBUTE.test(source)) {
          attributes.set(name, { value, start: parser.startIndex, end: ATTRIBUTE.lastIndex });
        }
      },
      onopentag(name) {
        countElement();
        const [start, end] = [tagStart(), tagEnd()];
        if (open.length >= MAX_HTML_DEPTH) {
          const place = placeAt(source, start);
          throw fileError(file, message("html.too-deep", { limit: MAX_HTML_DEPTH }), place);
        }
        const element: HtmlElement = {
          kind: "element",
          name,
          attributes,
          children: [],
          start,
          contentStart: end,
          contentEnd: end,
          end,
        };
        add(element);
        open.push(element);
      },
      onclosetag(name, isImplied) {
        const element = open.at(-1);
        // A tag that the end of the file cuts off was never opened.
        if (element?.name !== name) return;
        const hasTag = !isImplied && tagEnd() > covered;
        if (hasTag) coverTo(tagStart());
        element.contentEnd = covered;
        element.end = covered = hasTag ? tagEnd() : covered;
        open.pop();
      },
      ontext(text) {
        const end = parser.endIndex + 1;
        const isLiteral = source.startsWith(text, end - text.length);
        const start = isLiteral ? end - text.length : source.lastIndexOf("&", end - 1);
        add({ kind: "text", text, start: Math.max(covered, start), end });
      },
    },
    { recognizeSelfClosing: /^\s*<\?xml/.test(source) },
  );
  parser.end(source);
  coverTo(source.length);
  return top;
}
