import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { extname } from "node:path";
import type { Problem } from "../../model/problem.ts";

/** For an output that a person may have worked in: the file that it replaces is kept, as `NAME.earlier-1.EXT`. */
export interface Keeping {
  /** Told the name that it is kept under. */
  readonly onProblem?: (problem: Problem) => void;
  /** Where the format tells. Otherwise any file may hold a person's work. */
  readonly mayHoldWork?: (path: string) => Promise<boolean>;
}

async function areSame(one: string, other: string): Promise<boolean> {
  return (await stat(one)).size === (await stat(other)).size && (await readFile(one)).equals(await readFile(other));
}

/** The name for the file at `path` to be kept under. Undefined where nothing is lost if `successor` replaces it. */
export async function nameToKeepUnder(path: string, successor: string, keeping: Keeping): Promise<string | undefined> {
  if (!existsSync(path) || !(await stat(path)).isFile()) return undefined;
  if ((await keeping.mayHoldWork?.(path)) === false || (await areSame(path, successor))) return undefined;
  const ending = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - ending.length)}.earlier-${number}${ending}`;
    if (!existsSync(name)) return name;
  }
}
