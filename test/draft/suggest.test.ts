import { expect, test } from "vitest";
import { memoryOf } from "../support/memory.ts";

const LIABLE = [
  "The Seller shall be liable for any defect in the goods.",
  "Sprzedawca odpowiada za każdą wadę towaru.",
];
const pairOf = (id, start, end) => [
  { id, kind: "open", at: start },
  { id, kind: "close", at: end },
];

test("an added negation scores high, but is shown and keeps the match a draft", async () => {
  const suggestion = await (await memoryOf("en-pl", [LIABLE])).suggest(
    "The Seller shall not be liable for any defect in the goods.",
  );
  expect(suggestion.score).toBeGreaterThan(0.9);
  expect(suggestion.warnings).toContainEqual(
    expect.objectContaining({ kind: "negation", message: expect.stringContaining('"not"') }),
  );
});

test("both translations of one source are offered, the newer first", async () => {
  const memory = await memoryOf("pl-en", [
    ["Umowa", "Agreement"],
    ["Umowa", "Contract"],
  ]);
  expect(await memory.suggest("Umowa")).toMatchObject({
    target: "Contract",
    kind: "exact",
    score: 1,
    alternatives: [{ target: "Agreement", score: 1 }],
    warnings: [{ kind: "conflict" }],
  });
});

test("a correction comes first at the next look-up, and a deleted unit is gone", async () => {
  const memory = await memoryOf("pl-en", [
    ["Kupujący", "Purchaser"],
    ["Kupujący", "Buyer"],
  ]);
  const { id } = await memory.confirm("Kupujący", "Purchaser");
  expect((await memory.suggest("Kupujący")).target).toBe("Purchaser");
  await memory.remove(id);
  expect(await memory.suggest("Kupujący")).toMatchObject({ target: "Buyer", alternatives: [] });
});

test("an exact match that waits for review is filled, but not as sure, until it is confirmed", async () => {
  const memory = await memoryOf("en-pl", [[...LIABLE, { status: "review" }]]);
  const { target, warnings, example } = await memory.suggest(LIABLE[0]);
  expect([target, warnings.map(({ kind }) => kind)]).toEqual([LIABLE[1], ["review"]]);
  await memory.confirm(...LIABLE, example.id);
  expect((await memory.suggest(LIABLE[0])).warnings).toEqual([]);
});

test("what shows as 100 is found at a threshold of 100, and nothing else is", async () => {
  const memory = await memoryOf("en-pl", [LIABLE]);
  expect((await memory.suggest(LIABLE[0], { min: 1 })).kind).toBe("exact");
  expect((await memory.suggest(LIABLE[0].toLowerCase(), { min: 1, repair: false })).kind).toBe("none");
});

test("a match above the threshold appears with its number, however many codes it has", async () => {
  const memory = await memoryOf("en-pl", [LIABLE]);
  const text = "The Buyer shall be liable for any delay in payment.";
  const codes = [0, 4, 10, 16, 19, 26].map((at) => ({ id: String(at), kind: "standalone", at }));
  const { score } = await memory.suggest(text, { min: 0 });
  expect(score).toBeGreaterThan(0.6);
  expect((await memory.suggest({ text, codes }, { min: score })).score).toBe(score);
  expect((await memory.suggest(text, { min: score + 0.01, repair: false })).kind).toBe("none");
});

test("without repair the target is unchanged, and the old date does not pass unnoticed", async () => {
  const memory = await memoryOf("pl-en", [["Wygasa 12.03.2019.", "It expires on 12.03.2019."]]);
  for (const measure of ["linguistic", "words"]) {
    const { target, kind, warnings } = await memory.suggest("Wygasa 14.03.2019.", { repair: false, measure });
    expect([target, kind, warnings.length > 0]).toEqual(["It expires on 12.03.2019.", "fuzzy", true]);
  }
});

test("the words measure counts runs of letters or digits, and gives one general warning", async () => {
  const memory = await memoryOf("pl-en", [["Zob. pkt 10b umowy", "See point 10b of the contract"]]);
  const { score, warnings } = await memory.suggest("zob pkt 10c umowy", { repair: false, measure: "words" });
  expect([score, warnings.length]).toEqual([0.8, 1]);
});

test("the example's codes give way to the input's, at their places in the target", async () => {
  const memory = await memoryOf("en-pl", [
    [
      { text: "See Annex", codes: pairOf("1", 4, 9) },
      { text: "Załącznik: zob.", codes: pairOf("1", 0, 9) },
    ],
  ]);
  expect(await memory.suggest({ text: "See Annex", codes: pairOf("7", 4, 9) })).toMatchObject({
    score: 1,
    codes: pairOf("7", 0, 9),
    warnings: [],
  });
  expect(await memory.suggest("See Annex")).toMatchObject({ score: 0.99, kind: "fuzzy", codes: [] });
});

test("a code follows its figure", async () => {
  const memory = await memoryOf("en-pl", [["Pay within 14 days.", "W ciągu 14 dni należy zapłacić."]]);
  const suggestion = await memory.suggest({ text: "Pay within 7 days.", codes: pairOf("b", 11, 12) });
  expect(suggestion).toMatchObject({
    target: "W ciągu 7 dni należy zapłacić.",
    codes: pairOf("b", 8, 9),
    warnings: [],
  });
});

test("an empty line and an overlong one get no suggestion", async () => {
  const memory = await memoryOf("en-pl", [LIABLE]);
  expect(await memory.suggest("")).toMatchObject({ target: null, kind: "none" });
  expect((await memory.suggest("word ".repeat(5000))).warnings[0].message).toContain("20000 characters");
});
