import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadLanguage } from "../../src/language/index.ts";

export type Pair = readonly [source: string, target: string];

/** A memory's pairs, and the held-out sentences that it is asked for. */
export interface DataSet {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  readonly pairs: readonly Pair[];
  readonly queries: readonly string[];
}

type Placed = readonly [source: string, target: string, document: string];

export const isHeldOut = (document: string): boolean => createHash("sha1").update(document).digest()[0]! % 5 === 0;
const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

function rowsOf(path: string): Placed[] {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  return lines.map((line) => line.split("\t") as unknown as Placed);
}

function split(rows: readonly Placed[]): Pick<DataSet, "pairs" | "queries"> {
  const usable = rows.filter(([source]) => hasWords(source) && source.length <= 20_000);
  const known = usable.filter(([, , document]) => !isHeldOut(document));
  return {
    pairs: [...new Map(known.map(([source, target]) => [source, target]))],
    queries: [...new Set(usable.filter(([, , document]) => isHeldOut(document)).map(([source]) => source))],
  };
}

/** The contracts have no translations. Each sentence gets a real Polish one of about its length, so that indexing has its full work. */
async function contractRows(data: string): Promise<Placed[]> {
  const polish = ["acquis", "terms"].flatMap((name) => rowsOf(join(data, "parallel", `${name}.pl-en.tsv`)));
  const fillers = [...new Set(polish.map(([source]) => source))].sort((a, b) => a.length - b.length);
  const firstOfLength: number[] = [];
  fillers.forEach(({ length }, at) => {
    while (firstOfLength.length <= length) firstOfLength.push(at);
  });
  const english = await loadLanguage("en");
  const folder = join(data, "mono", "en", "contracts");
  return readdirSync(folder)
    .sort()
    .flatMap((name) =>
      english.sentences(readFileSync(join(folder, name), "utf8")).map(({ text }, at): Placed => {
        const near = Math.min(firstOfLength[text.length] ?? fillers.length, fillers.length - 200);
        return [text.replace(/\s+/g, " "), fillers[near + (at % 200)]!, name];
      }),
    );
}

export async function loadSet(name: "contracts" | "software" | "acquis", data: string, work: string): Promise<DataSet> {
  if (name === "software")
    return { name, from: "en", to: "pl", ...split(rowsOf(join(data, "parallel", "software.en-pl.tsv"))) };
  if (name === "acquis") {
    const rows = rowsOf(join(data, "parallel", "acquis.pl-en.tsv"));
    const pairs = rows
      .filter(([, , document]) => !isHeldOut(document))
      .map(([source, target]): Pair => [source, target]);
    return { name, from: "pl", to: "en", pairs, queries: split(rows).queries };
  }
  const kept = join(work, "contracts.json");
  if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(split(await contractRows(data))));
  return { name, from: "en", to: "pl", ...JSON.parse(readFileSync(kept, "utf8")) };
}

/** At most `count` of a list, evenly spread. */
export function evenSample<T>(list: readonly T[], count: number): T[] {
  const size = Math.min(count, list.length);
  return Array.from({ length: size }, (_, at) => list[Math.floor((at * list.length) / size)]!);
}
