import type { Table } from "./rule-file.ts";

/** The months as the runtime names them, for a language whose pack has no table of its own. */
export function calendarTables(code: string): Map<string, Table> {
  const styles: Intl.DateTimeFormatOptions[] = [{ day: "numeric", month: "long" }, { month: "long" }];
  const formats = styles.map(
    (style) => new Intl.DateTimeFormat([code, "en"], { ...style, calendar: "gregory", timeZone: "UTC" }),
  );
  const rows = Array.from({ length: 12 }, (_, month): [string, string[]] => [
    String(month + 1),
    formats.map(
      (format) => format.formatToParts(Date.UTC(2001, month)).find(({ type }) => type === "month")?.value ?? "",
    ),
  ]);
  return new Map([["month", new Map(rows)]]);
}
