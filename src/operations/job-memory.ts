// The jobs on files, each behind the command of its name: import, translate, finish, review, segment, glossary,
// extract-terms, align/, mine/ and rules/. They share job.ts (reading a job's documents), import-checks.ts (files that
// must not enter a memory), import-terms.ts (a list's terms)
// and this file, which finds a job's memory. A translator's first job comes before there is one.
// finish-word.ts and edited-draft.ts read a draft that was corrected in Word. review-task.ts checks pairs on threads.

import type { TextPair } from "../entities/score.ts";
import { Memory, type OpenOptions, scratchSource, using, withMemory } from "../memory/memory.ts";
import { message } from "../messages/index.ts";
import { cleanText } from "../model/clean-text.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { locationName } from "../model/location.ts";
import { fileError, type Problem, problemIn } from "../model/problem.ts";
import { openStore, storeExists } from "../store/open.ts";

/** In the direction that the options ask for. Undefined where there is no memory. */
export async function memoryLanguages(location: string, options: OpenOptions): Promise<LanguagePair | undefined> {
  return (await storeExists(location)) ? withMemory(location, options, async ({ languages }) => languages) : undefined;
}

/** The files that a job reads through its memory, which its output must not replace. */
export function filesOfMemory(location: string, { rules = [], reference = [], style }: OpenOptions): string[] {
  return [location, ...rules, ...reference, ...(style ? [style] : [])];
}

/** The languages of a job that has no memory to tell them. */
export function languagesGiven(location: string, { from, to }: Partial<LanguagePair>): LanguagePair {
  if (from && to) return { from, to };
  throw fileError(locationName(location), message("memory.none-and-no-target"));
}

/** Where there is no memory, the job says so and reads an empty one, which is not kept. */
export async function withMemoryOrEmpty<T>(
  location: string,
  options: OpenOptions & LanguagePair & { readonly onProblem?: (problem: Problem) => void },
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  if (await storeExists(location)) return withMemory(location, options, job);
  options.onProblem?.(problemIn(locationName(location), message("memory.none-yet")));
  return using(Memory.over(await scratchSource(location, options), options), job);
}

/** Makes the memory where there is none, and takes it away again if the job stores nothing. */
export async function withMemoryMade<T>(
  location: string,
  options: OpenOptions,
  job: (memory: Memory) => Promise<T>,
): Promise<T> {
  const isNew = !(await storeExists(location));
  try {
    return await withMemory(location, { ...options, create: true }, job);
  } finally {
    if (isNew && (await storeExists(location))) await (await openStore(location)).discardIfUnused();
  }
}

/** The texts of a memory's confirmed units: one that is under review is no evidence for a rule. */
export function confirmedTexts(
  path: string,
  { from, to, client, allClients }: OpenOptions,
): Promise<{ languages: LanguagePair; units: TextPair[] }> {
  return withMemory(path, { from, to, client, allClients }, async (memory) => {
    const units: TextPair[] = [];
    for await (const { source, target, status } of memory.units()) {
      if (status === "confirmed") units.push([cleanText(source.text), cleanText(target.text)]);
    }
    return { languages: memory.languages, units };
  });
}
