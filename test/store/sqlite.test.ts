import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, statfsSync, statSync } from "node:fs";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { scratch } from "../support/files.ts";
import { catalogueOf, PAIR, pair, storeAt, targetsIn } from "./support.ts";

vi.mock("node:fs", { spy: true });

function execute(path, sql) {
  const database = new DatabaseSync(path);
  database.exec(sql);
  database.close();
}

test("a memory and its log are private to their owner", async (context) => {
  context.skip(process.platform === "win32", "needs POSIX permissions");
  const at = scratch({ "was empty": "" });
  chmodSync(at("was empty"), 0o644);
  for (const name of ["m.precedent", "was empty"]) await (await storeAt(at(name))).put(pair("Raz", "One"));
  expect(readdirSync(at()).map((name) => statSync(at(name)).mode & 0o077)).toEqual([0, 0, 0, 0, 0, 0]);
});

test("a newer format, another database and a text file are refused untouched", async () => {
  const at = scratch({ text: "Dear Sir, this is a letter and no database at all.".repeat(9) });
  await (await storeAt(at("newer"))).close();
  execute(at("newer"), "UPDATE memory SET format = 99");
  await (await storeAt(at("unsettled"))).close();
  execute(at("unsettled"), "PRAGMA user_version = 1");
  execute(at("other"), "CREATE TABLE t (x); PRAGMA journal_mode = WAL");
  for (const [name, message] of [
    ["newer", "newer Precedent"],
    ["unsettled", "export it with the Precedent that made it"],
    ["other", "not a Precedent memory"],
    ["text", "cannot be opened"],
  ]) {
    const before = readFileSync(at(name));
    await expect(openStore(at(name), { create: PAIR })).rejects.toThrow(message);
    expect(readFileSync(at(name)).equals(before)).toBe(true);
  }
  expect(readdirSync(at())).toHaveLength(4);
});

test("a memory is one file, which needs no log, once its last user has left", async () => {
  const name = "it's 100% #1 ż.precedent";
  const at = scratch();
  const [writer, reader] = [await storeAt(at(name)), await storeAt(at(name), { readOnly: true })];
  await writer.add([pair("Raz", "One")]);
  expect(await targetsIn(reader)).toEqual(["One"]);
  await writer.close();
  await reader.close();
  const ROLLBACK_JOURNAL = 1;
  expect([readdirSync(at()), readFileSync(at(name))[18]]).toEqual([[name], ROLLBACK_JOURNAL]);
});

test("a memory opens from a read-only folder, also one that was copied while in use", async (context) => {
  context.skip(process.platform === "win32", "needs POSIX permissions");
  const at = scratch();
  const store = await storeAt(at("rested"));
  await store.put(pair("Raz", "One"));
  await store.close();
  copyFileSync(at("rested"), at("copied"));
  execute(at("copied"), "PRAGMA journal_mode = WAL");
  for (const name of ["rested", "copied"]) chmodSync(at(name), 0o444);
  chmodSync(at(), 0o555);
  onTestFinished(() => chmodSync(at(), 0o700));
  // Root may write anywhere.
  const script = `const { openStore } = await import(${JSON.stringify(new URL("../../src/store/open.ts", import.meta.url))});
    if (process.getuid() === 0) process.setuid("nobody");
    for (const path of process.argv.slice(1)) {
      const store = await openStore(path);
      await store.saveCache("c", "s", { after: 0, through: 1, bytes: Uint8Array.of(1) }, 0);
      console.log(await store.count());
      await store.close();
    }`;
  const words = ["--import", "tsx", "--input-type=module", "-e", script, at("rested"), at("copied")];
  expect(execFileSync(process.execPath, words, { encoding: "utf8" })).toBe("1\n1\n");
});

test("while another writer has the lock, reading goes on, a cache is put off and a write waits", async () => {
  const path = scratch()("m.precedent");
  const store = await storeAt(path);
  await store.put(pair("Raz", "One"));
  const other = new DatabaseSync(path);
  onTestFinished(() => other.close());
  other.exec("BEGIN EXCLUSIVE; DELETE FROM terms");
  const waiting = store.put(pair("Dwa", "Two"));
  await store.saveCache("c", "s", { after: 0, through: 1, bytes: Uint8Array.of(1) }, 0);
  expect(await targetsIn(store)).toEqual(["One"]);
  other.exec("COMMIT");
  await waiting;
  await vi.waitUntil(async () => (await store.cacheEnd("c", "s")) === 1, { timeout: 60_000 });
  expect(await targetsIn(store)).toEqual(["One", "Two"]);
});

test("without a log, a look-up waits for the writer and does not fail", async () => {
  const path = scratch()("m.precedent");
  const store = await storeAt(path);
  await store.count();
  const other = new DatabaseSync(path);
  onTestFinished(() => other.close());
  other.exec("BEGIN EXCLUSIVE; UPDATE memory SET units = 7");
  const count = store.count();
  setImmediate(() => other.exec("COMMIT"));
  expect(await count).toBe(7);
});

test("erasing leaves no byte of a client's history in the file or its log", async () => {
  const at = scratch();
  const store = await storeAt(at("m.precedent"));
  const traces = () => readdirSync(at()).some((name) => /quibbler|zorblax/i.test(readFileSync(at(name), "latin1")));
  const theirs = catalogueOf(store, "Zorblax");
  await theirs.put("Raz", "quibbler", { author: "Zorblax's lawyer" });
  await theirs.edit([{ id: 1, target: "One" }]);
  await store.remove([1]);
  expect(traces()).toBe(true);
  await store.erase("Zorblax");
  expect(traces()).toBe(false);
});

test("a memory on a network disk gets no log", async () => {
  const [at, NFS] = [scratch(), 0x6969];
  vi.mocked(statfsSync).mockReturnValueOnce({ type: NFS });
  const store = await storeAt(at("m.precedent"));
  await store.put(pair("Raz", "One"));
  expect([await targetsIn(store), readdirSync(at())]).toEqual([["One"], ["m.precedent"]]);
});

test("a scratch memory touches no file", async () => {
  const at = scratch();
  const store = await storeAt(at("m.precedent"), { create: PAIR, scratch: true });
  for (const target of ["One", "Once"]) await store.add([pair("Raz", target)]);
  expect([await targetsIn(store), readdirSync(at())]).toEqual([["One", "Once"], []]);
});
