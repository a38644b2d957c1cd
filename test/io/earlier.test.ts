import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

const FILES = { "m.tsv": "Lokal jest pusty.\tThe premises are empty.\n", "a.txt": "Lokal jest pusty.\n" };

async function prepared() {
  const at = scratch(FILES);
  const memory = ["--memory", at("m.precedent")];
  await precedent(["import", at("m.tsv"), "--from", "pl", "--to", "en", "--client", "Acme", ...memory]);
  return { at, memory, earlier: () => readdirSync(at()).filter((name) => name.includes("earlier")) };
}

test("a draft that someone typed in is kept when it is drafted again, and an untouched one is not", async () => {
  const { at, memory, earlier } = await prepared();
  const call = ["translate", at("a.txt"), "--out", at("draft.txt"), ...memory];
  await precedent(call);
  await precedent(call);
  expect(earlier()).toEqual([]);
  writeFileSync(at("draft.txt"), "My own words.");
  expect((await precedent(call)).err).toContain("draft.earlier-1.txt");
  expect(readFileSync(at("draft.earlier-1.txt"), "utf8")).toBe("My own words.");
});

test.each([
  [["glossary", "export"], "out.tsv"],
  [["glossary", "extract"], "out.tsv"],
  [["upkeep"], "out.xlsx"],
  [["analyze", "a.txt"], "out.xlsx"],
])("%j keeps the file that it replaces", async (words, out) => {
  const { at, memory, earlier } = await prepared();
  writeFileSync(at(out), "typed by a person");
  await precedent([...words.map((word) => (word.includes(".") ? at(word) : word)), "--out", at(out), ...memory]);
  expect([out, ...earlier()].map((name) => readFileSync(at(name), "utf8"))).toContain("typed by a person");
});

const corrected = (bytes) => strToU8(strFromU8(bytes).replace("are empty", "are vacant"));
const savedAgain = (bytes) =>
  zipSync(Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, part]) => [name, corrected(part)])));

test.each([
  [".tmx", corrected],
  [".xlf", corrected],
  [".xlsx", savedAgain],
])("an export to %s replaces an untouched one, and keeps one that was corrected", async (ending, correct) => {
  const { at, memory, earlier } = await prepared();
  const out = at(`out${ending}`);
  await precedent(["export", "--out", out, "--client", "Acme", ...memory]);
  writeFileSync(at("more.tsv"), "Umowa wygasa.\tThe agreement expires.\n");
  await precedent(["import", at("more.tsv"), "--common", ...memory]);
  await precedent(["export", "--out", out, "--client", "Acme", ...memory]);
  expect(earlier()).toEqual([]);
  const work = Buffer.from(correct(readFileSync(out)));
  writeFileSync(out, work);
  await precedent(["export", "--out", out, "--client", "Acme", ...memory]);
  expect(earlier().map((name) => readFileSync(at(name)))).toEqual([work]);
});

test("an export keeps a person's table that has no header", async () => {
  const { at, memory } = await prepared();
  writeFileSync(at("own.tsv"), "Strona\tParty\n");
  await precedent(["export", "--out", at("own.tsv"), ...memory]);
  expect(readFileSync(at("own.earlier-1.tsv"), "utf8")).toBe("Strona\tParty\n");
});

test("a client that the memory does not know is pointed out", async () => {
  const { memory } = await prepared();
  const told = async (client) => (await precedent(["search", "lokal", "--client", client, ...memory])).err;
  expect(await told("Acme Ltd")).toContain('no client "Acme Ltd" yet; its clients are Acme');
  expect(await told("ACME")).not.toContain("no client");
});

test("erasing tells of the same pairs that stay under no client", async () => {
  const { at, memory } = await prepared();
  writeFileSync(at("public.tsv"), `${FILES["m.tsv"]}Umowa wygasa.\tThe agreement expires.\n`);
  await precedent(["import", at("public.tsv"), "--common", ...memory]);
  expect((await precedent(["erase", "--client", "Acme", ...memory])).err).toContain("1 unit with the same text");
});
