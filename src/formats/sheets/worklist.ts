import type { Variant, Worklist } from "../../model/worklist.ts";
import { DRAFTED_TARGET, listedDraft, undraftedKey } from "../exchange/listed-draft.ts";
import { listStandIns, listVariants } from "../exchange/worklist.ts";
import { instructionSheet } from "../tables/table.ts";
import { sheetTsv } from "../tables/tsv.ts";
import type { Sheet } from "../tables/xlsx-write.ts";

// Below what a spreadsheet's cell holds, so that a long list of rare wordings cannot fail the whole worklist.
const LONGEST_VARIANT_LIST = 30_000;

function variantsCell(variants: readonly Variant[]): string {
  const list = listVariants(variants).join("\n");
  return list.length > LONGEST_VARIANT_LIST ? list.slice(0, list.lastIndexOf("\n", LONGEST_VARIANT_LIST) + 1) : list;
}

function itemSheet({ from, to, items }: Worklist): Sheet {
  return {
    name: "Worklist",
    // The languages stand in the header, so that they outlive saving as CSV.
    columns: [
      { title: `Source (${from})`, width: 52 },
      { title: `Target (${to})`, width: 52, look: "input" },
      { title: "Documents", width: 12 },
      { title: "Stand-ins (keep unchanged)", width: 20 },
      { title: "Choice (drop, or a variant number)", width: 17, look: "input" },
      { title: "Variants", width: 64, look: "aside" },
      { title: "Context", width: 52, look: "aside" },
      { title: "Kind", width: 10 },
    ],
    rows: items.map(({ source, documents, standIns, variants, context = "", kind }) => [
      source,
      "",
      documents,
      listStandIns(standIns),
      "",
      variantsCell(variants),
      context,
      kind,
    ]),
  };
}

const TARGET_COLUMN = 1;

/** The drafts stand in the target column, and what is known of them in two more. */
function draftedSheet(worklist: Worklist): Sheet {
  const sheet = itemSheet(worklist);
  const drafts = worklist.items.map(listedDraft);
  if (!drafts.some(Boolean)) return sheet;
  return {
    ...sheet,
    columns: [
      ...sheet.columns.with(TARGET_COLUMN, {
        ...sheet.columns[TARGET_COLUMN]!,
        title: `${DRAFTED_TARGET} (${worklist.to})`,
      }),
      { title: "To check in the draft", width: 40, look: "aside" },
      { title: "Draft key (keep unchanged)", width: 22, look: "aside" },
    ],
    rows: [...sheet.rows].map((row, at) => {
      const { target, warnings = [], key = undraftedKey(worklist.items[at]!, at) } = drafts[at] ?? {};
      return [...row.with(TARGET_COLUMN, target?.text ?? ""), warnings.join("\n"), key];
    }),
  };
}

const ABOUT_DRAFTS =
  "A Target that is filled in already is a draft, and may be wrong. Correct it, or type ok under Choice if it is right as it is. A draft that you leave untouched does not count as translated. Keep the column Draft key: without it, only the rows marked ok count.";

function instructionsFor({ from, to, items }: Worklist): Sheet {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return instructionSheet("How to fill in this list", [
    `Translate each Source from ${names.of(from)} into ${names.of(to)}, in the yellow Target cell. The most useful items come first, and a row with an empty Target is left out.`,
    "Documents tells how many documents the item serves. Your translation will be used again in others like them, so keep it close to the source, with every figure in it.",
    "Stand-ins are invented names, addresses and numbers that take the place of private ones. Keep each exactly as it is: do not translate or inflect it.",
    "An item whose Kind is term goes into the glossary, and governs every later draft. Give one translation, in its dictionary form. Its Context shows how it is used, and is not to be translated.",
    "Any other item with a Context is a part of a sentence. Translate only the Source, so that it would fit that sentence.",
    "Variants are other wordings, with how often the documents have them. To translate one in place of the Source, type its number under Choice. You may also correct the Source itself, and leave Choice empty.",
    "To leave an item out, type drop under Choice.",
    ...(items.some(({ draft }) => draft) ? [ABOUT_DRAFTS] : []),
    "You may sort and delete rows. Keep the header row as it is, and return the file as .xlsx.",
  ]);
}

export async function worklistWorkbook(worklist: Worklist, file: string): Promise<Uint8Array> {
  const { xlsxBytes } = await import("../tables/xlsx-write.ts");
  return xlsxBytes([draftedSheet(worklist), instructionsFor(worklist)], file);
}

export function worklistTsv(worklist: Worklist): string {
  return sheetTsv(draftedSheet(worklist));
}
