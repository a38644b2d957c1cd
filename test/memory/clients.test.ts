import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { ClientRequiredError, importFiles, Memory, withMemory } from "../../src/index.ts";
import { makeDocx, partsOf } from "../support/docx.ts";
import { memoryOf } from "../support/memory.ts";
import { commandLine } from "./support.ts";

const GENERAL = [["Umowa wygasa z końcem roku.", "The Agreement expires at the end of the year."]];
const SECRET = [
  [
    "Dostawca dostarczy żółtomierz do magazynu w terminie.",
    "The Supplier shall deliver the quibbler to the depot on time.",
  ],
  ["Żółtomierz jest sprawny.", "The quibbler is in order."],
  ["żółtomierz", "quibbler"],
];

async function commandLineWithClients() {
  const made = commandLine();
  await made.importRows(GENERAL);
  await made.importFile("zorblax-lease.tsv", SECRET.map((row) => row.join("\t")).join("\n"), "--client", "Zorblax Ltd");
  await made.importRows([["Najemca płaci czynsz.", "The Tenant pays the rent."]], "--client", "Beta");
  writeFileSync(made.at("terms.tsv"), "wihajster\tthingummy");
  await made.run(["glossary", "import", made.at("terms.tsv"), "--client", "ZORBLAX LTD"]);
  return made;
}

test("another client's text is offered by no command, and the client's own by all", async () => {
  const { run, at } = await commandLineWithClients();
  const written =
    (file, words) =>
    async (...scope) => {
      await run([...words, "--out", at(file), ...scope]);
      return readFileSync(at(file), "utf8");
    };
  const printed =
    (...words) =>
    async (...scope) =>
      (await run([...words, "--json", ...scope])).out;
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
    expect(await output("--client", " zorblax  ltd")).toMatch(/quibbler|thingummy/);
    expect(await output("--client", "Beta")).not.toMatch(/quibbler|thingummy/);
    expect(await output()).not.toMatch(/quibbler|thingummy/);
  }
});

test("mining buys again what only another client's units cover", async () => {
  const { run, at } = await commandLineWithClients();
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
      "--no-mask",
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
  const { json, at, path, served } = await commandLineWithClients();
  const other = await Memory.open(path, { common: true });
  onTestFinished(() => other.close());
  const theirs = other.scoped({ client: "Zorblax Ltd" });
  expect((await theirs.suggest("Umowa wygasa, a żółtomierz jest sprawny.")).target).toContain("quibbler");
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
  expect((await theirs.suggest("Umowa wygasa, a żółtomierz i wihajster.")).target ?? "").not.toMatch(
    /quibbler|thingummy/,
  );
  for (let count = 0; count < 8; count++) await other.confirm(`Zdanie ${count}.`, `Sentence ${count}.`);
  expectNoTrace(at);
  expect(await served(GENERAL[0][0])).toBe(GENERAL[0][1]);
  expect(await json(["clients"])).toEqual([{ name: "Beta", units: 1, terms: 0 }]);
});

test("a client whose import was undone can still be erased from the caches", async () => {
  const { run, at } = await commandLineWithClients();
  expect((await run(["undo", "--client", "Zorblax Ltd"])).out).toContain("1 term removed");
  await run(["undo", "--client", "Zorblax Ltd"]);
  expect((await run(["erase", "--client", "Zorblax Ltd"])).out).toContain("0 units, 0 terms");
  expectNoTrace(at);
});

test("an import of several clients' files forgets the erased one's file", async () => {
  const { json, at } = commandLine();
  writeFileSync(at("zorblax.tsv"), "pl\ten\tclient\nżółtomierz\tquibbler\tZorblax");
  writeFileSync(at("beta.tsv"), "pl\ten\tclient\nczynsz\trent\tBeta");
  await json(["import", at("zorblax.tsv"), at("beta.tsv")]);
  await json(["erase", "--client", "Zorblax"]);
  expectNoTrace(at);
  expect(await json(["imports", "--all-clients"])).toMatchObject([{ files: ["beta.tsv"], clients: ["Beta"] }]);
});

test("a wrong name lists the clients, and a blank one is a wrong call", async () => {
  const { run } = await commandLineWithClients();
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
  await memory.scoped({ allClients: true }).export(exported);
  await expect(importFiles([exported], memory.path)).rejects.toThrow(ClientRequiredError);
  expect(await importFiles([exported], memory.path, { common: true })).toMatchObject({
    added: 0,
    duplicates: rows.length,
  });
  expect(await withMemory(memory.path, { client: "Beta" }, (other) => other.search("quibbler"))).toEqual([]);
});

const SEVERANCE =
  "Zenit Pharma sp. z o.o. zapłaci Janowi Wróblewskiemu odprawę w wysokości 950 000 zł w terminie 14 dni.";
const ZENIT = [
  [SEVERANCE, "Zenit Pharma sp. z o.o. shall pay Jan Wróblewski a severance of PLN 950,000 within 14 days."],
  [
    "Kupujący nabędzie wszystkie udziały w projekcie Feniks przed ogłoszeniem upadłości.",
    "The Buyer shall acquire all shares in project Feniks before the bankruptcy is announced.",
  ],
];

test("a draft for no client has nothing of a client, in its text or its comments", async () => {
  const { at, importRows, run } = commandLine();
  await importRows(ZENIT, "--client", "Zenit");
  const paragraphs = [
    "Orion Logistyka sp. z o.o. zapłaci Piotrowi Malinowskiemu odprawę w wysokości 20 000 zł w terminie 30 dni.",
    "Kupujący nabędzie wszystkie udziały w spółce przed końcem roku.",
  ];
  writeFileSync(at("new.docx"), makeDocx(paragraphs));
  const drafted = async (name, ...scope) => {
    await run(["translate", at("new.docx"), "--out", at(name), ...scope]);
    return Object.values(partsOf(readFileSync(at(name)))).join();
  };
  const theirs = /Zenit|Wróblewski|Feniks|severance|bankruptcy/;
  expect(await drafted("a.docx")).not.toMatch(theirs);
  expect(await drafted("b.docx", "--client", "Zenit")).toMatch(theirs);
});

test("a write that names no client is refused with the clients' names, and leaves nothing", async () => {
  const { at, importRows, json, run } = commandLine();
  await importRows(ZENIT, "--client", "Zenit");
  writeFileSync(at("z2.txt"), SEVERANCE.replace("950", "990"));
  writeFileSync(at("terms.tsv"), "odprawa\tseverance");
  await run(["translate", at("z2.txt"), "--out", at("z2.xlf")]);
  const finish = ["finish", at("z2.xlf"), "--document", at("z2.txt"), "--out", at("done.txt"), "--accept-drafts"];
  for (const words of [finish, ["import", at("rows.tsv")], ["glossary", "import", at("terms.tsv")]])
    expect(await run(words)).toMatchObject({ code: 2, err: expect.stringMatching(/"Zenit".*--common/) });
  expect(readdirSync(at())).not.toContain("done.txt");
  await run(["erase", "--client", "Zenit"]);
  expect(await json(["search", "Zenit", "--client", "Orion"])).toEqual([]);
});

test("all clients are seen only on request, and then nothing is drafted", async () => {
  const { at, json, run } = await commandLineWithClients();
  expect(await json(["units", "--all-clients"])).toHaveLength(5);
  writeFileSync(at("a.txt"), SECRET[0][0]);
  for (const words of [
    ["suggest", SECRET[0][0]],
    ["translate", at("a.txt"), "--out", at("b.txt")],
  ])
    expect(await run([...words, "--all-clients"])).toMatchObject({
      code: 2,
      err: expect.stringContaining("drafts nothing"),
    });
  const { out, err } = await run(["export", "--out", at("common.tmx")]);
  expect([out, err]).toEqual([
    expect.stringMatching(/^1 unit written/),
    expect.stringMatching(/^4 units of 2 clients left out/),
  ]);
});

test("a client's edit of a common unit is that client's own version, unless it is meant for all", async () => {
  const memory = await memoryOf("pl-en", [["Najemca płaci.", "The Tenant pays."]]);
  const served = () =>
    Promise.all(
      [{ client: "A" }, { client: "B" }, {}].map(
        async (scope) => (await memory.scoped(scope).suggest("Najemca płaci.")).target,
      ),
    );
  const theirs = memory.scoped({ client: "A" });
  const { change, units } = await theirs.catalogue.edit([{ id: 1, version: 1, target: "Zorblax pays." }]);
  expect([units[0].client, await served()]).toEqual(["A", ["Zorblax pays.", "The Tenant pays.", "The Tenant pays."]]);
  expect((await theirs.suggest("Najemca płaci.")).warnings.filter(({ kind }) => kind === "conflict")).toEqual([]);
  await expect(theirs.remove(1)).rejects.toThrow("common to all");
  await expect(memory.catalogue.edit([{ id: 1, target: "x" }])).rejects.toThrow(ClientRequiredError);
  await theirs.catalogue.undo(change.id);
  await memory.scoped({ client: "A", common: true }).catalogue.edit([{ id: 1, target: "The Lessee pays." }]);
  expect(await served()).toEqual(Array(3).fill("The Lessee pays."));
});

test("common units that are given to a client leave no common trace", async () => {
  const memory = await memoryOf("pl-en", [GENERAL[0]]);
  const { id } = await memory.confirm("żółtomierz", "quibblr");
  await memory.confirm("żółtomierz", "quibbler", id);
  expect(await memory.catalogue.giveTo("Zorblax", [id])).toBe(1);
  expect([await memory.count(), await memory.catalogue.changes()]).toEqual([1, []]);
  await memory.erase("Zorblax");
  expect(readFileSync(memory.path).includes("quibbl")).toBe(false);
});

test("undo with no client refuses a client's import, and takes no older one in its place", async () => {
  const { run } = await commandLineWithClients();
  for (const words of [["undo"], ["undo", "2"]])
    expect(await run(words)).toMatchObject({ code: 2, err: expect.stringContaining('was for "Zorblax Ltd"') });
  expect(await run(["imports"])).toMatchObject({
    out: expect.stringMatching(/^ +1 /),
    err: expect.stringContaining("3 imports left out"),
  });
  expect((await run(["undo", "1"])).out).toContain("1 unit removed");
});

test("a file that is marked for one of the memory's clients is not imported for another", async () => {
  const { run, at } = await commandLineWithClients();
  await run(["export", "--out", at("z.tmx"), "--client", "Zorblax Ltd"]);
  const refused = await run(["import", at("z.tmx"), "--client", "Beta"]);
  expect(refused).toMatchObject({ code: 1, err: expect.stringContaining('marked for the client "Zorblax Ltd"') });
  expect((await run(["units", "--client", "Beta"])).out).not.toContain("quibbler");
  await run(["glossary", "export", "--out", at("z.csv"), "--all-clients"]);
  expect((await run(["glossary", "import", at("z.csv"), "--client", "Beta"])).err).toContain(
    'marked for the client "Z',
  );
});

test("a TSV export says that it drops the clients, where it has their units", async () => {
  const { run, at } = await commandLineWithClients();
  const told = async (...scope) => (await run(["export", "--out", at("z.tsv"), ...scope])).err;
  expect(await told("--all-clients")).toContain("no place for a client");
  expect(await told()).not.toContain("no place for a client");
});

test("a unit's doubts are sentences in JSON, with their codes beside them", async () => {
  const { run, importFile } = commandLine();
  await importFile("a.tsv", "pl\ten\tStatus\nUmowa wygasa.\tThe Agreement expires.\tdraft");
  const [unit] = JSON.parse((await run(["units", "--json"])).out);
  expect(unit).toMatchObject({ doubts: [unit.doubtMessages[0].message], doubtMessages: [{ code: "doubt.status" }] });
  expect(JSON.parse((await run(["remove", "1", "--json"])).out).units).toEqual([unit]);
});

test("an old file does not outrank a correction, even once the history is erased", async () => {
  const { run, path, importFile } = commandLine();
  const [[source, target]] = GENERAL;
  await importFile("old.tsv", `${source}\t${target}`);
  await withMemory(path, {}, (memory) => memory.confirm(source, "The Agreement lapses at the end of the year.", 1));
  await run(["erase", "--history"]);
  await importFile("old.tsv", `${source}\t${target}`);
  expect(await withMemory(path, {}, (memory) => memory.suggest(source))).toMatchObject({
    target: "The Agreement lapses at the end of the year.",
  });
});
