import { expect, test, vi } from "vitest";
import { readDocument } from "../../../src/formats/documents.ts";
import { makeDocx } from "../../support/docx.ts";
import { makeOdt } from "./samples.ts";

vi.mock("node:v8", async (original) => ({
  ...(await original()),
  getHeapStatistics: () => ({ heap_size_limit: 2048 * 1000 }),
}));

test.each([
  ["a.docx", (count) => makeDocx(Array(count).fill("Rent."))],
  ["a.odt", (count) => makeOdt("<text:p>Rent.</text:p>".repeat(count))],
  ["a.html", (count) => Buffer.from("<p>Rent.".repeat(count))],
])("%s is refused by name where its tree would not fit in memory", async (name, make) => {
  expect((await readDocument(make(300), name)).blocks).toHaveLength(300);
  await expect(readDocument(make(1001), name)).rejects.toThrow(new RegExp(`${name}.*than the 1,000 elements`));
});
