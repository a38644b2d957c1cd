import { expect, test } from "vitest";
import { AlignedShard, alignedText } from "../../src/align/phrases/aligned-shard.ts";
import { extractPhrase } from "../../src/align/phrases/extract.ts";
import { DraftEditor } from "../../src/draft/edit/editor.ts";
import { verbatim } from "../../src/messages/index.ts";
import { analyzerOf } from "../support/memory.ts";

test.each([
  [
    "enter into force",
    [
      [6, 10, "in"],
      [10, 11, ""],
    ],
    "enter in force",
  ],
  [
    "the old first word",
    [
      [0, 3, ""],
      [4, 7, ""],
    ],
    "first word",
  ],
  [
    "on the 1st day",
    [
      [7, 8, "2"],
      [8, 10, "nd"],
    ],
    "on the 2nd day",
  ],
])("neighbouring changes to %j leave one space between words", (original, changes, expected) => {
  const draft = new DraftEditor(original);
  for (const [start, end, text] of changes) draft.change({ start, end, text, evidence: verbatim("") });
  expect(draft.finish().text).toBe(expected);
});

test.each([
  ["Pay not later than tomorrow", undefined],
  ["Pay much later than tomorrow", { start: 2, end: 4 }],
])("a phrase is never cut away from a negation that translates nothing else: %j", async (english, expected) => {
  const [pl, en] = await Promise.all([analyzerOf("pl"), analyzerOf("en")]);
  const links = [
    [0, 0],
    [1, 2],
    [1, 3],
    [2, 4],
  ].map(([source, target]) => ({ source, target, probability: 1 }));
  const source = alignedText(pl.analyze("Zapłać najpóźniej jutro"), pl.language, links, "source");
  const target = alignedText(en.analyze(english), en.language, links, "target");
  const shard = AlignedShard.of([{ id: 1, revision: 1, source, target }]);
  const cut = extractPhrase(shard.source, shard.target, 0, 1, 1);
  expect(cut && { start: cut.start, end: cut.end }).toEqual(expected);
});
