import { writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { findDictionary } from "../../src/language/dictionaries.ts";
import { openMorfologik } from "../../src/language/pl/morfologik.ts";
import { scratch } from "../support/files.ts";
import { faultOf } from "./fuzz.ts";

vi.mock("../../src/language/dictionaries.ts", async (original) => ({ ...(await original()), findDictionary: vi.fn() }));

/** A CFSA2 automaton of one string: a head, the arc to the root, and an arc for each byte. */
function automatonOf(text) {
  const bytes = [...Buffer.from(text)];
  const arcs = [0x40, 0x5e, 3, ...bytes.slice(0, -1).flatMap((byte) => [0xc0, byte]), 0x60, bytes.at(-1), 0];
  return Uint8Array.from([...Buffer.from("\\fsa"), 0xc6, 0, 0, 0, ...arcs]);
}

test.each([0, 6])("a Polish dictionary (packed at level %i) with any byte changed is right, or refused", (level) => {
  const path = scratch()("polish.jar");
  vi.mocked(findDictionary).mockReturnValue([path]);
  const jar = zipSync({ "morfologik/stemming/polish/polish.dict": automatonOf("kota;AB;subst") }, { level });
  const lookUpIn = (bytes) => {
    writeFileSync(path, bytes);
    return openMorfologik().lookUp("kota");
  };
  const right = [{ lemma: "kot", tags: ["subst"] }];
  expect(lookUpIn(jar)).toEqual(right);
  for (const [at, byte] of jar.entries()) {
    let entries = right;
    try {
      entries = lookUpIn(jar.with(at, byte ^ (1 << (at % 8))));
    } catch (error) {
      expect(faultOf(error, "polish.jar")).toBeUndefined();
    }
    expect(entries).toEqual(right);
  }
});
