import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InvalidArgumentError } from "commander";
import { expect, test } from "vitest";
import { positiveInteger, share } from "../../src/cli/options.ts";
import { canonicalTag } from "../../src/model/language-tag.ts";
import { HttpError } from "../../src/server/errors.ts";
import { decoded, toolAddressOf } from "../../src/server/protocols/address.ts";
import { parseAddress } from "../../src/store/postgres/address.ts";
import { seededRandom } from "../../src/util/random.ts";
import { scratch } from "../support/files.ts";
import { faultOf, fuzzFile } from "./fuzz.ts";
import { Dice, mutatedText } from "./mutations.ts";
import { sampleOf, TARGETS } from "./targets.ts";

// A longer run: FUZZ_RUNS=2000 FUZZ_SEED=2 npx vitest run test/fuzz
const runs = Number(process.env.FUZZ_RUNS ?? 40);
const seed = Number(process.env.FUZZ_SEED ?? 1);
const timeout = 120_000 + 1000 * runs;

function kept(name, bytes) {
  const path = join(mkdtempSync(join(tmpdir(), "precedent-fuzz-")), name);
  writeFileSync(path, bytes);
  return path;
}

test.each(Object.keys(TARGETS))("a changed %s is read, or refused by name", { timeout }, async (name) => {
  const folder = scratch()();
  const faults = await fuzzFile({
    name,
    sample: await sampleOf(name, folder),
    read: TARGETS[name][1],
    folder,
    runs,
    seed,
  });
  expect([...faults].map(([fault, bytes]) => `${fault} in ${kept(name, bytes)}`)).toEqual([]);
});

test("the fuzzer tells a crash, and damage that passes", async () => {
  const run = (read) =>
    fuzzFile({ name: "a.json", sample: Buffer.from('["a"]'), read, folder: scratch()(), runs: 100, seed: 1 });
  expect([...(await run((path) => JSON.parse(readFileSync(path, "utf8")))).keys()][0]).toMatch(/^crash/);
  expect([...(await run((path) => readFileSync(path, "utf8"))).keys()]).toEqual(["damage was read as if it were text"]);
});

// These only parse: nothing connects.
const VALUES = {
  "a database's address": [
    "postgres://ann:hunter2@localhost:5432/office?schema=tm&sslmode=require",
    parseAddress,
    () => true,
  ],
  "a tool's address": [
    "/token/abc/client/Nowak%20SA/tmserver/pl/en/unit/a?key=1",
    (url) => decoded(toolAddressOf(url)?.client ?? ""),
    () => true,
  ],
  "a language": ["en-Latn-GB", canonicalTag, (tag) => /^[a-z]{2,3}(?:-|$)/.test(tag)],
  "a count": ["12 000", positiveInteger, (count) => Number.isSafeInteger(count) && count > 0],
  "a share": ["0,75", share, (value) => value >= 0 && value <= 1],
};

test.each(Object.keys(VALUES))("%s that is changed is read, or refused", { timeout }, (kind) => {
  const [sample, parse, isSound] = VALUES[kind];
  const dice = new Dice(seededRandom(seed));
  const faults = Array.from({ length: 10 * runs }, () => mutatedText(sample, dice)).flatMap((text) => {
    try {
      return isSound(parse(text)) ? [] : `${JSON.stringify(text)}: an unsound value`;
    } catch (error) {
      const fault = error instanceof InvalidArgumentError || error instanceof HttpError ? undefined : faultOf(error);
      return fault ? `${JSON.stringify(text)}: ${fault}` : [];
    }
  });
  expect(faults).toEqual([]);
});
