import { symlinkSync, truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { listFiles, MAX_FILE_BYTES, readBytes, rethrowForFile } from "../../src/io/files.ts";
import { scratch } from "../support/files.ts";

test("a missing path, a folder and a file over the limit are each refused with the reason", async () => {
  const path = scratch({ "folder/a.txt": "a", "large.txt": "" });
  truncateSync(path("large.txt"), MAX_FILE_BYTES + 1);
  await expect(readBytes(path("gone.txt"))).rejects.toThrow("gone.txt: no such file");
  await expect(readBytes(path("folder"))).rejects.toThrow("folder: this is a folder");
  await expect(readBytes(path("large.txt"))).rejects.toThrow("large.txt: the file is over the limit of 200 MB");
});

test("a denied permission is put in plain words, and a bug is not disguised", () => {
  const denied = Object.assign(new Error("EACCES"), { code: "EACCES", syscall: "open" });
  expect(() => rethrowForFile(denied, "a.txt")).toThrow("a.txt: permission denied");
  expect(() => rethrowForFile(new TypeError("bug"), "a.txt")).toThrow(TypeError);
});

test("folders are listed in order, without hidden files and locks, and other kinds are named", async () => {
  const names = ["b.TXT", "a/z.txt", "a.txt", ".git/c.txt", ".d.txt", "~$e.txt", "scan.pdf"];
  const path = scratch(Object.fromEntries(names.map((name) => [name, "x"])));
  expect(await listFiles([path()], [".txt"])).toEqual({
    files: [path("a/z.txt"), path("a.txt"), path("b.TXT")],
    problems: [
      {
        file: path("scan.pdf"),
        code: "file.other-ending",
        args: { endings: ".txt" },
        message: "skipped: only .txt files are read",
      },
    ],
  });
});

test("a file is listed once however it is reached, and a broken link is a problem", async () => {
  const path = scratch({ "a.txt": "x" });
  symlinkSync(path("a.txt"), path("b.txt"));
  symlinkSync(path(), path("circle"));
  symlinkSync(path("gone"), path("broken.txt"));
  expect(await listFiles([path(), path("a.txt")], [".txt"])).toEqual({
    files: [path("a.txt")],
    problems: [{ file: path("broken.txt"), code: "system.missing", args: {}, message: "no such file or folder" }],
  });
});

test("a missing path stops the listing", async () => {
  await expect(listFiles([scratch()("gone")], [".txt"])).rejects.toThrow("gone: no such file or folder");
});
