// Affix stripping as Hunspell does it. Stems are looked up by a running hash, so that none is built as a string.
import { EMPTY_HASH, hashLetter, hashSlice } from "../../util/hash.ts";
import { addTo } from "../../util/lists.ts";
import { type Affix, type AffixList, type Lexicon, OPTIONS, type Root } from "./hunspell-files.ts";

/** A word taken apart into a root, at most one prefix and at most two suffixes, the inner one first. */
export interface Split {
  readonly root: Root;
  readonly prefix: Affix | undefined;
  readonly suffixes: readonly Affix[];
  /** Those of all its pieces. */
  readonly options: number;
}

/** The rules that add and strip the same letters, so that one look-up serves them all. */
interface AffixGroup {
  readonly strip: string;
  readonly rules: Affix[];
  /** Where the search for a suffix before one of these goes on, past the stripped letters. */
  inner: TrieNode | undefined;
}

/** A trie of affixes, read from the word's edge inwards. A node is filled when a word first leads to it. */
class TrieNode {
  readonly groups: AffixGroup[] = [];
  /** Each child, or the numbers of the rules that will be under it. */
  readonly #next = new Map<number, TrieNode | number[]>();
  readonly #affixes: AffixList;
  readonly #depth: number;
  readonly #innerOf: InnerOf | undefined;

  constructor(affixes: AffixList, numbers: readonly number[], depth = 0, innerOf?: InnerOf) {
    this.#affixes = affixes;
    this.#depth = depth;
    this.#innerOf = innerOf;
    for (const number of numbers) {
      const letter = affixes.letterOf(number, depth);
      if (letter < 0) this.#add(affixes.get(number));
      else addTo(this.#next as Map<number, number[]>, letter, number);
    }
  }

  #add(affix: Affix): void {
    let group = this.groups.find(({ strip }) => strip === affix.strip);
    if (!group) {
      group = { strip: affix.strip, rules: [], inner: undefined };
      this.groups.push(group);
    }
    group.rules.push(affix);
    group.inner ??= this.#innerOf?.(affix);
  }

  after(letter: number): TrieNode | undefined {
    const known = this.#next.get(letter);
    if (!Array.isArray(known)) return known;
    const node = new TrieNode(this.#affixes, known, this.#depth + 1, this.#innerOf);
    this.#next.set(letter, node);
    return node;
  }
}

type InnerOf = (affix: Affix) => TrieNode | undefined;

const numbersOf = ({ length }: AffixList): number[] => Array.from({ length }, (_, number) => number);

function suffixTrieOf(suffixes: AffixList): TrieNode {
  const all = numbersOf(suffixes);
  const continued = all.filter((number) => suffixes.flagsOf(number) !== "");
  const outerFlags = new Set([...new Set(continued.map(suffixes.flagsOf))].join(""));
  const innerTrie = new TrieNode(suffixes, continued);
  return new TrieNode(suffixes, all, 0, ({ flag, strip }) => {
    let node = outerFlags.has(flag) ? innerTrie : undefined;
    for (let at = strip.length - 1; at >= 0; at--) node = node?.after(strip.charCodeAt(at));
    return node;
  });
}

function add(found: Split[], root: Root, prefix: Affix | undefined, suffixes: readonly Affix[]): void {
  if (prefix) {
    const isAllowed = root.flags.includes(prefix.flag) || suffixes.some(({ flags }) => flags.includes(prefix.flag));
    if (!isAllowed || (suffixes.length > 0 && !(prefix.combines && suffixes[0]!.combines))) return;
  }
  const outermost = suffixes.at(-1) ?? prefix ?? root;
  if (outermost.options & OPTIONS.NEEDAFFIX && !(prefix && suffixes.length > 0)) return;
  const options = root.options | (prefix?.options ?? 0) | (suffixes[0]?.options ?? 0) | outermost.options;
  found.push({ root, prefix, suffixes, options });
}

/** Finds every way to make a word from a root and its affixes, the bare root included. */
export function createSplitter({ prefixes, suffixes, index, roots }: Lexicon): (word: string) => Split[] {
  const suffixTrie = suffixTrieOf(suffixes);
  const prefixTrie = new TrieNode(prefixes, numbersOf(prefixes));
  // Of the word in hand: the hash of each beginning, as far as some root starts so.
  const hashes = [EMPTY_HASH];
  let reach = 0;

  /** Takes a suffix off the first `length` letters. `outer` holds the rules that came off after those. */
  function stripSuffix(
    found: Split[],
    word: string,
    length: number,
    prefix: Affix | undefined,
    outer: AffixGroup | undefined,
  ): void {
    let node: TrieNode | undefined = outer?.inner ?? suffixTrie;
    for (let end = length; node && end > 0; node = node.after(word.charCodeAt(--end))) {
      if (outer && end > reach) continue;
      for (const group of node.groups) {
        if (!outer && group.inner) stripSuffix(found, word, end, prefix, group);
        const entry = end > reach ? 0 : index.find(hashSlice(group.strip, 0, group.strip.length, hashes[end]) | 0);
        if (entry === 0) continue;
        for (const root of roots(entry)) {
          for (const rule of group.rules) {
            if (!root.flags.includes(rule.flag) && !prefix?.flags.includes(rule.flag)) continue;
            if (!rule.condition.test(root.word) || root.word !== word.slice(0, end) + group.strip) continue;
            if (!outer) {
              add(found, root, prefix, [rule]);
              continue;
            }
            for (const second of outer.rules) {
              const fits =
                rule.flags.includes(second.flag) && second.condition.test(word.slice(0, length) + outer.strip);
              if (fits) add(found, root, prefix, [rule, second]);
            }
          }
        }
      }
    }
  }

  function split(found: Split[], word: string, prefix: Affix | undefined): void {
    for (reach = 0; reach < word.length; reach++) {
      hashes[reach + 1] = hashLetter(hashes[reach]!, word.charCodeAt(reach));
      if (!index.mayStart(hashes[reach + 1]!)) break;
    }
    const entry = reach === word.length ? index.find(hashes[reach]!) : 0;
    if (entry !== 0) for (const root of roots(entry)) if (root.word === word) add(found, root, prefix, []);
    stripSuffix(found, word, word.length, prefix, undefined);
  }

  return (word) => {
    const found: Split[] = [];
    split(found, word, undefined);
    let node: TrieNode | undefined = prefixTrie;
    for (let start = 0; node && start < word.length; node = node.after(word.charCodeAt(start++))) {
      for (const { strip, rules } of node.groups) {
        const rest = strip + word.slice(start);
        for (const rule of rules) if (rule.condition.test(rest)) split(found, rest, rule);
      }
    }
    return found;
  };
}
