import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Language } from "../../language/language.ts";
import { reversedTerm, type Term } from "../../model/term.ts";

export const STARTER_ORIGIN = "starter glossary";

/** A pack's `glossary.xx.tsv` has a term of its own language and one of `xx` on each line. */
async function shippedBy(own: Language, other: Language): Promise<Term[]> {
  const file = new URL(`glossary.${other.code}.tsv`, own.folder);
  if (!existsSync(file)) return [];
  const lines = (await readFile(file, "utf8")).split(/\r?\n/).filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => {
    const [source = "", target = ""] = line.split("\t");
    return { source, target, status: "proposed", origin: STARTER_ORIGIN };
  });
}

/** The terms that either pack ships for the pair. */
export async function starterTerms(source: Language, target: Language): Promise<Term[]> {
  return [...(await shippedBy(source, target)), ...(await shippedBy(target, source)).map(reversedTerm)];
}
