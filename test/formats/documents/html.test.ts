import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { MAX_HTML_BYTES, readHtml } from "../../../src/formats/html/index.ts";
import { anyEdit, replace, shown, textAfter } from "./support.ts";

const open = (source) => readHtml(Buffer.from(source), "a.html");
const read = (source) => open(source).blocks.map(shown);
const mark = (start, end, message = "Check") => ({ start, end, message });
function draft(source, old, written, marks) {
  const document = open(source);
  return new TextDecoder().decode(document.render([replace(document, old, written, marks)], "en"));
}

test.each([
  [
    "wrapped lines and entities",
    "<p>\n a\n  <b> b</b>&nbsp;&amp;&#32;c<br>\n d\n</p>",
    ["a {bold}b{/bold}\u00a0& c\nd "],
  ],
  ["cells and items with no end tags", "<table><tr><td>a<td>b</table><ul><li>c<ul><li>d</ul>e</ul>", [..."abcde"]],
  [
    "scripts, styles and comments",
    "<style>p{}</style><p>a<script>'<p>x'</script><!-- y -->b",
    ["a{object/}{comment/}b"],
  ],
  [
    "text that is not to be translated",
    '<html translate=no><p translate=no>x<p>a <i translate="no">y</i>',
    ["a {object/}"],
  ],
  ["tracked changes", "<p>a <del>b</del><ins>c</ins>", ["a {deletion/}{insertion}c{/insertion}"]],
  [
    "a word cut into like spans",
    "<span class=a>Wyko</span><span class=a>na&shy;wca</span>",
    ["{format}Wykonawca{/format}"],
  ],
  [
    "a note mark",
    'art. 22<a href="#n"><sup>1</sup></a> b<sup><a href="#m">[2]</a></sup>',
    ["art. 22{footnote/} b{footnote/}"],
  ],
  [
    "raised text",
    '22<sup>1a</sup> 3<span style="vertical-align: super">2</span>',
    ["22{superscript}¹a{/superscript} 3²"],
  ],
  ["preformatted text", "<pre>a\n  b</pre>", ["a\n  b"]],
  ["a link around blocks", '<a href="u"><p>a</p><p>b</p></a>', ["a", "b"]],
])("reads %s", (_, source, expected) => {
  expect(read(source)).toEqual(expected);
});

test.each([
  [".a{vertical-align:super}", 'class="b a"', "22¹"],
  ["@import url(x);.a{color:red;VERTICAL-ALIGN : Super !important}", "class=a", "22¹"],
  ["<!-- /* notes */ p.b, SPAN.a\n{vertical-align:super;} -->", "class=a", "22¹"],
  ["@media print{.b{color:red}} .a{vertical-align:super}", "class=a", "22¹"],
  ["span.a{vertical-align:super} .b{vertical-align:baseline}", 'class="a b"', "22¹"],
  [".a{vertical-align:super} .b{vertical-align:baseline}", 'class="b a"', "221"],
  [".a{vertical-align:super}", 'class=a style="vertical-align:baseline"', "221"],
  ["/* .a{vertical-align:super} */", "class=a", "221"],
  ["@media print{.b{color:red} .a{vertical-align:super}}", "class=a", "221"],
  ["p.a, table .a, .A{vertical-align:super}", "class=a", "221"],
])("under the sheet %s, a digit with %s reads as %s", (sheet, attributes, expected) => {
  const { blocks } = open(`<style>${sheet}</style><p>art. 22<span ${attributes}>1</span>`);
  expect(blocks.map(({ text }) => text)).toEqual([`art. ${expected}`]);
});

test("digits that a class raises are written back raised once", () => {
  const page = (body) => `<style>.a{vertical-align:super}</style><p>${body}`;
  expect(draft(page("x 2<span class=a>1a</span> y"), "x 2¹a y", "3² 2{superscript}¹a{/superscript}")).toBe(
    page("3<sup>2</sup> 2<span class=a>1a</span>"),
  );
});

test("titles, navigation and attributes are furniture", () => {
  const { blocks } = open('<title>a</title><nav>b</nav><p>c <img alt="d" src="x">');
  expect(blocks.map(({ role, text }) => `${role} ${text}`)).toEqual([
    "furniture a",
    "furniture b",
    "body c ",
    "furniture d",
  ]);
});

test.each([
  [
    "codes change places",
    "<P>a <B>b</B> <a href='u'>c</a> d",
    "a b c d",
    "{link}C{/link} {bold}B{/bold}",
    "<P><a href='u'>C</a> <B>B</B>",
  ],
  ["the page gets its new language", "<html lang=pl><p>x</p></html>", "x", "y", '<html lang="en"><p>y</p></html>'],
  [
    "raised digits are raised once",
    "<p>x 2<sup>1a</sup> y",
    "x 2¹a y",
    "3² 2{superscript}¹a{/superscript}",
    "<p>3<sup>2</sup> 2<sup>1a</sup>",
  ],
  ["an attribute cannot be left", "<img alt=x src=y>", "x", '" onload="z', '<img alt="&quot; onload=&quot;z" src=y>'],
  [
    "a title cannot be left",
    "<title>x</title>",
    "x",
    "</title><script>",
    "<title>&lt;/title&gt;&lt;script&gt;</title>",
  ],
  ["stray end tags stay", "<p>x</i > y</p></p>", "y", "z", "<p>x</i > z</p></p>"],
])("%s", (_, source, old, written, expected) => {
  expect(draft(source, old, written)).toBe(expected);
});

test("an attribute inside an edited sentence is translated too", () => {
  const document = open('<p>a <img alt="logo"> b</p>');
  const edits = [replace(document, "a  b", "{image/} c"), replace(document, "logo", "sign")];
  expect(Buffer.from(document.render(edits, "en")).toString()).toBe('<p><img alt="sign"> c</p>');
});

test("a mark crosses no element, and is brackets where no element can stand", () => {
  expect(draft("a <b>b</b> c", "a b c", "x {bold}y{/bold} z", [mark(0, 3, '"<')])).toBe(
    '<mark title="&quot;&lt;">x </mark><b><mark title="&quot;&lt;">y</mark></b> z',
  );
  expect(draft("a", "a", "xy", [mark(1, 1)])).toMatch(/^x<mark title="Check" .*><\/mark>y$/);
  expect(draft("<title>a</title>", "a", "x", [mark(0, 1)])).toBe("<title>⟪x⟫</title>");
});

test("a declared encoding is obeyed, and a draft declares its own", () => {
  const page = iconv.encode(
    '<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-2"><p>śą x',
    "iso-8859-2",
  );
  expect(draft(page, "x", "ő")).toBe('<meta http-equiv="Content-Type" content="text/html; charset=utf-8"><p>śą ő');
  expect([...open("<p>ś").render([], "en").subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
});

test("any tag soup keeps its tags and its text through an edit of every block", () => {
  const unit = fc.constantFrom(
    ..."<p>|</p>|<b>|</b>|<i x='>'>|</i >|<br>|</br>|<td>|<hr/>|<!--c-->|&amp;|&lt|a|b c| ".split("|"),
  );
  const tagsOf = (source) => source.match(/<[^>]+>/g) ?? [];
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 25 }), (source) => {
      const document = open(`<div>${source}`);
      const nothing = { start: 0, end: 0, replacement: { text: "", codes: [] }, marks: [] };
      const output = Buffer.from(
        document.render(
          document.blocks.map((_, block) => ({ ...nothing, block })),
          "en",
        ),
      );
      expect(tagsOf(output.toString())).toEqual(tagsOf(`<div>${source}`));
      expect(open(output).blocks.map(({ text }) => text)).toEqual(document.blocks.map(({ text }) => text));
    }),
    { numRuns: 300 },
  );
});

test("codes at any offsets and in any order stay well nested", () => {
  const document = open("<p>One <b>two <i>three</i></b> <a href=u>four</a><img src=x> five</p>");
  const squeezed = (text) => text.replace(/\s+/g, "");
  fc.assert(
    fc.property(anyEdit(document, 0, fc.string({ unit: fc.constantFrom(..."<>&a \n"), minLength: 1 })), (edit) => {
      const output = Buffer.from(document.render([edit], "en")).toString();
      expect(output).toMatch(/<b>[^<]*(<(br|img)[^<]*)*<i>.*<\/i>.*<\/b>/s);
      expect(squeezed(open(output).blocks[0]?.text ?? "")).toBe(squeezed(textAfter(document, edit)));
    }),
  );
});

test("a file past the limit of size or nesting is refused", () => {
  expect(() => open(Buffer.alloc(MAX_HTML_BYTES + 1))).toThrow("a.html: the file is over HTML's limit of 50 MB");
  expect(() => open(`a\n${"<div>".repeat(100_000)}`)).toThrow("a.html, line 2: the HTML nests deeper");
});
