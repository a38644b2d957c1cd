import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { escapeXml, xmlCharacters } from "../../src/formats/xml/write.ts";

test("any text comes back from an element and from an attribute", () => {
  const unit = fc.oneof(fc.constantFrom(..."&<>\"']\t\r\n\v\0\ud800 \udc00\uffff😀"), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const read = { attribute: "", content: "" };
      const parser = new SaxesParser();
      parser.on("attribute", ({ value }) => Object.assign(read, { attribute: value }));
      parser.on("text", (content) => Object.assign(read, { content }));
      parser.write(`<a b="${escapeXml(text)}">${escapeXml(text)}</a>`).close();
      expect(read).toEqual({ attribute: xmlCharacters(text), content: xmlCharacters(text) });
    }),
  );
});

test("a control character leaves words apart, and only a lone surrogate is replaced", () => {
  expect(escapeXml("kara\vumowna \ud800 😀")).toBe("kara umowna \ufffd 😀");
});
