import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { office, xliff1, xliff2 } from "./support.ts";

const ROWS = [
  ["One.", "Raz."],
  ["Two.", "Dwa."],
  ["Pay <1/> now", "Zapłać <1/> teraz"],
  ["See <1>Annex</1> and <2>Table</2>", "Zobacz <2>Tabelę</2> i <1>Aneks</1>"],
  ["The fee is due within 14 days.", "Opłata jest należna w ciągu 14 dni."],
  ["Unchecked.", "Niesprawdzone.", { status: "review" }],
];
const SDL = ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0"';
const transUnit = (inside, attributes = "") => `<trans-unit id="1"${attributes}>${inside}</trans-unit>`;
const mark = (mid, text) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
const targetOf = (text) => /<target[^>]*>(.*?)<\/target>/s.exec(text)?.[1];

async function drafted(content, name = "job.xlf") {
  const { run, text } = await office({ [name]: content }, ROWS);
  expect(await run("translate", name, "--out", `out-${name}`)).toMatchObject({ code: 0, err: "" });
  return text(`out-${name}`).replace(/<!-- Drafted by.*/, "");
}

test("only the target changes, and an exact match is finished", async () => {
  const body = (target) => `<!-- a -->\r\n${transUnit(`\r\n  <source>One&#46;</source>${target}\r\n  <note>𝔘</note>`)}`;
  const target = '\r\n  <target state="translated" state-qualifier="exact-match">Raz.</target>';
  expect(await drafted(`\uFEFF${xliff1(body(""))}`)).toBe(`\uFEFF${xliff1(body(target))}`);
});

test("an old target gives way to the new text and the source's placeholder", async () => {
  const text = await drafted(xliff1(transUnit('<source>Pay <x id="1"/> now</source><target>Stare</target>')));
  expect(targetOf(text)).toBe('Zapłać <x id="1"/> teraz');
  expect(text).toMatch(/state="needs-review-translation".*<note.*replaces the unfinished target &quot;Stare/s);
});

test("the target takes the ids of the file, not those of the memory", async () => {
  const source =
    '<source>See <g id="7" ctype="bold">Annex</g> and <bpt id="8">&lt;i&gt;</bpt>Table<ept id="8">&lt;/i&gt;</ept></source>';
  expect(targetOf(await drafted(xliff1(transUnit(source))))).toBe(
    'Zobacz <bpt id="8">&lt;i&gt;</bpt>Tabelę<ept id="8">&lt;/i&gt;</ept> i <g id="7" ctype="bold">Aneks</g>',
  );
});

test("a code that only the old target had survives with its content", async () => {
  const [first, second] = ['<ph id="1">{0}</ph>', '<ph id="2">&lt;br/&gt;</ph>'];
  const text = await drafted(
    xliff1(transUnit(`<source>Pay ${first} now</source><target>${second}Stare${first}</target>`)),
  );
  expect(targetOf(text)).toBe(`Zapłać ${first} teraz${second}`);
});

test("a source exported with its markup matches when the file comes back", async () => {
  const { run, json, text, path } = await office({}, ROWS.slice(3, 4));
  await run("export", "--out", "all.xlf");
  writeFileSync(path("back.xlf"), text("all.xlf").replace(/<target.*<\/target>| approved="yes"/g, ""));
  expect((await json("translate", "back.xlf", "--out", "out.xlf")).segments).toMatchObject([
    { kind: "exact", score: 1 },
  ]);
  expect(targetOf(text("out.xlf"))).toBe(targetOf(text("all.xlf")));
});

test.each([
  [
    "marked segments",
    `<source>One. Two.</source><seg-source>${mark(1, "One.")} ${mark(2, "Two.")}</seg-source>`,
    `${mark(1, "Raz.")} ${mark(2, "Dwa.")}`,
  ],
  ["bare marks", "<source><mrk>One.</mrk> <mrk>Two.</mrk></source>", "Raz. Dwa."],
  ["a paragraph", '<source> <g id="1">One. Two.</g>\n</source>', ' <g id="1">Raz. Dwa.</g>&#10;'],
  ["a paragraph with a new sentence", "<source>One. Never seen.</source>", "Raz. ⟦Never seen.⟧"],
])("the space between sentences is kept: %s", async (_, source, target) => {
  expect(targetOf(await drafted(xliff1(transUnit(source))))).toBe(target);
});

test.each([
  ["untranslatable", `<group translate="no">${transUnit("<source>One.</source>")}</group>`],
  ["approved", transUnit("<source>One.</source><target>Jeden.</target>", ' approved="yes"')],
  ["final", transUnit('<source>One.</source><target state="final">Jeden.</target>')],
  ["locked in memoQ", transUnit("<source>One.</source><target/>", ' mq:status="NotStarted" mq:locked="locked"')],
  ["confirmed in memoQ", transUnit("<source>One.</source><target>Jeden.</target>", ' mq:status="ManuallyConfirmed"')],
  ["better than a guess", transUnit("<source>The fine is due within 14 days.</source><target>Kara: 14 dni.</target>")],
  ["without a match", transUnit("<source>Never seen.</source>")],
])("a segment that is %s stays as it is", async (_, body) => {
  expect(await drafted(xliff1(body))).toBe(xliff1(body));
});

test("a repaired or unchecked draft is never finished, and says why", async () => {
  const units = ["The fee is due within 30 days.", "Unchecked."].map((text) => transUnit(`<source>${text}</source>`));
  const text = await drafted(xliff1(units.join("")));
  expect(text).toMatch(/"needs-review-translation" state-qualifier="fuzzy-match">.*30 dni.*Precedent: 9\d% match/);
  expect(text).toMatch(/"needs-review-translation" state-qualifier="exact-match">Niesprawdzone.*100% match&#10;\w/);
});

test("Trados: drafts go inside the marks, with states, scores and comments", async () => {
  const sources = ["One.", "Unchecked.", "Two.", "Two."].map((text, index) => mark(index + 1, text)).join(" ");
  const targets = `<mrk mtype="seg" mid="1"/> <mrk mtype="seg" mid="2"/> <mrk mtype="seg" mid="3"/> ${mark(4, "Drugi.")}`;
  const kept = '<sdl:seg id="3" locked="true"/><sdl:seg id="4" conf="Translated"/>';
  const unit = `<source/><seg-source>${sources}</seg-source><target>${targets}</target><sdl:seg-defs><sdl:seg id="1"/><sdl:seg id="2"/>${kept}</sdl:seg-defs>`;
  const text = await drafted(xliff1(transUnit(unit), SDL), "job.sdlxliff");
  const [, id] = /<doc-info [^>]*><cmt-defs><cmt-def id="([^"]+)"><Comments><Comment [^>]*>Precedent: 100% match/.exec(
    text,
  );
  const commented = `<mrk mtype="x-sdl-comment" sdl:cid="${id}">Niesprawdzone.</mrk>`;
  expect(text).toContain(
    `<target>${mark(1, "Raz.")} ${mark(2, commented)} <mrk mtype="seg" mid="3"/> ${mark(4, "Drugi.")}</target>`,
  );
  const state = (conf) => `conf="${conf}" origin="tm" origin-system="Precedent" percent="100"`;
  expect(text).toContain(`<sdl:seg id="1" ${state("Translated")}/><sdl:seg id="2" ${state("Draft")}/>${kept}`);
});

test("Trados: a unit without segment marks is still filled", async () => {
  expect(targetOf(await drafted(xliff1(transUnit("<source>One.</source><seg-source/>"), SDL), "job.sdlxliff"))).toBe(
    "Raz.",
  );
});

test("memoQ: a draft is pre-translated, with its score", async () => {
  const unit = transUnit('<source>One.</source><target xml:space="preserve"></target>', ' mq:status="NotStarted"');
  expect(await drafted(xliff1(unit), "job.mqxliff")).toContain(
    'mq:status="PreTranslated" mq:percent="100"><source>One.</source><target xml:space="preserve">Raz.</target>',
  );
});

test("XLIFF 2: states, notes and the target language are written where the schema wants them", async () => {
  const data = '<originalData><data id="d">{0}</data></originalData>';
  const done = '<segment state="final"><source>Two.</source><target>Drugi.</target></segment>';
  const open =
    '<segment><source>Pay <ph id="9" dataRef="d"/> now</source></segment><segment><source>Unchecked.</source></segment>';
  const text = await drafted(xliff2(`<unit id="u">${data}${open}${done}</unit>`));
  expect(text).toMatch(
    /trgLang="pl">.*<unit id="u"><notes><note appliesTo="target">Precedent, segment 2: 100% .*<\/notes><originalData>/,
  );
  expect(text).toMatch(
    /state="translated" subState="precedent:exact-100">.*<target>Zapłać <ph id="9" dataRef="d"\/> teraz/,
  );
  expect(text).toContain(
    `state="initial" subState="precedent:unsure-100"><source>Unchecked.</source><target>Niesprawdzone.</target></segment>${done}`,
  );
});

test("XLIFF 2: codes that may not be reordered keep their order, and the draft is unsure", async () => {
  const source = 'See <pc id="1" canReorder="firstNo">Annex</pc> and <pc id="2" canReorder="no">Table</pc>';
  const text = await drafted(xliff2(`<unit id="u"><segment><source>${source}</source></segment></unit>`));
  expect(text).toMatch(/state="initial".*<target>Zobacz <pc id="1".*<pc id="2"/);
});

test("a file in the memory's other direction is filled, and one in other languages is refused", async () => {
  const inLanguages = (from, to) =>
    xliff1(transUnit("<source>Raz.</source>")).replace(
      '"en" target-language="pl"',
      `"${from}" target-language="${to}"`,
    );
  const { run, text } = await office(
    { "back.xlf": inLanguages("pl-PL", "en-GB"), "de.xlf": inLanguages("de", "fr") },
    ROWS,
  );
  await run("translate", "back.xlf", "--out", "out.xlf");
  expect(targetOf(text("out.xlf"))).toBe("One.");
  expect((await run("translate", "de.xlf", "--out", "no.xlf")).err).toContain(
    "de.xlf: the file is from de to fr, but the memory holds en to pl",
  );
});

test("UTF-16 stays UTF-16", async () => {
  const content = Buffer.from(`\uFEFF${xliff1(transUnit('<source>Pay <x id="1"/> now</source>'))}`, "utf16le");
  const { run, path } = await office({ "job.xlf": content }, ROWS);
  await run("translate", "job.xlf", "--out", "out.xlf");
  expect(readFileSync(path("out.xlf"), "utf16le")).toMatch(/^\uFEFF<\?xml.*Zapłać/s);
});

test("a draft is replaced, and kept beside the new one once a person has worked in it", async () => {
  const { run, text, path } = await office({ "job.xlf": xliff1(transUnit("<source>One.</source>")) }, ROWS);
  const translate = () => run("translate", "job.xlf", "--out", "out.xlf");
  expect([await translate(), await translate()]).toMatchObject(Array(2).fill({ code: 0, err: "" }));
  writeFileSync(path("out.xlf"), text("out.xlf").replace("Raz.", "Jeden."));
  expect(await translate()).toMatchObject({ code: 0, err: expect.stringContaining("out.earlier-1.xlf") });
  expect([targetOf(text("out.earlier-1.xlf")), targetOf(text("out.xlf"))]).toEqual(["Jeden.", "Raz."]);
});

test("an unsure draft in a worklist is not imported as a person's translation", async () => {
  const list = xliff1('<trans-unit id="precedent-item-1"><source>The fee is due within 30 days.</source></trans-unit>');
  const { run, json } = await office({ "list.xlf": list }, ROWS);
  await run("translate", "list.xlf", "--out", "out.xlf");
  expect(await json("import", "out.xlf")).toMatchObject({ added: 0, skipped: 1 });
});
