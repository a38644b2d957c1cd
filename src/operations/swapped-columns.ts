import { loadDetector } from "../language/detect.ts";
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
