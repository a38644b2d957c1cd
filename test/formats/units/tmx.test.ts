import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { UsageError } from "../../../src/model/problem.ts";
import { PL_EN, readText, unit, written } from "./support.ts";

const tu = (texts, inside = "") =>
  `<tu>${inside}${Object.entries(texts)
    .map(([language, text]) => `<tuv xml:lang="${language}"><seg>${text}</seg></tuv>`)
    .join("")}</tu>\n`;
const tmx = (units, header = "") => `<tmx version="1.4"><header ${header}/><body>\n${units}</body></tmx>`;
const readTmx = (text, wanted) => readText("memory.tmx", text, wanted);

test("without srclang, the first variant is the source", async () => {
  const file = await readTmx(tmx(tu({ pl: "Umowa", en: "Agreement" })));
  expect(file).toMatchObject({ languages: PL_EN, pairs: [["Umowa", "Agreement"]] });
});

test("srclang outranks the order of variants", async () => {
  const { languages } = await readTmx(tmx(tu({ "EN-gb": "Agreement", "pl-PL": "Umowa" }), 'srclang="pl"'));
  expect(languages).toEqual({ from: "pl-PL", to: "en-GB" });
});

test("of three languages the caller chooses two", async () => {
  const text = tmx(tu({ pl: "Umowa", en: "Agreement", hu: "Szerződés" }) + tu({ pl: "Strona", en: "Party" }));
  await expect(readTmx(text, { from: "pl" })).rejects.toThrow(UsageError);
  expect(await readTmx(text, { from: "hu", to: "en" })).toMatchObject({
    pairs: [["Szerződés", "Agreement"]],
    skipped: ["unit 2, line 3: the unit has no text in hu"],
  });
});

test("a tag with a number for its region names its language", async () => {
  const { languages } = await readTmx(tmx(tu({ "EN-GB": "Agreement", "PL-01": "Umowa" })));
  expect(languages).toEqual({ from: "en-GB", to: "pl" });
});

test("the wanted region outranks another", async () => {
  const text = tmx(tu({ pl: "kolor", "en-US": "color", "en-GB": "colour" }));
  expect((await readTmx(text, { from: "pl", to: "en-GB" })).pairs).toEqual([["kolor", "colour"]]);
});

test("a Polish-source export says pl", async () => {
  const text = readFileSync(await written(".tmx", [unit("Umowa", "Agreement")]), "utf8");
  expect(text).toContain('srclang="pl"');
  expect(text).toContain('<tuv xml:lang="pl"><seg>Umowa</seg>');
});

test("codes are linked across the sides by x, or else by their markup", async () => {
  const pl = '<bpt i="1" x="5">[</bpt>a<ept i="1">]</ept><ph>{0}</ph><ph>{1}</ph>';
  const en = '<ph>{1}</ph><ph>{0}</ph><bpt i="9" x="5">[</bpt>b<ept i="9">]</ept>';
  const [{ source, target }] = (await readTmx(tmx(tu({ pl, en })))).units;
  const ids = ({ codes }) => Object.fromEntries(codes.map(({ markup, id }) => [markup, id]));
  expect(ids(target)).toEqual(ids(source));
  expect(new Set(Object.values(ids(source))).size).toBe(3);
  expect([source.text, target.text]).toEqual(["a", "b"]);
});

test("a segment past the limit is skipped", async () => {
  const { skipped } = await readTmx(tmx(tu({ pl: "a".repeat(100_001), en: "b" })));
  expect(skipped).toEqual(["unit 1, line 2: the source is longer than 100,000 characters"]);
});

test("20,000 units all come through, and a break at unit 500 fails the reading", async () => {
  const text = tmx(
    Array.from({ length: 20_000 }, (_, index) => tu({ pl: `Zdanie ${index + 1}.`, en: "It." })).join(""),
  );
  expect((await readTmx(text)).units).toHaveLength(20_000);
  await expect(readTmx(text.slice(0, text.indexOf("Zdanie 500.")), PL_EN)).rejects.toThrow("line 501");
});

test("other languages, tuid and the other attributes come out again", async () => {
  const hungarian =
    '<tuv xml:lang="hu" changeid="Éva"><note>n</note><seg>Szerződés <ph x="1">&lt;br&gt;</ph></seg></tuv>';
  const text = tu({ pl: "Umowa", en: "Agreement" })
    .replace("<tu>", '<tu tuid="A-7" usagecount="3" creationid="Jan" changeid="Ewa">')
    .replace("</tu>", `${hungarian}</tu>`);
  const [{ source, target, ...rest }] = (await readTmx(tmx(text), PL_EN)).units;
  const exported = readFileSync(await written(".tmx", [unit(source, target, rest)]), "utf8");
  for (const carried of [hungarian, 'tuid="A-7"', 'usagecount="3"', 'creationid="Jan"', 'changeid="Ewa"'])
    expect(exported).toContain(carried);
  expect(await readTmx(exported)).toMatchObject({ languages: PL_EN, units: [rest] });
});

test("a property that only claims to be a variant cannot break an export", async () => {
  const properties = [{ name: "tmx:tuv", value: '<tuv xml:lang="hu"></tu>' }];
  const exported = readFileSync(await written(".tmx", [unit("Umowa", "Agreement", { properties })]), "utf8");
  expect((await readTmx(exported)).units).toMatchObject([{ properties }]);
});
