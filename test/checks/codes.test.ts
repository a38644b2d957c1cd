import { expect, test } from "vitest";
import { checkCodes } from "../../src/checks/codes.ts";
import { memoryOf } from "../support/memory.ts";

/** `<1>`, `</1>` and `<1/>` are codes. */
function segment(marked) {
  const codes = [];
  let removed = 0;
  const text = marked.replace(/<(\/?)(\d)(\/?)>/g, (tag, closes, id, alone, at) => {
    codes.push({ id, kind: alone ? "standalone" : closes ? "close" : "open", at: at - removed });
    removed += tag.length;
    return "";
  });
  return { text, codes };
}

test.each([
  ["<1>a</1> <2>b</2><3/>", "<3/><2>y</2> <1>x</1>", []],
  ["a</1> <2>b", "x</1> <2>y", []],
  ["<1>a</1> b", "x y", ['the code 1 around "a" is not in the translation']],
  ["<1>a</1> b", "<1>x y", ['the end of the code 1 around "a" is not in the translation']],
  ["a", "x<1/>", ["the code 1 is not in the source"]],
  ["a<1/>", "<1/>x<1/>", ["a repetition of the code 1 is not in the source"]],
  ["<1>a</1>", "</1>x<1>", ['the code 1 around "x" ends before it starts, or inside another code']],
  ["<1>a <2>b</2></1>", "<1>x <2>y</1></2>", ['the code 1 around "x y" ends before it starts, or inside another code']],
])("%s against %s", (source, target, messages) => {
  expect(checkCodes(segment(source), segment(target)).map(({ message }) => message)).toEqual(messages);
});

test("a memory checks the codes of segments", async () => {
  const memory = await memoryOf("pl-en", [], { dictionaries: false });
  expect(await memory.check(segment("<1>Cena</1> netto"), "Net price")).toMatchObject([
    { kind: "code", source: { start: 0, end: 4 } },
  ]);
});
