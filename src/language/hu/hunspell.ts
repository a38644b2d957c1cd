import { readFileSync } from "node:fs";
import type { Hunspell } from "hunspell-wasm";
import { lazy } from "../cache.ts";
import { findDictionary, fingerprint, HUNSPELL_FOLDERS } from "../dictionaries.ts";

export interface HungarianDictionary {
  readonly fingerprint: string;
  readonly hunspell: () => Hunspell;
}

export async function openHunspell(): Promise<HungarianDictionary | undefined> {
  const paths = findDictionary(["hu_HU.aff", "hu_HU.dic"], HUNSPELL_FOLDERS);
  if (!paths) return undefined;
  const [affixes, words] = paths.map((path) => readFileSync(path)) as [Buffer, Buffer];
  // Some builds of the dictionary serve for spelling only.
  if (!affixes.includes("po:noun")) return undefined;
  const library = await import("hunspell-wasm");
  const wasm = await library.getWasmModule();
  // The affix file is not valid UTF-8, so it must reach Hunspell as bytes, which the types do not foresee.
  const bytes = (content: Buffer): string => content as unknown as string;
  return {
    fingerprint: fingerprint(affixes, words),
    hunspell: lazy(() => new library.Hunspell(wasm, bytes(affixes), bytes(words))),
  };
}
