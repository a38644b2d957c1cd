import { isoTime } from "../entry.ts";

const YEAR_FIRST = /^(?<year>\d{4})[-./] ?(?<month>\d\d?)[-./] ?(?<day>\d\d?)\.?/;
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/;

/** A date as a spreadsheet writes it. Nothing for `04/03/2020`, which is March in London and April in New York. */
export function timeOfCell(cell: string): string | undefined {
  const date = YEAR_FIRST.exec(cell) ?? DAY_FIRST.exec(cell);
  if (!date) return undefined;
  const { year, month = "", day = "" } = date.groups!;
  const time = cell.slice(date[0].length).replace(/^ (\d\d?)/, (_, hour: string) => `T${hour.padStart(2, "0")}`);
  return isoTime(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}${time}`);
}
