import { expect, test } from "vitest";
import { readDoc } from "../../../src/formats/doc/index.ts";
import { readRtf } from "../../../src/formats/rtf/index.ts";
import { makeDoc } from "./samples.ts";

const rtf = (body) => readRtf(Buffer.from(`{\\rtf1\\ansi ${body}}`, "latin1"), "a.rtf");
const textsOf = ({ blocks }) => blocks.map(({ text }) => text);
const { raw } = String;

test.each([
  ["each font's code page", raw`{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset238 B;}}\f0 \'f5{\f1 \'f5\'b3}\'f5`, ["õőłõ"]],
  ["Unicode without its fallback", raw`\uc2\u322\'6c?a\uc0\u-10179\u-8704 b{\upr{x}{\*\ud{c}}}`, ["ła😀bc"]],
  ["a field's result, not its code", raw`see {\field{\*\fldinst REF a}{\fldrslt 5}}`, ["see 5"]],
  ["cells, and notes after the body", raw`a{\super\chftn{\*\footnote\chftn n 1}}b\cell c\cell\row`, ["ab", "c", "n 1"]],
  ["a text box once", raw`{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt box}}{\shprslt box}}`, ["box"]],
  ["no deleted or hidden text, and no picture", raw`a{\deleted x}{\v y}{\pict\bin2 }}}{\*\unknown z}b`, ["ab"]],
  ["raised digits until the format ends", raw`22\up6 1\up0 3\super 4\nosupersub 5\super 6\plain 7`, ["22¹3⁴5⁶7"]],
  ["special characters", raw`a\~b\_c\-d\tab\{\line\endash`, ["a\u00a0b\u2011cd\t{\n–"]],
])("RTF gives %s", async (_, body, expected) => {
  expect(textsOf(await rtf(body))).toEqual(expected);
});

test("an RTF header is furniture, once", async () => {
  const { blocks } = await rtf(raw`{\headerl Draft\par}{\headerr Draft\par}Body`);
  expect(blocks.map(({ role, text }) => `${role} ${text}`)).toEqual(["body Body", "furniture Draft"]);
});

test("RTF past the limit of nesting, or in an unknown code page, is refused", async () => {
  await expect(rtf("{".repeat(100_000))).rejects.toThrow("a.rtf: the text nests deeper than the limit of 200");
  await expect(rtf(raw`\ansicpg9 a`)).rejects.toThrow("a.rtf: the code page 9 is unknown");
});

test.each([
  ["typographic marks as they are", [["„a” – b\x1ec na\x1fjem\vd\r"]], ["„a” – b\u2011c najem\nd"]],
  ["cells apart, and a field's result", [["a\x07\x13 REF x \x145\x15\x07"]], ["a", "5"]],
  ["no deleted or hidden text", [["a"], ["x", "000801"], ["y", "3c0801"], ["b\r", "350801"]], ["ab"]],
  ["a digit lifted by hand", [["22"], ["1", "45480600"], ["\r"]], ["22¹"]],
])("DOC gives %s", async (_, runs, expected) => {
  expect(textsOf(await readDoc(makeDoc(runs), "a.doc"))).toEqual(expected);
});

test("a DOC with a password is named as that", async () => {
  await expect(readDoc(makeDoc([["a\r"]], 0x100), "a.doc")).rejects.toThrow(
    "a.doc: the file is protected by a password",
  );
});

test("a DOC whose sectors lead in a circle is named as damaged", async () => {
  const bytes = makeDoc([["a\r"]]);
  bytes.writeUInt32LE(2, 512 + 4 * 9);
  await expect(readDoc(bytes, "a.doc")).rejects.toThrow("a.doc: the file is damaged");
});
