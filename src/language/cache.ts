/** Remembers the answers for between `size` and twice as many recent words. */
export function cachedByWord<T extends NonNullable<unknown>>(
  compute: (word: string) => T,
  size = 100_000,
): (word: string) => T {
  let recent = new Map<string, T>();
  let older = new Map<string, T>();
  return (word) => {
    let answer = recent.get(word);
    if (answer === undefined) {
      // A slice of a document would keep the whole document alive; a copy does not.
      const copy = word.length > 12 ? ` ${word}`.slice(1) : word;
      answer = older.get(word) ?? compute(copy);
      if (recent.size >= size) [older, recent] = [recent, new Map()];
      recent.set(copy, answer);
    }
    return answer;
  };
}

/** Puts off costly work until its result is first needed. */
export function lazy<T extends NonNullable<unknown>>(create: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= create();
    return value;
  };
}
