import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { withMemory } from "../../src/index.ts";
import { decideRule, proposeRules } from "../../src/workbench/review/rules.ts";
import { withQueue } from "../../src/workers/queue.ts";
import { pair, storeAt } from "../store/support.ts";
import { documentIn } from "../support/editing.ts";
import { memoryOf, precedent } from "../support/memory.ts";
import { postgresUrl } from "../support/postgres.ts";

const ZORBLAX = { client: "Zorblax" };

function holds({ path }, word) {
  const folder = dirname(path);
  return readdirSync(folder).some((name) => readFileSync(join(folder, name), "latin1").toLowerCase().includes(word));
}

test("a document of no client takes no draft from a client, and outlasts its erasure", async () => {
  const sources = ["Hyran betalas i tid.", "Avtalet upphör i maj.", "Lokalen är tom nu."];
  const targets = ["Lejen betales quibbler.", "Aftalen ophører quibbler.", "Lokalet er quibbler."];
  const memory = await memoryOf(
    "sv-da",
    sources.map((source, at) => [source, targets[at], ZORBLAX]),
  );
  const { save, confirm, texts } = await documentIn(memory.scoped({ common: true }), "a.txt", sources.join("\n\n"));
  expect(await texts("target")).toEqual(["", "", ""]);
  await save(2, "Aftalen ophører i maj.");
  await confirm(3, "Lokalet er tomt nu.");
  expect((await precedent(["erase", "--client", "Zorblax", "--memory", memory.path])).err).toContain(
    "of no client (1) stayed",
  );
  expect(await texts("target")).toEqual(["", "Aftalen ophører i maj.", "Lokalet er tomt nu."]);
  expect(holds(memory, "quibbler")).toBe(false);
});

test("a learned rule serves its client alone, and goes with it", async () => {
  const orders = [11, 12].map((n) => [`Se quibbler ${n}/7.`, `Se quibbleren ${n}-7.`, ZORBLAX]);
  const memory = await memoryOf("sv-da", [...orders, ["Se 4 kap.", "Se kapitel 4."]]);
  const [theirs, common] = [memory.scoped(ZORBLAX), memory.scoped({ common: true })];
  await proposeRules(theirs, [["quibbler 5/7", "quibbleren 5-7"]]);
  await proposeRules(common, [["5 kap.", "kapitel 5"]]);
  for (const { key, client } of await theirs.records.list("rules"))
    await decideRule(client ? theirs : common, key, 0, "accepted");
  const drafts = await withMemory(memory.path, ZORBLAX, (opened) =>
    Promise.all([ZORBLAX, { client: "B" }, {}].map((scope) => opened.scoped(scope).suggest("quibbler 9/9"))),
  );
  expect(drafts.map(({ target }) => target === "quibbleren 9-9")).toEqual([true, false, false]);
  expect((await memory.erase("Zorblax")).ruleFiles).toBe(1);
  expect([holds(memory, "quibbler"), holds(memory, "zorblax")]).toEqual([false, false]);
  expect(await memory.records.list("rules")).toHaveLength(1);
});

test("erasing the history leaves no byte of removed or reworded text that had no client", async () => {
  const memory = await memoryOf("sv-da", [
    ["Ett.", "En quibbler."],
    ["Två.", "To quibblere."],
    ["Tre.", "Tre."],
  ]);
  await memory.addTerms([{ source: "fyra", target: "fire", status: "accepted", note: "quibbler" }], ["a.tsv"]);
  await memory.addTerms([{ source: "fyra", target: "fire", status: "accepted", note: "four" }], ["b.tsv"]);
  await memory.catalogue.edit([
    { id: 1, remove: true },
    { id: 2, target: "To." },
  ]);
  expect(holds(memory, "quibbler")).toBe(true);
  const erase = (...words) => precedent(["erase", ...words, "--memory", memory.path]);
  expect([(await erase()).code, (await erase("--history", "--client", "A")).code]).toEqual([2, 2]);
  expect((await erase("--history")).code).toBe(0);
  expect([holds(memory, "quibbler"), (await memory.suggest("Två.")).target]).toEqual([false, "To."]);
  expect((await precedent(["check", "--memory", memory.path])).out).toContain("is sound, with 2 units");
});

test("erasing gives the queue new files, which hold only the documents of running jobs", async (context) => {
  const url = await postgresUrl(context);
  const store = await storeAt(url);
  await store.put(pair("Raz", "One", ZORBLAX));
  await withQueue(url, async ({ sql }) => {
    // Owner 0 stands for a command that was killed.
    for (const [owner, text] of [
      ["0", "quibbler"],
      ["pg_backend_pid()", "running"],
    ]) {
      const id = crypto.randomUUID();
      await sql.run(`INSERT INTO steps (id, owner, task, release, shared) VALUES ($1, ${owner}, '', '', $2)`, id, text);
      await sql.run("INSERT INTO parcels (id, step, place, input) VALUES ($1, $1, 0, $2)", id, text);
    }
    const files = async () =>
      Object.values(
        (await sql.all("SELECT pg_relation_filenode('steps') AS a, pg_relation_filenode('parcels') AS b"))[0],
      );
    const before = await files();
    await store.erase("Zorblax");
    expect((await files()).filter((file) => before.includes(file))).toEqual([]);
    const left = await sql.all(
      "SELECT encode(input, 'escape') AS text FROM parcels UNION ALL SELECT encode(shared, 'escape') FROM steps",
    );
    expect(left.map(({ text }) => text)).toEqual(["running", "running"]);
  });
});
