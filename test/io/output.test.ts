import { spawn } from "node:child_process";
import { once } from "node:events";
import { linkSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { requireOutputNotInput, writeWhole } from "../../src/io/output.ts";
import { UsageError } from "../../src/model/problem.ts";
import { compiled } from "../support/compiled.ts";
import { scratch } from "../support/files.ts";

test("pieces of text and bytes are written into a new folder, for the owner alone", async () => {
  const path = scratch();
  async function* pieces() {
    yield "żół";
    yield Buffer.from("ć");
  }
  await writeWhole(path("new/out.txt"), pieces());
  expect(readFileSync(path("new/out.txt"), "utf8")).toBe("żółć");
  expect(statSync(path("new/out.txt")).mode & 0o077).toBe(0);
});

test("a failure half way leaves the old file and nothing else", async () => {
  const path = scratch({ "out.txt": "old" });
  async function* pieces() {
    yield "new";
    throw new Error("broke off");
  }
  await expect(writeWhole(path("out.txt"), pieces())).rejects.toThrow("broke off");
  expect(readdirSync(path())).toEqual(["out.txt"]);
  expect(readFileSync(path("out.txt"), "utf8")).toBe("old");
});

test.for([
  ["SIGINT", 1],
  ["SIGKILL", 2],
])("after %s half way, the old file stands, and the next output leaves no other", async ([signal, left], context) => {
  context.skip(process.platform === "win32", "needs POSIX signals");
  const path = scratch({ "out.txt": "old" });
  const script = `const { writeWhole } = await import(process.argv[1]);
    await writeWhole("out.txt", (async function* () {
      yield "new";
      console.log("half way");
      await new Promise((resolve) => setTimeout(resolve, 100_000));
    })());`;
  const words = ["--input-type=module", "-e", script, compiled("src/io/output.ts")];
  const child = spawn(process.execPath, words, { cwd: path() });
  await once(child.stdout, "data");
  child.kill(signal);
  expect((await once(child, "exit"))[1]).toBe(signal);
  expect([readdirSync(path()).length, readFileSync(path("out.txt"), "utf8")]).toEqual([left, "old"]);
  await writeWhole(path("out.txt"), "new");
  expect(readdirSync(path())).toEqual(["out.txt"]);
});

test("an output that is a folder is refused and leaves nothing behind", async () => {
  const path = scratch({ "out/a.txt": "a" });
  await expect(writeWhole(path("out"), "text")).rejects.toThrow("out: this is a folder");
  expect(readdirSync(path())).toEqual(["out"]);
});

test("an output may not be an input, under any name", async () => {
  const path = scratch({ "in.txt": "a", "other.txt": "a" });
  symlinkSync(path("in.txt"), path("soft.txt"));
  linkSync(path("in.txt"), path("hard.txt"));
  for (const name of ["in.txt", "soft.txt", "hard.txt", "new/../in.txt"]) {
    await expect(requireOutputNotInput(`${path()}/${name}`, [path("in.txt")])).rejects.toThrow(UsageError);
  }
  for (const name of ["other.txt", "new.txt"]) {
    await expect(requireOutputNotInput(path(name), [path("in.txt")])).resolves.toBeUndefined();
  }
});
