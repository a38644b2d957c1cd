// Snowball's algorithm for German, in its first version. The package of all Snowball stemmers takes longer to load than
// the rest of this pack, and ten times as long for a word. A test holds the stems to its own.

/** `u` and `y` between vowels count as consonants, which capitals mark. */
const SEMIVOWEL = /[aeiouyäöü][uy](?=[aeiouyäöü])/g;
const SYLLABLE_END = /[aeiouyäöü][^aeiouyäöü]/g;
const PLAIN: Readonly<Record<string, string>> = { U: "u", Y: "y", ä: "a", ö: "o", ü: "u" };

// Of the endings in one list, the longest counts.
const INFLECTION = /(?:ern|e[mrns]?|(?<=[bdfghklmnrt])s)$/;
const COMPARISON = /(?:est|e[nr]|(?<=.{3}[bdfghklmnt])st)$/s;
const DERIVATION = /(?:end|ung|lich|[hk]eit|(?<!e)(?:ig|ik|isch))$/;

/** Where the region starts that follows the next vowel and consonant. */
function regionAfter(word: string, from: number): number {
  SYLLABLE_END.lastIndex = from;
  return SYLLABLE_END.test(word) ? SYLLABLE_END.lastIndex : word.length;
}

/** The word without an ending, where that lies in the region. */
function without(word: string, ending: RegExp, region: number): string {
  const start = word.search(ending);
  return start >= region ? word.slice(0, start) : word;
}

/** Takes a word in lower case. */
export function stem(written: string): string {
  const word = written.replaceAll("ß", "ss").replace(SEMIVOWEL, (pair) => pair[0] + pair[1]!.toUpperCase());
  const syllable = regionAfter(word, 0);
  const [first, second] = [Math.max(3, syllable), regionAfter(word, syllable)];
  const uninflected = without(word, INFLECTION, first);
  const lostDoubling = uninflected.endsWith("niss") && /^e[ns]?$/.test(word.slice(uninflected.length));
  const plain = without(lostDoubling ? uninflected.slice(0, -1) : uninflected, COMPARISON, first);
  let root = without(plain, DERIVATION, second);
  const suffix = plain.slice(root.length);
  if (suffix === "end" || suffix === "ung") root = without(root, /(?<!e)ig$/, second);
  else if (suffix === "lich" || suffix === "heit") root = without(root, /e[rn]$/, first);
  else if (suffix === "keit") root = without(root, /(?:lich|ig)$/, second);
  return root.replace(/[UYäöü]/g, (letter) => PLAIN[letter]!);
}
