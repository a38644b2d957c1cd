import { expect, test } from "vitest";
import { ConflictError, withMemory } from "../../src/index.ts";
import { scratch } from "../support/files.ts";

const withRecords = (job) =>
  withMemory(scratch()("m.precedent"), { from: "pl", to: "en", create: true }, (memory) => job(memory.records, memory));

test("a record keeps its file when only its value changes", () =>
  withRecords(async (records) => {
    const first = await records.write([{ collection: "c", key: "k", value: { n: 1 }, file: Uint8Array.of(7) }]);
    const revision = await records.write([{ collection: "c", key: "k", value: { n: 2 }, expected: first }]);
    expect(await records.list("c", first)).toEqual([{ key: "k", revision, value: { n: 2 } }]);
    expect([...(await records.file("c", "k"))]).toEqual([7]);
  }));

test("a write over someone else's changes nothing", () =>
  withRecords(async (records) => {
    await records.write([{ collection: "c", key: "taken", value: 1 }]);
    const changes = ["free", "taken"].map((key) => ({ collection: "c", key, value: 2, expected: 0 }));
    await expect(records.write(changes)).rejects.toThrow(ConflictError);
    expect(await records.list("c")).toMatchObject([{ key: "taken", value: 1 }]);
  }));

test("erasing a client deletes its records and no others", () =>
  withRecords(async (records, memory) => {
    await records.write(["Acme", "Beta"].map((client) => ({ collection: "c", key: client, client, value: 1 })));
    await memory.erase("ACME");
    expect(await records.list("c")).toMatchObject([{ key: "Beta" }]);
  }));
