import { getDocumentProxy } from "unpdf";
import { expect, test } from "vitest";
import { graphicsOf } from "../../../src/formats/pdf/page.ts";
import { makePdf } from "./samples.ts";

// A picture of 16 by 16 pixels, black on the left and white on the right, in each way that scanners pack a page.
const hex = (base64) => Buffer.from(base64, "base64").toString("hex");
const JPEG = hex(
  "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABsSFBcUERsXFhceHBsgKEIrKCUlKFE6PTBCYFVlZF9VXVtqeJmBanGQc1tdhbWGkJ6jq62rZ4C8ybqmx5moq6T/wAALCAAQABABAREA/8QAFQABAQAAAAAAAAAAAAAAAAAABwb/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oACAEBAAA/AJkmDMmP/9k=",
);
const JPEG_2000 = hex(
  "/0//UQApAAAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAAAABBwEB/1IADAAAAAEAAAQEAAH/XAAEQED/ZAAlAAFDcmVhdGVkIGJ5IE9wZW5KUEVHIHZlcnNpb24gMi41LjT/kAAKAAAAAACuAAH/k9+FOhFQUxkKrq56Cr6l9h+AAAADCQl+HxgAAAAAwjWH2P0U4R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R9ymiPuU0R/3//2Q==",
);
const FAX = "26a2fffffffffffe002002";
const number = (value) => value.toString(16).padStart(8, "0");
const segment = (at, type, data) => `${number(at)}${type}0001${number(data.length / 2)}${data}`;
const AREA = number(16) + number(16) + number(0) + number(0);
/** A page, and one generic region in the coding of a fax. */
const JBIG2 = segment(0, "30", `${AREA}000000`) + segment(1, "26", `${AREA}0001${FAX}`);

async function graphics(filter, bits, data, parameters = "") {
  const image = `/Width 16/Height 16/BitsPerComponent ${bits}/ColorSpace/DeviceGray/Filter[/ASCIIHexDecode/${filter}]`;
  const bytes = makePdf(["595 0 0 842 0 0 cm /I Do"], "", [image + parameters, data]);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
  return graphicsOf(await pdf.getPage(1));
}

test.each([
  ["DCTDecode", 8, JPEG],
  ["CCITTFaxDecode", 1, FAX, "/DecodeParms[null<</K -1/Columns 16/Rows 16>>]"],
  ["JBIG2Decode", 1, JBIG2],
])("a scan in %s is drawn for Tesseract", async (...image) => {
  const { isPicture, draw } = await graphics(...image);
  const { pixels, width } = await draw();
  expect([isPicture, pixels[100 * width + 100] < 32, pixels[101 * width - 100] > 224]).toEqual([true, true, true]);
});

test("a scan in JPEG 2000 is known for a scan that cannot be drawn, and not taken for a blank page", async () => {
  const { isPicture, draw } = await graphics("JPXDecode", 8, JPEG_2000);
  expect([isPicture, await draw()]).toEqual([true, undefined]);
});
