import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/files.ts";
import { memoryOf, precedent } from "../support/memory.ts";

const PAIRS =
  "Cena wynosi 100 zł.\tThe price is PLN 100.\nNajemca może odejść.\tThe Tenant must leave.\nKara umowna\t\n";
const XLIFF = `<xliff version="1.2"><file source-language="pl" target-language="en" original="a"><body>
<trans-unit id="7"><source><g id="1">Cena</g> netto</source><target>Net price</target></trans-unit>
</body></file></xliff>`;

test("review shows each warning in its place, and writes nothing", async () => {
  const path = scratch({ "a.tsv": PAIRS });
  const { code, out, err } = await precedent(["review", path("a.tsv"), "--from", "pl", "--to", "en"]);
  expect(code).toBe(0);
  expect(out).toMatch(/a\.tsv, \w+ 2\n {2}Najemca «może» odejść.\n {2}The Tenant «must» leave.\n {2}! modal: /);
  expect(err).toContain("2 segments checked, 1 with warnings; 1 not checked");
  expect(readdirSync(path())).toEqual(["a.tsv"]);
});

test("review takes the languages and codes from an XLIFF file", async () => {
  const { out } = await precedent(["review", scratch({ "a.xlf": XLIFF })("a.xlf"), "--json"]);
  expect(JSON.parse(out)).toMatchObject({
    checked: 1,
    findings: [{ target: "Net price", warnings: [{ kind: "code" }] }],
  });
});

test("review takes the languages from a memory, and adds nothing to it", async () => {
  const memory = await memoryOf("pl-en", []);
  const { out } = await precedent(["review", scratch({ "a.tsv": PAIRS })("a.tsv"), "--memory", memory.path, "--json"]);
  expect(JSON.parse(out).findings).toMatchObject([{ warnings: [{ kind: "modal" }] }]);
  expect(await memory.count()).toBe(0);
});

test("review asks for languages that nothing tells", async () => {
  const { code, err } = await precedent(["review", scratch({ "a.tsv": PAIRS })("a.tsv")]);
  expect(code).not.toBe(0);
  expect(err).toContain("--from");
});
