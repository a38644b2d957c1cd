import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readTables } from "../../src/formats/tables/index.ts";
import { xlsxBytes } from "../../src/formats/tables/xlsx-write.ts";
import { makeDocx, paragraph, run } from "../support/docx.ts";
import { EXAMPLE_TRANSLATIONS, exampleLines, examplePath } from "../support/examples.ts";
import { blocksOf } from "../support/manual.ts";
import { precedent } from "../support/memory.ts";

const PAIRS = [...EXAMPLE_TRANSLATIONS];
const [POLISH, ENGLISH] = [0, 1].map((side) => PAIRS.map((pair) => pair[side]));
const CONTRACT = makeDocx(exampleLines("new-contract.txt"));
const lines = (texts) => `${texts.join("\n")}\n`;
const cell = (text) => `<w:tc>${paragraph(run(text))}</w:tc>`;
const TERMS = [
  ["pl", "en"],
  ["kara umowna", "contractual penalty"],
];

const workbook = ([header, ...rows]) =>
  xlsxBytes([{ name: "Sheet", columns: header.map((title) => ({ title, width: 20 })), rows }], "workbook");

/** The files that the manual supposes its reader to have, beside the examples. */
const FILES = {
  ...Object.fromEntries(["new.docx", "contract.docx", "lease.docx", "job/lease.docx"].map((name) => [name, CONTRACT])),
  "umowa.docx": makeDocx(POLISH),
  "agreement.docx": makeDocx(ENGLISH),
  "translation.docx": makeDocx(ENGLISH),
  "two-columns.docx": makeDocx([
    `<w:tbl>${PAIRS.map((pair) => `<w:tr>${pair.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`,
  ]),
  "originals/lease.txt": lines(POLISH),
  "translations/lease.txt": lines(ENGLISH),
  "acme/pairs.tsv": lines(["pl\ten", "Najemca płaci czynsz.\tThe Tenant pays the rent."]),
  "list.csv": lines(TERMS.map((row) => row.join(","))),
  "sources.txt": lines(POLISH),
  "references.txt": lines(ENGLISH),
  "drafts.txt": lines(ENGLISH.map((text) => text.replace("shall", "will"))),
  "classic.txt": lines(ENGLISH.toReversed()),
  "other.txt": lines(ENGLISH.toReversed()),
};

function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Fills the working folder. A page that does not start by making a memory finds one, with its exports. */
export async function prepare(page, commands) {
  for (const folder of [".", "examples"]) cpSync(examplePath(""), folder, { recursive: true });
  for (const [path, content] of Object.entries(FILES)) put(path, content);
  put("acme-terms.xlsx", await workbook(TERMS));
  put("phrases.jsonl", blocksOf(page, "json").join(""));
  if (/^precedent (mine|import translations)/.test(commands[0])) return;
  for (const call of [
    "import translations.tsv --from pl --to en",
    "export --out acquis.tmx",
    "glossary export --out client.tbx",
    "copy memory.precedent leases.precedent",
    "copy memory.precedent statutes.precedent",
  ])
    await precedent(call.split(" "));
}

async function fill(path, title, typed, out = path) {
  const rows = (await readTables(path, () => true))[0].rows.map(({ cells }) => cells);
  const [header, ...body] = rows.slice(rows.findIndex((cells) => cells.some((text) => title.test(text))));
  const column = header.findIndex((text) => title.test(text));
  const filled = body.map((cells, row) =>
    header.map((_, at) => (at === column ? typed(cells, row) : (cells[at] ?? ""))),
  );
  put(out, await workbook([header, ...filled]));
}

/** What a person does to a file between two commands. */
export const PERSON = {
  "list.xlsx": () =>
    fill("list.xlsx", /^target/i, (cells) => cells.map((text) => EXAMPLE_TRANSLATIONS.get(text)).find(Boolean) ?? ""),
  "sheet.xlsx": () => fill("sheet.xlsx", /^score/i, (_, row) => String(1 + (row % 4)), "returned/first.xlsx"),
};
