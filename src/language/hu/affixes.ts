// Affix stripping as Hunspell does it. Stems are looked up by a running hash, so that none is built as a string.
import { EMPTY_HASH, hashLetter, hashSlice } from "../../util/hash.ts";
import { type Affix, type Lexicon, OPTIONS, type Root } from "./hunspell-files.ts";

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

interface TrieNode {
  next: Map<number, TrieNode> | undefined;
  readonly groups: AffixGroup[];
}

/** A trie of affixes, read from the word's edge inwards. */
function trieOf(
  affixes: readonly Affix[],
  backwards: boolean,
  innerOf?: (affix: Affix) => TrieNode | undefined,
): TrieNode {
  const top: TrieNode = { next: undefined, groups: [] };
  for (const affix of affixes) {
    const { append, strip } = affix;
    let node = top;
    for (let at = 0; at < append.length; at++) {
      const letter = append.charCodeAt(backwards ? append.length - 1 - at : at);
      node.next ??= new Map();
      let next = node.next.get(letter);
      if (!next) {
        next = { next: undefined, groups: [] };
        node.next.set(letter, next);
      }
      node = next;
    }
    let group = node.groups.find((one) => one.strip === strip);
    if (!group) {
      group = { strip, rules: [], inner: undefined };
      node.groups.push(group);
    }
    group.rules.push(affix);
    group.inner ??= innerOf?.(affix);
  }
  return top;
}

function suffixTrieOf(suffixes: readonly Affix[]): TrieNode {
  const continued = suffixes.filter(({ flags }) => flags !== "");
  const outerFlags = new Set([...new Set(continued.map(({ flags }) => flags))].join(""));
  const innerTrie = trieOf(continued, true);
  return trieOf(suffixes, true, ({ flag, strip }) => {
    let node = outerFlags.has(flag) ? innerTrie : undefined;
    for (let at = strip.length - 1; at >= 0; at--) node = node?.next?.get(strip.charCodeAt(at));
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
  const prefixTrie = trieOf(prefixes, false);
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
    for (let end = length; node && end > 0; node = node.next?.get(word.charCodeAt(--end))) {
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
    for (let start = 0; node && start < word.length; node = node.next?.get(word.charCodeAt(start++))) {
      for (const { strip, rules } of node.groups) {
        const rest = strip + word.slice(start);
        for (const rule of rules) if (rule.condition.test(rest)) split(found, rest, rule);
      }
    }
    return found;
  };
}
