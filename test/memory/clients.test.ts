import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { importFiles, Memory, withMemory } from "../../src/index.ts";
import { memoryOf } from "../support/memory.ts";
import { desk } from "./support.ts";

const GENERAL = [["Umowa wygasa z końcem roku.", "The Agreement expires at the end of the year."]];
const SECRET = [
  [
    "Dostawca dostarczy żółtomierz do magazynu w terminie.",
    "The Supplier shall deliver the quibbler to the depot on time.",
  ],
  ["Żółtomierz jest sprawny.", "The quibbler is in order."],
  ["żółtomierz", "quibbler"],
];

async function deskWithClients() {
  const made = desk();
  await made.importRows(GENERAL);
  await made.importFile("zorblax-lease.tsv", SECRET.map((row) => row.join("\t")).join("\n"), "--client", "Zorblax Ltd");
  await made.importRows([["Najemca płaci czynsz.", "The Tenant pays the rent."]], "--client", "Beta");
  writeFileSync(made.at("terms.tsv"), "wihajster\tthingummy");
  await made.run(["glossary", "import", made.at("terms.tsv"), "--client", "ZORBLAX LTD"]);
  return made;
}

test("another client's text is offered by no command, and the client's own by all", async () => {
  const { run, at } = await deskWithClients();
  const written = (file, words) => async (client) => {
    await run([...words, "--out", at(file), "--client", client]);
    return readFileSync(at(file), "utf8");
  };
  const printed =
    (...words) =>
    async (client) =>
      (await run([...words, "--json", "--client", client])).out;
  const outputs = [
    printed("suggest", SECRET[0][0]),
    printed("suggest", "Najemca płaci czynsz, a żółtomierz wygasa z końcem roku."),
    printed(
      "suggest",
      `Umowa wygasa z końcem roku, Najemca płaci czynsz i zawsze wtedy, ${SECRET[0][0]}`,
      "--min",
      "0.9",
    ),
    printed("suggest", "Najemca płaci wihajster."),
    printed("search", "żółtomierz"),
    printed("units"),
    written("all.tmx", ["export"]),
    written("all.tsv", ["glossary", "export"]),
  ];
  for (const output of outputs) {
    expect(await output(" zorblax  ltd")).toMatch(/quibbler|thingummy/);
    expect(await output("Beta")).not.toMatch(/quibbler|thingummy/);
  }
});

test("mining buys again what only another client's units cover", async () => {
  const { run, at } = await deskWithClients();
  for (const name of ["a", "b", "c"]) writeFileSync(at(`${name}.txt`), `${SECRET[0][0]} Dokument ${name} jest jawny.`);
  const bought = async (client) => {
    const files = ["a", "b", "c"].map((name) => at(`${name}.txt`));
    await run([
      "mine",
      ...files,
      "--from",
      "pl",
      "--to",
      "en",
      "--budget",
      "50",
      "--out",
      at("l.tsv"),
      "--client",
      client,
    ]);
    return readFileSync(at("l.tsv"), "utf8");
  };
  expect(await bought("Beta")).toContain("żółtomierz");
  expect(await bought("Zorblax Ltd")).not.toContain("żółtomierz");
});

test("other clients' closer units do not crowd out the client's own", async () => {
  const others = Array.from({ length: 12 }, (_, at) => ["The Buyer pays the price.", `Cena ${at}`, { client: "B" }]);
  const { path } = await memoryOf("en-pl", [["The Buyer pays the fee.", "Opłata", { client: "A" }], ...others]);
  const found = await withMemory(path, { client: "a" }, (memory) =>
    memory.suggest("The Buyer pays the price.", { repair: false }),
  );
  expect(found).toMatchObject({ target: "Opłata", alternatives: [] });
});

test("a confirmation belongs to the client, who cannot touch another's unit", async () => {
  const { path } = await memoryOf("pl-en", [["Raz", "One", { client: "B" }]]);
  await withMemory(path, { client: "A" }, async (memory) => {
    expect(await memory.confirm("Raz", "One")).toMatchObject({ id: 2, client: "A" });
    await expect(memory.confirm("Raz", "Once", 1)).rejects.toThrow("no unit 1");
    expect([await memory.removeAll([1]), await memory.count()]).toEqual([0, 1]);
  });
});

function expectNoTrace(at) {
  const files = readdirSync(at()).filter((name) => name.startsWith("m.precedent"));
  const bytes = Buffer.concat(files.map((name) => readFileSync(at(name))));
  for (const word of ["ółtomierz", "uibbler", "orblax", "wihajster", "thingummy"]) {
    expect([word, bytes.includes(word, 0, "utf8"), bytes.includes(word, 0, "utf16le")]).toEqual([word, false, false]);
  }
}

test("erasing leaves no word of the client in the file, even after an open handle writes again", async () => {
  const { json, at, path, served } = await deskWithClients();
  const other = await Memory.open(path);
  onTestFinished(() => other.close());
  expect((await other.suggest("Umowa wygasa, a żółtomierz jest sprawny.")).target).toContain("quibbler");
  expect(readFileSync(path).includes("żółtomierz")).toBe(true);

  expect(await json(["erase", "--client", "zorblaxltd"])).toEqual({
    client: "Zorblax Ltd",
    units: 3,
    terms: 1,
    copies: 0,
    ruleFiles: 0,
    imports: 2,
  });
  expectNoTrace(at);
  expect((await other.suggest("Umowa wygasa, a żółtomierz i wihajster.")).target ?? "").not.toMatch(
    /quibbler|thingummy/,
  );
  for (let count = 0; count < 8; count++) await other.confirm(`Zdanie ${count}.`, `Sentence ${count}.`);
  expectNoTrace(at);
  expect(await served(GENERAL[0][0])).toBe(GENERAL[0][1]);
  expect(await json(["clients"])).toEqual([{ name: "Beta", units: 1, terms: 0 }]);
});

test("a client whose import was undone can still be erased from the caches", async () => {
  const { run, at } = await deskWithClients();
  expect((await run(["undo", "--client", "Zorblax Ltd"])).out).toContain("1 term removed");
  await run(["undo", "--client", "Zorblax Ltd"]);
  expect((await run(["erase", "--client", "Zorblax Ltd"])).out).toContain("0 units, 0 terms");
  expectNoTrace(at);
});

test("an import of several clients' files forgets the erased one's file", async () => {
  const { json, at } = desk();
  writeFileSync(at("zorblax.tsv"), "pl\ten\tclient\nżółtomierz\tquibbler\tZorblax");
  writeFileSync(at("beta.tsv"), "pl\ten\tclient\nczynsz\trent\tBeta");
  await json(["import", at("zorblax.tsv"), at("beta.tsv")]);
  await json(["erase", "--client", "Zorblax"]);
  expectNoTrace(at);
  expect(await json(["imports"])).toMatchObject([{ files: ["beta.tsv"], clients: ["Beta"] }]);
});

test("a wrong name lists the clients, and a blank one is a wrong call", async () => {
  const { run } = await deskWithClients();
  expect(await run(["erase", "--client", "Zorb"])).toMatchObject({
    code: 1,
    err: expect.stringContaining('"Beta", "Zorblax Ltd"'),
  });
  expect((await run(["units", "--client", " "])).code).toBe(2);
});

test("a TSV export that comes back does not share its clients' units", async () => {
  const rows = [...GENERAL, ...SECRET.map((pair) => [...pair, { client: "Zorblax Ltd" }])];
  const memory = await memoryOf("pl-en", rows);
  const exported = `${memory.path}.tsv`;
  await memory.export(exported);
  expect(await importFiles([exported], memory.path)).toMatchObject({ added: 0, duplicates: rows.length });
  expect(await withMemory(memory.path, { client: "Beta" }, (other) => other.search("quibbler"))).toEqual([]);
});
