// Dehyphenation, with the document's own vocabulary as the dictionary.
const WORD = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu;
const HYPHEN_AT_END = /(?<=\S)[-\u2010\u00ad]$/;
const LONGEST_WORD = 60;

// A long consonant of two letters is written out on both sides of a break: `ösz-szes` is `összes`.
const SPLIT_DIGRAPH = /(cs|dz|gy|ly|ny|sz|ty|zs)-\1/;
// After these, a hyphen stands for a word left out: `pre- and post-closing`.
const CONJUNCTIONS = new Set("and i lub oraz és vagy illetve und oder".split(" "));

/** Joins the lines of a paragraph. The document's other words tell a word's own hyphen from the typesetter's. */
export function lineJoiner(all: readonly string[]): (lines: readonly string[]) => string {
  const words = new Set<string>();
  for (const [index, line] of all.entries()) {
    const found = line.toLowerCase().match(WORD) ?? [];
    const whole = found.slice(
      HYPHEN_AT_END.test(all[index - 1] ?? "") ? 1 : 0,
      HYPHEN_AT_END.test(line) ? -1 : undefined,
    );
    for (const word of whole) words.add(word);
  }
  const prefixes = new Set([...words].flatMap((word) => word.split("-").slice(0, -1)));
  const breaks = all.flatMap((line, index) => (HYPHEN_AT_END.test(line) ? [halves(line, all[index + 1] ?? "")] : []));
  const isHyphenated = breaks.some(([head, tail]) => head && tail && words.has(head + tail));

  function isOwnHyphen(head: string, tail: string): boolean {
    if (words.has(`${head}-${tail}`)) return true;
    if (words.has(head + tail)) return false;
    if (!isHyphenated) return prefixes.has(head) || (words.has(head) && words.has(tail));
    return head.length > 3 && tail.length > 3 && (prefixes.has(head) || words.has(head)) && words.has(tail);
  }

  /** What a line becomes when the next one follows it. */
  function ended(line: string, next: string): string {
    if (!HYPHEN_AT_END.test(line)) return /\d[–/]$/.test(line) && /^\d/.test(next) ? line : `${line} `;
    const bare = line.slice(0, -1);
    // Some typesetters repeat a word's own hyphen on the next line.
    if (line.endsWith("\u00ad") || /^-\p{L}/u.test(next)) return bare;
    const [head, tail] = halves(line, next);
    if (CONJUNCTIONS.has(tail) && !words.has(head + tail)) return `${line} `;
    const changesCase = /\p{Ll}$/u.test(bare) !== /^\p{Ll}/u.test(next);
    if (!head || !tail || changesCase || isOwnHyphen(head, tail)) return line;
    const isDigraph = SPLIT_DIGRAPH.test(`${head.slice(-2)}-${tail.slice(0, 2)}`) && !words.has(head + tail);
    return isDigraph ? bare.slice(0, -1) : bare;
  }

  return (lines) =>
    lines.map((line, index) => (index + 1 < lines.length ? ended(line, lines[index + 1]!) : line)).join("");
}

function halves(line: string, next: string): [string, string] {
  const head = /\p{L}*$/u.exec(line.slice(-LONGEST_WORD, -1))![0];
  return [head.toLowerCase(), /^\p{L}*/u.exec(next)![0].toLowerCase()];
}
