import type { Span } from "../../model/segment.ts";
import type { XmlElement } from "./records.ts";
import { element, escapeXml } from "./write.ts";

/** An attribute without a value is removed. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface Splice extends Span {
  readonly text: string;
}

const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/g;

/** The text of an XML file, which is changed by splices so that every other character stays as it was. */
export class XmlText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  span({ afterStartTag, afterEndTag }: XmlElement): Span {
    return { start: this.text.lastIndexOf("<", afterStartTag - 1), end: afterEndTag };
  }

  contentSpan({ afterStartTag, afterEndTag }: XmlElement): Span {
    const isEmptyTag = afterStartTag === afterEndTag;
    return { start: afterStartTag, end: isEmptyTag ? afterEndTag : this.text.lastIndexOf("<", afterEndTag - 1) };
  }

  whole(node: XmlElement): string {
    return this.spliced(this.span(node), []);
  }

  content(node: XmlElement): string {
    return this.spliced(this.contentSpan(node), []);
  }

  startTag(node: XmlElement, changes: Attributes = {}): string {
    const pending = new Map(Object.entries(changes));
    const written = (name: string): string => {
      const value = pending.get(name);
      pending.delete(name);
      return value === undefined ? "" : ` ${name}="${escapeXml(String(value))}"`;
    };
    return this.text
      .slice(this.span(node).start, node.afterStartTag)
      .replace(ATTRIBUTE, (old, name: string) => (pending.has(name) ? written(name) : old))
      .replace(/\s*\/?>$/, (end) => [...pending.keys()].map(written).join("") + end);
  }

  /** The two tags that enclose content, also for an element that was written as one. */
  tags(node: XmlElement, changes?: Attributes): [string, string] {
    return [this.startTag(node, changes).replace(/\s*\/>$/, ">"), `</${this.#nameOf(node)}>`];
  }

  /** A new element with the namespace prefix of `sibling`. */
  elementLike(sibling: XmlElement, name: string, attributes: Attributes, content: string): string {
    return element(this.#nameOf(sibling).replace(/[^:]*$/, name), attributes, content);
  }

  setAttributes(node: XmlElement, changes: Attributes): Splice {
    return { start: this.span(node).start, end: node.afterStartTag, text: this.startTag(node, changes) };
  }

  setContent(node: XmlElement, content: string, changes?: Attributes): Splice {
    const [open, close] = this.tags(node, changes);
    return { ...this.span(node), text: open + content + close };
  }

  append(node: XmlElement, content: string): Splice {
    if (node.afterStartTag === node.afterEndTag) return this.setContent(node, content);
    const { end } = this.contentSpan(node);
    return { start: end, end, text: content };
  }

  insertAfter(node: XmlElement, elements: readonly string[]): Splice {
    const text = elements.map((one) => this.#indentOf(node) + one).join("");
    return { start: node.afterEndTag, end: node.afterEndTag, text };
  }

  insertBefore(node: XmlElement, xml: string): Splice {
    const { start } = this.span(node);
    return { start, end: start, text: xml + this.#indentOf(node) };
  }

  remove(node: XmlElement): Splice {
    const { start, end } = this.span(node);
    return { start: start - this.#indentOf(node).length, end, text: "" };
  }

  /** A stretch of the text with splices in it, which must not overlap. */
  spliced({ start, end }: Span, splices: readonly Splice[]): string {
    let [result, done] = ["", start];
    for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      if (splice.start < done) throw new RangeError(`two changes overlap at ${splice.start}`);
      result += this.text.slice(done, splice.start) + splice.text;
      done = splice.end;
    }
    return result + this.text.slice(done, end);
  }

  #nameOf(node: XmlElement): string {
    return /[^\s/<>]+/.exec(this.text.slice(this.span(node).start, node.afterStartTag))![0];
  }

  #indentOf(node: XmlElement): string {
    const { start } = this.span(node);
    return /\r?\n[ \t]*$/.exec(this.text.slice(Math.max(0, start - 200), start))?.[0] ?? "";
  }
}
