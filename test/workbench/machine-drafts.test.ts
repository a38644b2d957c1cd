import { expect, onTestFinished, test } from "vitest";
import { removeEngine } from "../../src/engine/index.ts";
import { finishedDocument } from "../../src/workbench/documents/finished.ts";
import { machineMarks } from "../../src/workbench/documents/machine-words.ts";
import { savingsIn } from "../../src/workbench/documents/savings.ts";
import { serverEngine } from "../support/chat-server.ts";
import { documentIn, LEASE_UNITS, unitsOf } from "../support/editing.ts";
import { gate, reversed, SENTENCES } from "../support/fake-engine.ts";
import { memoryOf } from "../support/memory.ts";
import { freshHome } from "../support/models.ts";

async function opened(sentences = SENTENCES, name = "umowa.txt") {
  const failures = [];
  const memory = await memoryOf("pl-en", LEASE_UNITS, { onEngineFailure: ({ code }) => failures.push(code) });
  const work = await documentIn(memory, name, sentences.join("\n\n"));
  const { document } = work;
  onTestFinished(() => document.stop());
  const drafted = async (caret) => {
    await document.changes(0, { caret });
    await document.machineDrafts.idle();
    return document.changes();
  };
  const kinds = async () => (await document.entries()).map(({ draft }) => draft?.kind);
  return { ...work, memory, failures, drafted, kinds };
}

const sourcesSentTo = (engine) => engine.requests.splice(0).map(({ messages }) => messages.at(-1).content);

test("the memory's drafts never ask the engine, whose own come from the caret on and leave sure ones alone", async () => {
  const engine = await serverEngine("pl-en", reversed);
  const { document, memory, drafted, kinds, texts } = await opened([...SENTENCES, LEASE_UNITS[1][0]]);
  await document.lookUp("1");
  expect([await document.changes(), engine.requests]).toMatchObject([{ engine: { name: "test", waiting: 0 } }, []]);

  await drafted("5");
  const sent = sourcesSentTo(engine);
  expect([sent.slice(0, 2).sort(), sent.slice(2, 4).sort()]).toEqual(
    [4, 6].map((at) => SENTENCES.slice(at, at + 2).sort()),
  );
  expect(await kinds()).toEqual([...SENTENCES.map(() => "machine"), "exact"]);
  expect((await texts("target")).slice(0, -1)).toEqual(SENTENCES.map(reversed));
  expect(await unitsOf(memory)).toHaveLength(LEASE_UNITS.length);

  const { revision } = await drafted("5");
  await document.drafter.refreshAll();
  expect([(await drafted("5")).revision, engine.requests]).toEqual([revision, []]);
  expect(await document.lookUp("1")).toMatchObject({ isStale: false, machineDraft: { kind: "machine" } });
});

test("typing and confirming go on while the engine is busy, and its late drafts replace neither", async () => {
  const { open, passed } = gate();
  const engine = await serverEngine("pl-en", (source) => passed.then(() => reversed(source)));
  const { document, save, confirm, drafted, texts } = await opened();
  expect((await document.changes(0, {})).engine.waiting).toBe(SENTENCES.length);
  await expect.poll(() => engine.requests.length, { timeout: 60_000 }).toBe(2);
  await save(1, "The manager will");
  await confirm(2, "The parties shall sign a report.");
  open();
  await drafted();
  expect((await texts("target")).slice(0, 3)).toEqual([
    "The manager will",
    "The parties shall sign a report.",
    reversed(SENTENCES[2]),
  ]);
});

test("a confirmation steers the drafts just ahead, a repetition takes it whole, and a term renews its segments", async () => {
  const engine = await serverEngine("pl-en", (source, { messages }) => {
    const prompt = JSON.stringify(messages);
    const steered = prompt.includes("janitor") ? reversed(source).replace(".", " janitor.") : reversed(source);
    return prompt.includes("Winda = lift") ? "The lift works all night." : steered;
  });
  const { document, confirm, drafted, texts, kinds } = await opened([...SENTENCES, SENTENCES[0]]);
  await drafted();
  sourcesSentTo(engine);
  await confirm(1, "The janitor hands over the keys.");
  await drafted();
  expect(sourcesSentTo(engine).sort()).toEqual(SENTENCES.slice(1, 5).sort());
  expect((await texts("target")).map((text) => Number(text.includes("janitor"))).join("")).toBe("111110001");
  expect((await kinds()).at(-1)).toBe("exact");

  await document.addTerm({ source: "winda", target: "lift", status: "accepted" });
  await document.redrafts.idle();
  await drafted();
  expect((await texts("target"))[7]).toBe("The lift works all night.");
});

test("an engine that fails leaves the drafts as they are, and is used again when asked", async () => {
  let isDown = false;
  await serverEngine("pl-en", (source, _, response) => (isDown ? void response.destroy() : reversed(source)));
  const { memory, failures, confirm, drafted, kinds, split } = await opened();
  await drafted();
  isDown = true;
  await confirm(1, "The manager hands over the keys.");
  await split(8, "przez");
  expect((await drafted()).engine).toMatchObject({ waiting: 0, failure: { code: "draft.without-engine" } });
  expect([failures.length, (await kinds()).slice(1)]).toEqual([1, [...Array(6).fill("machine"), undefined, undefined]]);

  isDown = false;
  memory.retryEngine();
  expect((await drafted()).engine.failure).toBeUndefined();
  expect((await kinds()).slice(1)).toEqual(Array(8).fill("machine"));
});

test("an open document follows an engine that is added, and keeps its drafts when that is removed", async () => {
  freshHome();
  const { document, drafted, kinds } = await opened(SENTENCES.slice(0, 2));
  expect([(await drafted()).engine, await kinds()]).toEqual([undefined, [undefined, undefined]]);
  await serverEngine("pl-en", reversed);
  await drafted();
  await removeEngine({ from: "pl", to: "en" });
  await document.drafter.refreshAll();
  expect([(await drafted()).engine, await kinds()]).toEqual([undefined, ["machine", "machine"]]);
});

test("a sentence that the model refuses is asked for once, and the look-up says why it has no draft", async () => {
  const engine = await serverEngine("pl-en", () => "I'm sorry, but I cannot translate that.");
  const { document, drafted } = await opened(SENTENCES.slice(0, 1));
  await drafted();
  sourcesSentTo(engine);
  await drafted();
  expect(engine.requests).toEqual([]);
  expect(await document.lookUp("1")).toMatchObject({ isStale: false, refusal: { code: "draft.no-machine-draft" } });
});

test("a machine draft is called so in a download and in the savings, and can be had back after a match", async () => {
  await serverEngine("pl-en", reversed);
  const { document, memory, head, drafted, confirm, save } = await opened(SENTENCES.slice(0, 3), "umowa.html");
  await drafted();
  await confirm(1);
  await save(3, "Other words.", { draft: null });
  await drafted();
  const { name, bytes } = await finishedDocument(memory, head, await document.entries());
  expect([
    name,
    Buffer.from(bytes)
      .toString()
      .match(/machine translation/g).length,
  ]).toEqual(["umowa.en.unfinished.html", 1]);
  expect((await savingsIn(memory)).kinds).toMatchObject([{ kind: "machine", segments: 1, wordEdits: 0 }]);
  expect((await document.lookUp("3")).machineDraft.target.text).toBe(reversed(SENTENCES[2]));
});

test("words are credited to the fewest units, and function words alone are not marked", () => {
  const text = "The lessee pays the (yearly) rent, and the tax.";
  const known = [{ units: [9] }, { units: [1, 2] }, { units: [2] }, { confidence: 0.1 }, { units: [3] }];
  known.push({ units: [2], confidence: 0.2 }, { units: [4] }, {}, { confidence: 0.9 });
  const words = [...text.matchAll(/\S+/g)].map(({ 0: word, index }, at) => ({
    start: index,
    end: index + word.length,
    ...known[at],
  }));
  const { borrowed, doubtful } = machineMarks(text, words, { isStopWord: (word) => ["the", "and"].includes(word) });
  expect(borrowed.map(({ start, end, unit }) => `${unit} ${text.slice(start, end)}`)).toEqual([
    "2 lessee pays",
    "2 rent",
    "3 yearly",
  ]);
  expect(doubtful.map(({ start, end }) => text.slice(start, end))).toEqual(["rent"]);
});
