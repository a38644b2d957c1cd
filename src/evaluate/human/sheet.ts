import { extname } from "node:path";
import { z } from "zod";
import { csvText } from "../../formats/tables/csv.ts";
import { tsvLine } from "../../formats/tables/tsv.ts";
import type { Sheet } from "../../formats/tables/xlsx-write.ts";
import { readBytes } from "../../io/files.ts";
import { decodeText } from "../../io/text.ts";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { fileError } from "../../model/problem.ts";
import { digest } from "../../util/digest.ts";
import { groupBy } from "../../util/lists.ts";
import { seededRandom, shuffle } from "../../util/random.ts";
import { offeredText } from "../metrics/gaps.ts";
import { SCORE_MEANINGS, SCORES } from "./judgement.ts";

const KEY = z.object({
  from: z.string(),
  to: z.string(),
  seed: z.number(),
  /** How many segments were drawn; a system that has fewer items had no suggestion for the rest. */
  segments: z.number(),
  systems: z.array(z.string()),
  /** In the order of the sheet. */
  items: z.array(
    z.object({
      id: z.string(),
      line: z.number(),
      source: z.string(),
      suggestion: z.string(),
      reference: z.string().optional(),
      systems: z.array(z.string()),
    }),
  ),
});

/** What the judges must not see: which system made each row of a sheet, and its reference. */
export type SheetKey = z.infer<typeof KEY>;
export type SheetItem = SheetKey["items"][number];

interface SystemOutputs extends LanguagePair {
  readonly sources: readonly string[];
  readonly references?: readonly string[];
  readonly systems: readonly { readonly name: string; readonly suggestions: readonly string[] }[];
}

/** Consonants only, so that no spreadsheet takes an ID for a number or a date. */
const ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const ID_LENGTH = 6;

export const isId = (text: string): boolean => new RegExp(`^[${ID_LETTERS}]{${ID_LENGTH}}$`).test(text);

/** From the row's own text, so that it tells nothing, and a key to other rows does not fit. */
function idOf(text: string, taken: Set<string>): string {
  const bytes = Buffer.from(digest(text), "hex").subarray(0, ID_LENGTH);
  const id = Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
  if (taken.has(id)) return idOf(`${text}\n`, taken);
  taken.add(id);
  return id;
}

/** Draws `sample` different sources. Where systems agree, their suggestion is one row and counts for each. */
export function drawKey(
  { from, to, sources, references, systems }: SystemOutputs,
  seed: number,
  sample?: number,
): SheetKey {
  const random = seededRandom(seed);

  const places = [...groupBy(sources.keys(), (at) => sources[at]!.trim())].flatMap(([text, [at]]) => (text ? at! : []));
  const drawn = shuffle(places, random).slice(0, sample);
  const taken = new Set<string>();
  const items = drawn.flatMap((at) => {
    const [source, reference] = [sources[at]!.trim(), references?.[at]?.trim() || undefined];
    const offering = systems.filter(({ suggestions }) => offeredText(suggestions[at]!) !== null);
    return [...groupBy(offering, ({ suggestions }) => suggestions[at]!.trim())].map(([suggestion, makers]) => {
      const id = idOf(JSON.stringify([source, suggestion]), taken);
      return { id, line: at + 1, source, suggestion, reference, systems: makers.map(({ name }) => name) };
    });
  });
  shuffle(items, random);
  return { from, to, seed, segments: drawn.length, systems: systems.map(({ name }) => name), items };
}

export async function readKey(file: string): Promise<SheetKey> {
  const text = decodeText(await readBytes(file), file);
  try {
    return KEY.parse(JSON.parse(text));
  } catch (cause) {
    throw fileError(file, message("evaluate.human.not-a-key"), undefined, cause);
  }
}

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
