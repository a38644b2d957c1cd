import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_MARKDOWN_BYTES, readMarkdown } from "../../../src/formats/markdown/index.ts";
import { firstLineDeeperThan } from "../../../src/formats/markdown/parse.ts";
import { anyEdit, replace, shown, textAfter } from "./support.ts";

const open = (source) => readMarkdown(Buffer.from(source), "a.md");
function draft(source, old, written, marks) {
  const document = open(source);
  return Buffer.from(document.render([replace(document, old, written, marks)], "en")).toString();
}

const CONTRACT = `---
title: Umowa
---
# Umowa *najmu*

**Najemca** płaci [czynsz](http://example.com) na \`PL61\` co<sup>a</sup> miesiąc.[^1]

- Raz &amp; dwa
  > Cytat

| Cena | Termin<br>dni |
|---|---|
| 5 \\| 6 | www.example.com |

\`\`\`
kod
\`\`\`

[^1]: Ze zmianami.
`;

test("paragraphs, headings, items and cells are blocks; code and front matter are not", () => {
  expect(open(CONTRACT).blocks.map(shown)).toEqual([
    "Umowa {italic}najmu{/italic}",
    "{bold}Najemca{/bold} płaci {link}czynsz{/link} na {code/} co{html/}a{html/} miesiąc.{footnote/}",
    "Raz & dwa",
    "Cytat",
    "Cena",
    "Termin\ndni",
    "5 | 6",
    "www.example.com",
    "Ze zmianami.",
  ]);
});

test("only the edited block changes", () => {
  expect(Buffer.from(open(CONTRACT).render([], "en")).toString()).toBe(CONTRACT);
  expect(draft(CONTRACT, "Cena", "A | B")).toBe(CONTRACT.replace("Cena", "A \\| B"));
});

test.each([
  ["codes change places", "a **b** c [d](u) e", "a b c d e", "{link}D{/link} {bold}B{/bold}", "[D](u) **B**"],
  ["a short link keeps its address", "[umowa]\n\n[umowa]: u", "umowa", "contract", "[contract][umowa]\n\n[umowa]: u"],
  ["lines stay in their quotation", "> - a\r\n>   b\r\n", "a", "x\ny", "> - x\r\n>   y\r\n>   b\r\n"],
  ["a hard break stays hard", "a\\\nb", "a\nb", "x\ny", "x\\\ny"],
  ["emphasis that asterisks cannot hold", "a **b** c", "a b c", "x{bold} y{/bold}z", "x<strong> y</strong>z"],
  ["a number starts no list", "a", "a", "1. Pay", "1\\. Pay"],
  ["an address is not escaped", "a", "a", "https://example.com/a_b?c=1&d=2", "https://example.com/a_b?c=1&d=2"],
  ["a heading stays one line", "# a", "a", "x\ny #", "# x<br>y \\#"],
])("%s", (_, source, old, written, expected) => {
  expect(draft(source, old, written)).toBe(expected);
});

test("marks become brackets", () => {
  expect(draft("*a* b", "b", "pay now", [{ start: 4, end: 7, message: "" }])).toBe("*a* pay ⟪now⟫");
});

test.each([
  "Start **bold *both* end** and [link](u) or `code` and `more` ~~gone~~ stop",
  "- Start *one*\n  next [two](u) stop",
  "## Start *one* ![alt](u) stop",
  "| Start **one** and [two](u) stop |\n|---|",
])("any new text stays text in %j, wherever its codes stand", (source) => {
  const document = open(source);
  const unit = fc.constantFrom(..."*_`[]()<>!#|~\\&;:=+-. \nab1", "&amp;", "1. ", "<b>");
  const squeezed = (text) => text.replace(/\s+/g, "");
  fc.assert(
    fc.property(anyEdit(document, 0, fc.string({ unit })), (edit) => {
      const { blocks } = open(document.render([edit], "en"));
      expect(blocks.map(({ text }) => squeezed(text))).toEqual([squeezed(textAfter(document, edit))].filter(Boolean));
    }),
    { numRuns: 300 },
  );
});

test("a file past the limit of size or nesting is refused", () => {
  expect(() => open("a".repeat(MAX_MARKDOWN_BYTES + 1))).toThrow("a.md: the file is over Markdown's limit of 2 MB");
  expect(() => open(`a\n\n${">".repeat(5000)} b`)).toThrow("a.md, line 3: the text nests deeper");
});

test.each([
  ["quotations and lists", `${"> - ".repeat(50_000)}a`],
  ["indented lists", Array.from({ length: 150 }, (_, level) => `${"  ".repeat(level)}- a`).join("\n")],
  ["emphasis", `${"*a ".repeat(50_000)}b${"* c".repeat(50_000)}`],
  ["one long emphasis", `${"*".repeat(50_000)}a${"*".repeat(50_000)}`],
  ["images", `${"![".repeat(50_000)}a${"](u)".repeat(50_000)}`],
])("deep %s are found without parsing", (_, source) => {
  expect(firstLineDeeperThan(100, source)).toBeGreaterThan(0);
});

test("blanks, rules, code and long rows of marks are not taken for nesting", () => {
  const blank = "_".repeat(300);
  const lines = [
    `Name: ${blank} Date:${blank}`,
    "- ".repeat(300),
    "```",
    ">".repeat(300),
    "```",
    "*a* [b] ".repeat(300),
    "- a\n".repeat(300),
  ];
  expect(firstLineDeeperThan(100, lines.join("\n"))).toBeUndefined();
});

test("raised digits are written back between their tags", () => {
  expect(draft("art. 22<sup>1</sup> x", "art. 22¹", "Art. 23²")).toBe("Art. 23<sup>2</sup> x");
  expect(draft("22<sup>1a</sup> x", "x", "y")).toBe("22<sup>1a</sup> y");
  expect(open("22<sup>1a</sup> 3").blocks[0].text).toBe("22¹a 3");
});
