import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const examplePath = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

export const exampleLines = (name) => readFileSync(examplePath(name), "utf8").split(/\r?\n/).filter(Boolean);

/** The English of each sentence of the Polish example contracts. */
export const EXAMPLE_TRANSLATIONS = new Map(exampleLines("translations.tsv").map((row) => row.split("\t")));
