// Helpers that know nothing of translation: memoising (here), lists.ts, typed arrays (packed.ts, packed-texts.ts,
// varints.ts), 32-bit hashes (hash.ts), string-table.ts, SHA-256 (digest.ts), code-units.ts, queue.ts, assembly.ts,
// regexp.ts and processes.ts.

/** Memoises a function of a string, in two generations of `size` entries each. An entry counts as its `weight`. */
export function cachedByWord<T extends NonNullable<unknown>>(
  compute: (word: string) => T,
  size = 100_000,
  weight: (word: string) => number = () => 1,
): (word: string) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  let held = 0;
  return (word) => {
    let answer = recent.get(word);
    if (answer === undefined) {
      // A slice of a document would keep the whole document alive; a copy does not.
      const copy = word.length > 12 ? ` ${word}`.slice(1) : word;
      answer = older.get(word) ?? compute(copy);
      if (held >= size) [older, recent, held] = [recent, new Map(), 0];
      held += weight(copy);
      recent.set(copy, answer);
    }
    return answer;
  };
}

/** Puts off costly work until its result is first needed. A promise that fails is forgotten, so the next call tries again. */
export function lazy<T extends NonNullable<unknown>>(create: () => T): () => T {
  let value: T | undefined;
  return () => {
    if (value === undefined) {
      value = create();
      if (value instanceof Promise)
        value.catch(() => {
          value = undefined;
        });
    }
    return value;
  };
}
