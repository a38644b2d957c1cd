import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { precedent } from "../support/memory.ts";

test("the empty rows of a half-filled table do not bury its other problems", async () => {
  const empty = Array.from({ length: 60 }, (_, at) => `Zdanie ${at}.\t`);
  const at = scratch({ "a.tsv": ["pl\ten", "Umowa\tAgreement", ...empty, "\tOrphan"].join("\n") });
  for (const command of [["import"], ["glossary", "import"]]) {
    const { err } = await precedent([...command, at("a.tsv"), "--memory", at("m")]);
    expect(err.split("\n").flatMap((line) => /line \d+|\d+ more/.exec(line) ?? [])).toEqual([
      "line 3",
      "line 4",
      "line 5",
      "57 more",
      "line 63",
    ]);
  }
});
