import { expect, test } from "vitest";
import { openUnitFile } from "../../../src/formats/units.ts";
import { scratch } from "../../support/files.ts";
import { precedent } from "../../support/memory.ts";

const props = (fields) =>
  Object.entries(fields)
    .map(([type, value]) => `<prop type="${type}">${value}</prop>`)
    .join("");
const tu = (fields, attributes = "", text = "Zenit") =>
  `<tu ${attributes}>${props(fields)}<tuv xml:lang="pl"><seg>${text} płaci.</seg></tuv><tuv xml:lang="en"><seg>${text} pays.</seg></tuv></tu>`;
const tmx = (units, header = {}) =>
  `<tmx version="1.4"><header srclang="pl">${props(header)}</header><body>${units}</body></tmx>`;
const xliff = (unit, target, rest = "") =>
  `<xliff><file source-language="pl" target-language="en"><body><trans-unit id="1" ${unit}><source>Umowa</source><target ${target}>Agreement</target>${rest}</trans-unit></body></file></xliff>`;

async function unitIn(name, text) {
  for await (const { unit } of (await openUnitFile(scratch({ [name]: text })(name), {})).entries) return unit;
}

test.each([
  [{ "x-Client:MultipleString": "Zenit" }, {}, "Zenit"],
  [{ "x-Customer:MultiplePicklist": "Zenit" }, { "x-Customer:MultiplePicklist": "Orion,Zenit" }, "Zenit"],
  [{ "Att::Client": "Zenit" }, { client: "Orion" }, "Zenit"],
  [{ client: " " }, { defclient: "Zenit" }, "Zenit"],
  [{}, { client: "Zenit" }, "Zenit"],
  [{ "Att::Client": "Orion", "x-client": "Zenit" }, {}, "Zenit"],
  [{ "x-client-version": "2" }, { "x-Customer:MultiplePicklist": "Orion,Zenit" }, undefined],
])("a unit with %j under a header with %j belongs to %s", async (fields, header, client) => {
  expect((await unitIn("a.tmx", tmx(tu(fields), header))).client).toBe(client);
});

test("XLIFF names a client in a context, and PO in its header", async () => {
  const context = '<context-group><context context-type="x-Customer">Zenit</context></context-group>';
  expect((await unitIn("a.xlf", xliff("", "", context))).client).toBe("Zenit");
  const po = 'msgid ""\nmsgstr "Language: pl\\nX-Client: Zenit\\n"\n\nmsgid "Lease"\nmsgstr "Najem"\n';
  expect((await unitIn("a.po", po)).client).toBe("Zenit");
});

test.each([
  [{ "x-Origin": "TM", "x-ConfirmationLevel": "RejectedTranslation" }, "", '"RejectedTranslation"'],
  [{ "x-Origin": "MachineTranslation", "x-ConfirmationLevel": "Draft" }, "", '"Draft"'],
  [{ "x-MateCAT-status": "DRAFT" }, "", '"DRAFT"'],
  [{ "x-Origin": "Nmt" }, "", "machine translation"],
  [{}, 'creationid="MT!"', "machine translation"],
  [{ "x-Origin": "Alignment" }, "", "alignment"],
  [{}, 'creationid="ALIGN!"', "alignment"],
  [{ aligned: "yes", corrected: "no" }, "", "alignment"],
])("a TMX unit with %j %s waits for review", async (fields, attributes, why) => {
  const unit = await unitIn("a.tmx", tmx(tu(fields, attributes)));
  expect(unit).toMatchObject({ status: "review", doubts: [{ message: expect.stringContaining(why) }] });
});

test.each([
  [{ "x-Origin": "MachineTranslation", "x-ConfirmationLevel": "Translated" }, ""],
  [{ "x-Origin": "TM", "Att::Status": "New" }, ""],
  [{}, 'creationid="ALIGN!" changeid="anna"'],
  [{}, 'creationid="MT"'],
  [{ aligned: "yes", corrected: "yes" }, ""],
])("a TMX unit with %j %s is a person's", async (fields, attributes) => {
  expect((await unitIn("a.tmx", tmx(tu(fields, attributes)))).status).toBeUndefined();
});

test.each([
  ["", 'state="translated" state-qualifier="mt-suggestion"', "review"],
  ["", 'state="translated" state-qualifier="rejected-inaccurate"', "review"],
  ['mq:status="MachineTranslated"', "", "review"],
  ['approved="yes"', 'state="translated" state-qualifier="mt-suggestion"', undefined],
  ["", 'state="final" state-qualifier="leveraged-mt"', undefined],
])("an XLIFF unit with %s and a target with %s has the status %s", async (unit, target, status) => {
  expect((await unitIn("a.xlf", xliff(unit, target))).status).toBe(status);
});

test("an import says which field named which client, and what waits for review", async () => {
  const units = tu({}, "", "A") + tu({}, "", "B") + tu({ "Att::Client": "Zenit", "x-ConfirmationLevel": "Draft" });
  const at = scratch({ "a.tmx": tmx(units, { client: "Zenit" }) });
  const { out, err } = await precedent(["import", at("a.tmx"), "--memory", at("m")]);
  expect(out).toContain("3 added, 0 duplicates, 0 skipped; 1 kept for review");
  expect(err).toContain('the field "client" names the client "Zenit" for 2 units');
  expect(err).toContain('the field "Att::Client" names the client "Zenit" for 1 unit');
  expect(err).toContain('kept for review: its file marks it as "Draft"');
  expect((await precedent(["search", "płaci", "--memory", at("m"), "--client", "Orion"])).out).not.toContain("pays");
});
