import { clientDigest, type Key } from "../formats/exchange/key.ts";
import { loadDetector } from "../language/detect.ts";
import type { Memory } from "../memory/memory.ts";
import { type LanguagePair, languageName, sameLanguage } from "../model/language-tag.ts";
import { FileError } from "../model/problem.ts";
import type { NewUnit } from "../model/unit.ts";

/** A table that names no languages may have its columns the other way round, which would poison the memory. */
export async function refuseSwappedColumns(
  file: string,
  { from, to }: LanguagePair,
  sample: readonly NewUnit[],
): Promise<void> {
  const detect = await loadDetector();
  const [left, right] = (["source", "target"] as const).map((side) =>
    detect(sample.map((unit) => unit[side].text).join("\n")),
  );
  if (!left || !right || left === right || !sameLanguage(left, to) || !sameLanguage(right, from)) return;
  const message = `its first column is ${languageName(to)} and its second ${languageName(from)}; import it with --from ${to} --to ${from}`;
  throw new FileError({ file, message });
}

/** The client that a returned file's segments belong to. Stored under any other, or none, they would leak. */
export async function clientOfReturned(
  file: string,
  keys: readonly Key[],
  memory: Memory,
): Promise<string | undefined> {
  const owned = keys.filter((key) => key.client);
  if (owned.length === 0) return memory.client;
  const fits = (name: string): boolean => owned.every((key) => key.client === clientDigest(name, key.document));
  if (memory.client && fits(memory.client)) return memory.client;
  const known = (await memory.clients()).find(({ name }) => fits(name))?.name;
  if (known && !memory.client) return known;
  const whose = known ? `the client "${known}"` : "a client that the memory does not have";
  const advice = known ? `give --client "${known}"` : "give the --client that `precedent translate` was given";
  const message = `it was made for ${whose}${memory.client ? `, not for "${memory.client}"` : ""}; ${advice}`;
  throw new FileError({ file, message });
}
