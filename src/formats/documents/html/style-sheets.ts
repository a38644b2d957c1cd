import { alignmentIn, attributeOf } from "./elements.ts";
import type { HtmlElement, HtmlNode } from "./tree.ts";

const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|<!--|-->/g;
const CLASS_SELECTOR = /^(\w*)(\.[\w-]+)$/;

function* elementsIn(nodes: readonly HtmlNode[]): Generator<HtmlElement> {
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.kind !== "element") continue;
    yield node;
    for (const child of node.children.toReversed()) waiting.push(child);
  }
}

/** The rules that always hold: one inside `@media` or the like is passed over. */
function* rulesIn(sheet: string): Generator<{ selectors: string[]; declarations: string }> {
  const parts = sheet.replace(COMMENT, "").split(/([{}])/);
  let depth = 0;
  for (const [index, part] of parts.entries()) {
    if (part === "}") depth = Math.max(0, depth - 1);
    if (part !== "{" || depth++ > 0) continue;
    yield { selectors: parts[index - 1]!.split(";").at(-1)!.split(","), declarations: parts[index + 1]! };
  }
}

/**
 * Gives elements the alignment that the page's own sheets give their classes. Word processors write their selectors
 * as `.name` or `span.name`, and no other kind is read.
 */
export function alignByClass(page: readonly HtmlNode[]): void {
  const rules = new Map<string, { alignment: string; order: number }>();
  let order = 0;
  for (const { name, children } of elementsIn(page)) {
    if (name !== "style") continue;
    const sheet = children.map((node) => (node.kind === "text" ? node.text : "")).join("");
    for (const { selectors, declarations } of rulesIn(sheet)) {
      const alignment = alignmentIn(declarations);
      for (const selector of selectors) {
        const [, tag, ofClass] = CLASS_SELECTOR.exec(selector.trim()) ?? [];
        if (alignment && ofClass) rules.set(tag!.toLowerCase() + ofClass, { alignment, order: order++ });
      }
    }
  }
  if (rules.size === 0) return;
  for (const element of elementsIn(page)) {
    const classes = attributeOf(element, "class").split(/\s+/);
    const lastFor = (tag: string): string | undefined =>
      classes.flatMap((name) => rules.get(`${tag}.${name}`) ?? []).sort((a, b) => b.order - a.order)[0]?.alignment;
    element.alignment = lastFor(element.name) ?? lastFor("");
  }
}
