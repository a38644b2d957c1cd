import type { Value } from "./database.ts";

/**
 * Statements that insert the rows, at most so many each, with their values. Handing over a value costs more than
 * storing it, so one that all the rows have is given once. `placeholder` stands for each of the others.
 */
export function* insertions(
  table: string,
  columns: readonly string[],
  rows: readonly (readonly Value[])[],
  atOnce: number,
  placeholder: (number: number) => string,
): Generator<[text: string, values: Value[]]> {
  const [first] = rows;
  if (!first) return;
  const places = [...columns.keys()];
  const common = places.filter((at) => rows.every((row) => row[at] === first[at]));
  const own = places.filter((at) => !common.includes(at));
  const tuple = (row: number): string => {
    const before = common.length + row * own.length;
    return `(${[...common.map((_, at) => `$${at + 1}`), ...own.map((_, at) => placeholder(before + at + 1))]})`;
  };
  const textFor = (count: number): string =>
    `INSERT INTO ${table} (${[...common, ...own].map((at) => columns[at])})
    VALUES ${Array.from({ length: count }, (_, row) => tuple(row))}`;
  const full = rows.length < atOnce ? "" : textFor(atOnce);
  for (let start = 0; start < rows.length; start += atOnce) {
    const some = rows.slice(start, start + atOnce);
    const values = common.map((at) => first[at] as Value);
    for (const row of some) for (const at of own) values.push(row[at] as Value);
    yield [some.length === atOnce ? full : textFor(some.length), values];
  }
}
