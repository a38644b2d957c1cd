import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startDigest } from "../util/digest.ts";

const BUNDLED = fileURLToPath(new URL("../../dictionaries", import.meta.url));

export const JAVA_FOLDERS: readonly string[] = ["/usr/share/java", "/usr/local/share/java"];

export const HUNSPELL_FOLDERS: readonly string[] = [
  "/usr/share/hunspell",
  "/usr/share/myspell",
  "/usr/local/share/hunspell",
  "/Library/Spelling",
  join(homedir(), "Library/Spelling"),
];

/** The paths of the files in the first folder that has them all: the package's own, then the system's. */
export function findDictionary(files: readonly string[], systemFolders: readonly string[]): string[] | undefined {
  return [BUNDLED, ...systemFolders]
    .map((folder) => files.map((file) => join(folder, file)))
    .find((paths) => paths.every((path) => existsSync(path)));
}

/** Tells one release of a dictionary from another, wherever it lies. */
export function fingerprint(...contents: Uint8Array[]): string {
  const hash = startDigest();
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}
