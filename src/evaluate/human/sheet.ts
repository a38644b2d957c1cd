import { extname } from "node:path";
import { tsvLine } from "../../formats/tables/tsv.ts";
import type { Sheet } from "../../formats/tables/xlsx-write.ts";
import { csvText } from "../../formats/terms/csv-write.ts";
import { SCORE_MEANINGS, SCORES } from "./judgement.ts";
import type { SheetKey } from "./key.ts";

export const SHEET_ENDINGS = [".xlsx", ".csv", ".tsv"];

const INSTRUCTIONS = [
  `Give each Suggestion a Score: ${SCORES.map((score) => `${score} = ${SCORE_MEANINGS[score]}`).join("; ")}.`,
  "If you are asked for post-edits, copy the Suggestion under Post-edit, and change as little as makes it a translation that you would sign. With a score of 4, leave Post-edit empty.",
  "Words in ⟦ ⟧ are source text that the system left for you to translate.",
  "Under Seconds you may note how long the post-edit took, such as 45 or 1:30.",
  "A Source can come more than once, with another Suggestion. Judge each row by itself.",
  "You may sort whole rows, and leave rows empty. Keep the header row and the IDs, and save the file under your own name.",
];

/** The sheet for the judges, in the format that the ending of `file` names. */
export async function sheetContent({ from, to, items }: SheetKey, file: string): Promise<Uint8Array | string> {
  const sheet: Sheet = {
    name: "Suggestions",
    columns: [
      { title: "ID", width: 11, look: "aside" },
      { title: `Source (${from})`, width: 52 },
      { title: `Suggestion (${to})`, width: 52 },
      { title: "Score (1 useless to 4 no change)", width: 14, look: "input" },
      { title: "Post-edit", width: 52, look: "input" },
      { title: "Seconds", width: 10, look: "input" },
    ],
    rows: items.map(({ id, source, suggestion }) => [id, source, suggestion, "", "", ""]),
  };
  const rows = [sheet.columns.map(({ title }) => title), ...sheet.rows.map((row) => row.map(String))];
  const ending = extname(file).toLowerCase();
  if (ending === ".csv") return csvText(rows);
  if (ending === ".tsv") return rows.map(tsvLine).join("");
  const instructions = {
    name: "Instructions",
    columns: [{ title: "How to fill in this sheet", width: 110 }],
    rows: INSTRUCTIONS.map((line) => [line]),
  };
  return (await import("../../formats/tables/xlsx-write.ts")).xlsxBytes([sheet, instructions], file);
}
