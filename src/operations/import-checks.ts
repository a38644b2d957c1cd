import { clientDigest, type Key } from "../formats/exchange/key.ts";
import { loadDetector } from "../language/detect.ts";
import { loadLanguage } from "../language/index.ts";
import type { Memory } from "../memory/memory.ts";
import { message } from "../messages/index.ts";
import { type LanguagePair, sameLanguage } from "../model/language-tag.ts";
import { fileError } from "../model/problem.ts";
import type { NewUnit } from "../model/unit.ts";
import { plainWords } from "../model/words.ts";

/** The share of its words by which a text's own stop words must lead. Legal prose has a fifth or more of them. */
const PLAIN_LEAD = 0.1;

/** Whether its stop words put a text beyond doubt in one of two languages. This spares loading the detector. */
async function isPlainlyIn(text: string, code: string, other: string): Promise<boolean> {
  const words = plainWords(text);
  const [own, others] = (await Promise.all([loadLanguage(code), loadLanguage(other)])).map(
    (language) => words.filter((word) => language.isStopWord(word)).length,
  );
  return own! - others! > PLAIN_LEAD * words.length;
}

/** A table that names no languages may have its columns the other way round, which would poison the memory. */
export async function refuseSwappedColumns(
  file: string,
  { from, to }: LanguagePair,
  sample: readonly NewUnit[],
): Promise<void> {
  const texts = (["source", "target"] as const).map((side) => sample.map((unit) => unit[side].text).join("\n"));
  if ((await isPlainlyIn(texts[0]!, from, to)) && (await isPlainlyIn(texts[1]!, to, from))) return;
  const [left, right] = texts.map(await loadDetector());
  if (!left || !right || left === right || !sameLanguage(left, to) || !sameLanguage(right, from)) return;
  throw fileError(file, message("import.swapped-columns", { from, to }));
}

/** The client that a returned file's segments belong to. Stored under any other, or none, they would leak. */
export async function clientOfReturned(
  file: string,
  rows: readonly { readonly key: Key }[],
  memory: Memory,
): Promise<string | undefined> {
  const owned = rows.map(({ key }) => key).filter((key) => key.client);
  if (owned.length === 0) return memory.client;
  const fits = (name: string): boolean => owned.every((key) => key.client === clientDigest(name, key.document));
  if (memory.client && fits(memory.client)) return memory.client;
  const known = (await memory.clients()).find(({ name }) => fits(name))?.name;
  const { client } = memory;
  if (known && !client) return known;
  if (!client) throw fileError(file, message("import.unknown-client"));
  throw fileError(
    file,
    known ? message("import.known-client", { known, client }) : message("import.not-this-client", { client }),
  );
}
