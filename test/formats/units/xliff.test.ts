import { expect, test } from "vitest";
import { UsageError } from "../../../src/model/problem.ts";
import { PL_EN, readText } from "./support.ts";

const file = (body, languages = 'source-language="pl" target-language="en"') =>
  `<file original="C:\\jobs\\lease.docx" ${languages}><body>${body}</body></file>`;
const readFiles = (files, wanted) => readText("job.xlf", `<xliff version="1.2">${files}</xliff>`, wanted);
const readUnit = (inside, attributes = "") =>
  readFiles(file(`<trans-unit id="1" ${attributes}>${inside}</trans-unit>`));
const mark = (mid, text) => `<mrk mtype="seg" mid="${mid}">${text}</mrk>`;
const SEGMENTED = `<source>Raz. Dwa.</source><seg-source><g id="1">${mark(1, "Raz.")} ${mark(2, "Dwa.")}</g></seg-source>`;

test("marked segments are paired by their ids, each with its Trados state", async () => {
  const states = '<sdl:seg-defs><sdl:seg id="1" conf="Translated"/><sdl:seg id="2" conf="Draft"/></sdl:seg-defs>';
  const { pairs, units } = await readUnit(
    `${SEGMENTED}<target>${mark(2, "Two.")} ${mark(1, "One.")}</target>${states}`,
  );
  expect(pairs).toEqual([
    ["Raz.", "One."],
    ["Dwa.", "Two."],
  ]);
  expect(units.map((one) => one.status)).toEqual([undefined, "review"]);
  expect(units[0].document).toBe("lease.docx");
});

test("a target without marks is paired with the whole source", async () => {
  expect((await readUnit(`${SEGMENTED}<target>One. Two.</target>`)).pairs).toEqual([["Raz. Dwa.", "One. Two."]]);
});

test("proposals and tracked deletions are no part of the translation", async () => {
  const target = '<target><mrk mtype="x-sdl-deleted">Deal</mrk><mrk mtype="x-sdl-added">Contract</mrk></target>';
  const proposal = "<alt-trans><source>Umowy</source><target>Deals</target></alt-trans>";
  expect((await readUnit(`<source>Umowa</source>${target}${proposal}`)).pairs).toEqual([["Umowa", "Contract"]]);
  expect((await readUnit(`<source>Umowa</source>${proposal}`)).skipped).toEqual([
    "unit 1, line 1: the target is empty",
  ]);
});

test.each([
  ["needs-review-translation", "", "review"],
  ["new", "", "review"],
  ["signed-off", "", undefined],
  ["translated", 'mq:status="PartiallyEdited"', "review"],
  ["translated", 'mq:status="ManuallyConfirmed"', undefined],
])("the state %s %s gives the status %s", async (state, attributes, status) => {
  const { units } = await readUnit(`<source>Umowa</source><target state="${state}">Contract</target>`, attributes);
  expect(units[0].status).toBe(status);
});

test("a target keeps a code that its source lacks", async () => {
  const target = '<target><bpt id="1" rid="r">[</bpt>b<ept id="9" rid="r">]</ept><ph id="2">{0}</ph></target>';
  const [unit] = (await readUnit(`<source><g id="1">a</g></source>${target}`)).units;
  expect(unit.target.codes).toEqual([
    { id: "1", kind: "open", at: 0, markup: "[" },
    { id: "1", kind: "close", at: 1, markup: "]" },
    { id: "2", kind: "standalone", at: 1, markup: "{0}" },
  ]);
});

test("each file element has its own direction", async () => {
  const body = "<trans-unit><source>a</source><target>b</target></trans-unit>";
  const other = (from, to) => file(body, `source-language="${from}" target-language="${to}"`);
  expect(await readFiles(other("de", "fr") + file(body) + other("en", "pl"), PL_EN)).toMatchObject({
    pairs: [
      ["a", "b"],
      ["b", "a"],
    ],
    skipped: ["unit 1, line 1: the unit is in de, fr"],
  });
});

test("a missing target language must come from the caller", async () => {
  const text = file("<trans-unit><source>a</source><target>b</target></trans-unit>", 'source-language="pl"');
  await expect(readFiles(text)).rejects.toThrow(UsageError);
  expect(await readFiles(text, { to: "en" })).toMatchObject({ languages: PL_EN, declared: false, pairs: [["a", "b"]] });
});

test("XLIFF 2 gives its segments, notes, states and markup", async () => {
  const { units } = await readText(
    "job.xliff",
    `<xliff version="2.1" srcLang="pl" trgLang="en"><file id="f"><unit id="u"><notes><note>n</note></notes>
      <originalData><data id="d">&lt;br></data></originalData>
      <segment state="initial"><source>a<cp hex="000B"/>b</source><target>c<ph id="1" dataRef="d"/></target></segment>
      <ignorable><source> </source></ignorable></unit></file></xliff>`,
  );
  const target = { text: "c", codes: [{ id: "1", kind: "standalone", at: 1, markup: "<br>" }] };
  expect(units).toMatchObject([{ source: { text: "a\vb" }, target, notes: ["n"], status: "review" }]);
});

test("the authors, dates and comments of Trados and memoQ are kept", async () => {
  const values = { last_modified_by: "Ewa", created_on: "05/04/2019 11:48:22", modified_on: "12/31/2019 23:00:00" };
  const history = Object.entries(values).map(([key, value]) => `<sdl:value key="${key}">${value}</sdl:value>`);
  const text = `<xliff version="1.2"><doc-info><cmt-defs><cmt-def id="c"><Comments><Comment>Ask the client</Comment></Comments></cmt-def></cmt-defs></doc-info>
    <file source-language="pl" target-language="en"><body>
    <trans-unit id="1"><seg-source><mrk mtype="seg" mid="1">Umowa</mrk></seg-source>
      <target><mrk mtype="seg" mid="1"><mrk mtype="x-sdl-comment" sdl:cid="c">Deal</mrk></mrk></target>
      <sdl:seg-defs><sdl:seg id="1" conf="Translated">${history.join("")}</sdl:seg></sdl:seg-defs></trans-unit>
    <trans-unit id="2" mq:status="ManuallyConfirmed" mq:lastchanginguser="Jan" mq:lastchangedtimestamp="2020-01-02T03:04:05Z">
      <source>Strona</source><target>Party</target>
      <mq:comments><mq:comment>Fine</mq:comment><mq:comment deleted="true">Wrong</mq:comment></mq:comments></trans-unit>
    </body></file></xliff>`;
  expect((await readText("job.xlf", text)).units).toMatchObject([
    {
      author: "Ewa",
      createdAt: "2019-05-04T11:48:22.000Z",
      changedAt: "2019-12-31T23:00:00.000Z",
      notes: ["Ask the client"],
    },
    { author: "Jan", changedAt: "2020-01-02T03:04:05.000Z", notes: ["Fine"] },
  ]);
});
