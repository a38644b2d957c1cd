import type { HtmlElement, HtmlNode } from "./tree.ts";

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** No sentence runs into or out of these. */
export const BLOCKS = setOf(`address article aside base blockquote body button caption center col colgroup dd details
  dialog dir div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr
  html legend li link main menu meta nav noscript ol optgroup option p pre section select summary table tbody td
  textarea tfoot th thead title tr ul`);

const UNTRANSLATED = setOf("script style template svg math iframe noembed noframes xmp plaintext xml del rt rp");

/** These show tags as text, or drop them. */
export const TEXT_ONLY = setOf("title option textarea");
export const PREFORMATTED = setOf("pre textarea");
export const FURNITURE = setOf("head title nav header footer");

const TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    a: "link",
    b: "bold",
    strong: "bold",
    i: "italic",
    em: "italic",
    u: "underline",
    s: "strike",
    strike: "strike",
    sub: "subscript",
    ins: "insertion",
    del: "deletion",
    img: "image",
    code: "code",
  }),
);
const ALIGNMENT = /vertical-align\s*:\s*([^\s;!]+)/gi;
const WORD_LIFT = /mso-text-raise:\s*(?:1\.[5-9]|[2-9])/i;
const NOTE_MARK = /^\s*[[(]?(?:\d{1,4}|[ivx]{1,5}|[*†‡]+)[\])]?\s*$/;

export const attributeOf = ({ attributes }: HtmlElement, name: string): string => attributes.get(name)?.value ?? "";

/** On a whole page, `translate="no"` only keeps a browser from offering its own translation. */
export function isUntranslated(element: HtmlElement): boolean {
  const isPage = element.name === "html" || element.name === "body";
  return UNTRANSLATED.has(element.name) || (!isPage && attributeOf(element, "translate").toLowerCase() === "no");
}

/** The last `vertical-align` among some CSS declarations. */
const alignmentIn = (declarations: string): string | undefined =>
  [...declarations.matchAll(ALIGNMENT)].at(-1)?.[1]?.toLowerCase();

export function isRaised(element: HtmlElement): boolean {
  const style = attributeOf(element, "style");
  return element.name === "sup" || (alignmentIn(style) ?? element.alignment) === "super" || WORD_LIFT.test(style);
}

export function typeOf(element: HtmlElement): string {
  if (isRaised(element)) return "superscript";
  if (element.name === "a" && !element.attributes.has("href")) return "bookmark";
  return TYPES.get(element.name) ?? (element.children.length > 0 ? "format" : "object");
}

/** The one element that is all of another's content, the one inside that, and so on. */
function wrappers(element: HtmlElement): HtmlElement[] {
  const chain = [element];
  for (let inner = element.children; inner.length === 1 && inner[0]!.kind === "element"; inner = inner[0]!.children) {
    chain.push(inner[0]!);
  }
  return chain;
}

const plainText = (nodes: readonly HtmlNode[]): string =>
  nodes.map((node) => (node.kind === "text" ? node.text : "<")).join("");

/** A raised number that links to a place in the page. */
export function isNoteMark(element: HtmlElement): boolean {
  const chain = wrappers(element);
  const isLink = (one: HtmlElement): boolean => attributeOf(one, "href").startsWith("#");
  return chain.some(isRaised) && chain.some(isLink) && NOTE_MARK.test(plainText(chain.at(-1)!.children));
}

/** The digits of an element that does nothing but raise them. */
export function raisedNumberOf(element: HtmlElement): string | undefined {
  const chain = wrappers(element);
  const isPlain = ({ name, attributes }: HtmlElement): boolean =>
    /^(sup|span|font)$/.test(name) && !attributes.has("id");
  return chain.some(isRaised) && chain.every(isPlain)
    ? /^\d+$/.exec(plainText(chain.at(-1)!.children))?.[0]
    : undefined;
}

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
