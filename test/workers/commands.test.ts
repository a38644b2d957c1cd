import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { DIGEST } from "../../src/operations/mine/tasks.ts";
import { collect } from "../../src/parallel/task.ts";
import { readEach } from "../../src/segments/read.ts";
import { withWorkers } from "../../src/workers/executor.ts";
import { runWorker } from "../../src/workers/index.ts";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";
import { postgresUrl } from "../support/postgres.ts";
import { during, rowsInQueue } from "./support.ts";

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));
const ROWS = readFileSync(example("translations.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

async function team(context) {
  const url = await postgresUrl(context);
  for (const _ of [1, 2]) during((options) => runWorker(url, options));
  return url;
}

/** Runs a call alone and then with workers, which must print and write the same. */
async function expectSameWithWorkers(url, call, flags, outputs) {
  const run = async (words) => {
    const { code, out, err } = await precedent(words);
    const problems = err.split("\n").filter((line) => line.includes("skipped"));
    return { code, out, problems, files: outputs.map((path) => readFileSync(path, "utf8")) };
  };
  const alone = await run(call);
  expect(await run([...call, ...flags])).toEqual(alone);
  expect([alone.code, await rowsInQueue(url)]).toEqual([0, 0]);
  return alone;
}

test("workers align folders to the same bytes, and name the same unreadable file", async (context) => {
  const url = await team(context);
  const part = (side, at) => ROWS.slice(1 + 10 * at, 11 + 10 * at).map((row) => row[side]);
  const files = [0, 1].flatMap((side) => [0, 1, 2].map((at) => [`${side}/${at}.txt`, part(side, at).join("\n\n")]));
  const at = scratch({ ...Object.fromEntries(files), "0/broken.docx": "PK no archive", "0/empty.txt": "" });
  const call = ["align", at("0"), at("1"), "--out", at("pairs.tsv"), "--json"];
  const { out, problems } = await expectSameWithWorkers(url, call, ["--workers", url], [at("pairs.tsv")]);
  expect(JSON.parse(out).sure).toBeGreaterThan(15);
  expect(problems.join()).toContain("empty.txt");
});

test("workers draft the same document, for the client and in the style of the call", async (context) => {
  const url = await team(context);
  const at = scratch();
  await precedent(["import", example("translations.tsv"), "--from", "pl", "--to", "en", "--memory", url]);
  const call = ["translate", example("new-contract.txt"), "--out", at("draft.txt"), "--memory", url, "--json"];
  call.push("--style", example("rules/house.style"), "--client", "Acme", "--min", "0.6");
  const { out } = await expectSameWithWorkers(url, call, ["--workers"], [at("draft.txt")]);
  expect(JSON.parse(out).sure.segments).toBeGreaterThan(0);
  expect((await precedent([...call, "--workers", "--reference", at("r")])).err).toContain("reference memory");
});

test("workers mine the same list", async (context) => {
  const url = await team(context);
  const at = scratch();
  const call = ["mine", example("contracts"), "--from", "pl", "--to", "en", "--budget", "200", "--out", at("l.json")];
  const { files } = await expectSameWithWorkers(url, [...call, "--no-forecast"], ["--workers", url], [at("l.json")]);
  expect(JSON.parse(files[0]).items.length).toBeGreaterThan(3);
});

test("a worker that reads a language in another way refuses the job", async (context) => {
  const url = await team(context);
  const job = withWorkers(url, {}, (executor) =>
    collect(readEach([example("new-contract.txt")], DIGEST, { code: "pl", stamp: "another" }, { executor })),
  );
  await expect(job).rejects.toThrow("not those of the job");
});

test("workers need a database", async () => {
  for (const call of [
    ["worker", "--memory", "m.precedent"],
    ["translate", "a.txt", "--out", "b.txt", "--workers"],
  ])
    expect(await precedent(call)).toMatchObject({ code: 2, err: expect.stringContaining("postgres://") });
});
