import { expect, test } from "vitest";
import { withoutDoubtfulWords } from "../../src/mask/context.ts";
import { Lexicon } from "../../src/mask/lexicon.ts";
import { analyzerOf } from "../support/memory.ts";

test.each([
  ["Tranquil shall pay Acme under this Agreement.", "… shall pay Acme under this Agreement."],
  ["The Seller may use the Green Valley name in Texas.", "The Seller may use the … name in Texas."],
])("a context loses a name made of ordinary words: %j", async (text, expected) => {
  const analyzer = await analyzerOf("en");
  const masked = { text, skeleton: text, standIns: ["Acme"] };
  expect(withoutDoubtfulWords(masked, new Set(["agreement"]), new Lexicon(analyzer.language), analyzer)).toBe(expected);
});
