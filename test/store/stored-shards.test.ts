import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { StoredShards } from "../../src/store/stored-shards.ts";
import { scratch } from "../support/files.ts";
import { unit } from "../support/memory.ts";

test("catching up on long units saves several shards, which hold each unit once and in order", async () => {
  const store = await openStore(scratch()("m.precedent"), { create: { from: "en", to: "pl" } });
  onTestFinished(() => store.close());
  const open = (bytes) => ({ bytes, size: bytes.length, entry: (place) => bytes[place] });
  let computed = 0;
  const entryOf = ({ unit: { id } }) => ++computed && id;
  const kind = {
    name: "ids",
    stamp: "1",
    stage: "",
    maxEntries: 16_384,
    entryOf,
    open,
    build: (ids) => open(Uint8Array.from(ids)),
  };
  const shards = new StoredShards(store, kind);
  const idsIn = async (cache) => (await cache.current()).map(({ bytes }) => [...bytes]);

  await store.add([1, 2, 3, 4, 5, 6, 7].map((id) => unit(`${id}`, id % 2 ? "x" : "x".repeat(4_000_000))));
  await shards.catchUp();
  const plain = [
    [1, 2, 3, 4],
    [5, 6, 7],
  ];
  expect([await idsIn(shards), await idsIn(new StoredShards(store, kind)), computed]).toEqual([plain, plain, 7]);
});
