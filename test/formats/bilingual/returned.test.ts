import { existsSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { worklistXliff } from "../../../src/formats/xliff/write.ts";
import { office } from "./support.ts";

const ROWS = [
  ["The Seller delivers the goods.", "Sprzedawca dostarcza towary."],
  ["The Buyer pays the price.", "Kupujący płaci cenę."],
  ["The contract ends today.", "Umowa wygasa dzisiaj."],
];
const OLD = "Kupujący płaci cenę.";
const NEW = "Kupujący uiszcza cenę.";
const TYPO = "Kupujący uiscza cenę.";

async function commandLine() {
  const files = {
    "a.txt": ROWS.map(([source]) => source).join("\n\n"),
    "a.pl.txt": ROWS.map(([, target]) => target).join("\n\n"),
    "rows.tsv": ROWS.map((row) => row.join("\t")).join("\n"),
    "acme.tsv": "Good morning.\tDzień dobry.\n",
  };
  const made = await office(files, ROWS);
  await made.run("import", "rows.tsv");
  return {
    ...made,
    edit: (old: string | RegExp, typed: string) =>
      writeFileSync(made.path("a.xlf"), made.text("a.xlf").replace(old, typed)),
    finish: (name = "a.xlf", ...flags: string[]) =>
      made.json("finish", name, "--document", "a.txt", "--out", "done.txt", ...flags),
    stored: async () => (await made.units()).slice(ROWS.length).map(({ target, status }) => [target.text, status]),
  };
}

describe.each([["a.xlf"], ["a.xlsx"], ["a.docx", "--table"]])("%s, made for a client", (name, ...flags) => {
  test.for(name === "a.docx" ? ["finish"] : ["finish", "import"])("stays that client's through %s", async (command) => {
    const { run, json, finish, units } = await commandLine();
    await run("import", "acme.tsv", "--client", "Acme Ltd");
    await run("translate", "a.txt", "--out", name, ...flags, "--client", "acme ltd");
    const back = (...more: string[]) => (command === "finish" ? finish(name, ...more) : json("import", name, ...more));
    expect((await back("--client", "Beta")).err).toContain('not for "Beta"; give --client "Acme Ltd"');
    await back();
    expect((await units()).slice(ROWS.length).map(({ client }) => client)).toEqual(Array(4).fill("Acme Ltd"));
  });
});

test("a client that the memory does not have is asked for, also after the file was filled again", async () => {
  const { run, json, finish, path, text, units } = await commandLine();
  await run("translate", "a.txt", "--out", "first.xlf", "--client", "Acme");
  await run("translate", "first.xlf", "--out", "a.xlf");
  expect(text("a.xlf")).not.toMatch(/acme/i);
  for (const { err } of [await finish(), await json("import", "a.xlf")]) expect(err).toContain("give the --client");
  expect([existsSync(path("done.txt")), (await units()).length]).toEqual([false, 3]);
  await finish("a.xlf", "--client", "ACME");
  expect((await units()).at(-1).client).toBe("ACME");
});

describe.each([
  ["a.txt", OLD, NEW, []],
  ["a.pl.txt", "The Buyer pays the price.", "The Purchaser pays the price.", ["--from", "pl", "--to", "en"]],
])("a correction in %s", (document, old, typed, flags) => {
  test.for(["finish", "import"])("comes before the old wording after %s", async (command) => {
    const { run, edit, text } = await commandLine();
    await run("translate", document, "--out", "a.xlf", ...flags);
    edit(old, typed);
    await run(command, "a.xlf", ...(command === "finish" ? ["--document", document, "--out", "done.txt"] : []));
    await run("translate", document, "--out", "again.txt", ...flags);
    expect(text("again.txt").split("\n\n")[1]).toContain(typed);
  });
});

test.for([
  [NEW, [[NEW, "confirmed"]]],
  [OLD, [[TYPO, "review"]]],
] as const)("finishing again with %s supersedes the typo, until that is undone", async ([typed, expected]) => {
  const { run, edit, finish, stored, text } = await commandLine();
  await run("translate", "a.txt", "--out", "a.xlf");
  edit(OLD, TYPO);
  await finish();
  edit(TYPO, typed);
  await finish();
  expect(await stored()).toEqual(expected);
  await run("translate", "a.txt", "--out", "again.txt");
  expect(text("again.txt").split("\n\n")[1]).toContain(typed);
  await run("undo");
  expect(await stored()).toEqual([[TYPO, "confirmed"]]);
});

test("a wording that another document has confirmed since is not superseded", async () => {
  const { run, edit, finish, stored, path } = await commandLine();
  await run("translate", "a.txt", "--out", "a.xlf");
  edit(OLD, TYPO);
  await finish();
  writeFileSync(path("other.tsv"), `${ROWS[2].join("\t")}\n${ROWS[1][0]}\t${TYPO}\n`);
  await run("import", "other.tsv");
  edit(TYPO, NEW);
  await finish();
  expect(await stored()).toEqual([
    [TYPO, "confirmed"],
    [NEW, "confirmed"],
  ]);
});

describe.each(["finish", "import"])("through %s", (command) => {
  test.for([
    ['state="needs-translation"', "review"],
    ['state="x-rejected"', "review"],
    ['state="translated" state-qualifier="rejected-inaccurate"', "review"],
    ['state="needs-review-translation"', "confirmed"],
  ])("an edited draft with %s is stored as %s", async ([attributes, status]) => {
    const { run, json, edit, finish, stored } = await commandLine();
    await run("translate", "a.txt", "--out", "a.xlf");
    edit(/<target[^>]*>Kupujący[^<]*/, `<target ${attributes}>${NEW}`);
    const { forReview } = await (command === "finish" ? finish() : json("import", "a.xlf"));
    expect([await stored(), forReview]).toEqual([[[NEW, status]], status === "review" ? 1 : 0]);
  });
});

test("a finish or an import that changes nothing leaves undo to take back real work", async () => {
  const { run, json, edit, finish, stored } = await commandLine();
  await run("import", "rows.tsv");
  await run("translate", "a.txt", "--out", "a.xlf");
  await finish();
  edit(OLD, NEW);
  await finish();
  expect(await finish()).toMatchObject({ added: 0, duplicates: 3 });
  await run("import", "a.xlf");
  expect((await json("imports")).map(({ id, added }) => [id, added])).toEqual([
    [1, 3],
    [2, 1],
  ]);
  expect([(await json("undo")).removed, await stored()]).toEqual([1, []]);
});

test("a worklist's note calls a lead-in its item's context", () => {
  const item = { source: "pay the rent;", documents: 1, variants: [], standIns: [], context: "The Tenant shall:" };
  expect(worklistXliff({ from: "en", to: "pl", items: [item] })).toContain("<note>Context: The Tenant shall:</note>");
});
