import type { LanguagePair } from "../../../model/language-tag.ts";
import type { Unit } from "../../../model/unit.ts";
import { tsvLine } from "../../tables/tsv.ts";
import type { SheetColumn } from "../../tables/xlsx-write.ts";
import { listStandIns } from "../../worklist/marks.ts";

export const MEMORY_SHEET = "Memory";

export async function* tsvText(units: AsyncIterable<Unit>): AsyncGenerator<string> {
  for await (const { source, target } of units) yield tsvLine([source.text, target.text]);
}

export async function unitWorkbook(
  file: string,
  { from, to }: LanguagePair,
  units: AsyncIterable<Unit>,
): Promise<Uint8Array> {
  const columns: (SheetColumn & { cell: (unit: Unit) => string | undefined })[] = [
    { title: `Source (${from})`, width: 60, cell: (unit) => unit.source.text },
    { title: `Target (${to})`, width: 60, cell: (unit) => unit.target.text },
    { title: "Document", width: 20, cell: (unit) => unit.document },
    { title: "Client", width: 16, cell: (unit) => unit.client },
    { title: "Status", width: 11, cell: (unit) => unit.status },
    { title: "Doubts", width: 30, cell: (unit) => unit.doubts?.join("\n") },
    { title: "Notes", width: 30, cell: (unit) => unit.notes?.join("\n") },
    { title: "Stand-ins", width: 22, cell: (unit) => listStandIns(unit.standIns ?? []) },
    { title: "Author", width: 16, cell: (unit) => unit.author },
    { title: "Created", width: 25, cell: (unit) => unit.createdAt },
    { title: "Changed", width: 25, cell: (unit) => unit.changedAt },
  ];
  const rows: string[][] = [];
  for await (const unit of units) rows.push(columns.map(({ cell }) => cell(unit) ?? ""));
  const { xlsxBytes } = await import("../../tables/xlsx-write.ts");
  return xlsxBytes([{ name: MEMORY_SHEET, columns, rows }], file);
}
