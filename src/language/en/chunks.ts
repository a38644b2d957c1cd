// Rule-based noun phrase chunking: each head noun is extended over its modifiers.
import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken } from "../../model/token.ts";
import { type Chunk, endOfReference, isInsideCode, isJoiningHyphen } from "../phrases.ts";
import { fold, wordSet } from "../words.ts";

const POSSESSIVES = wordSet("my your his her its our their whose");
const DETERMINERS = wordSet("a an the this these those each every any some no all both either neither another");
const INTENSIFIERS = wordSet("very more most less least too so highly duly fully mutually legally commercially newly");
/** Words that the tagger may take for nouns. */
const NEVER_NOUNS = wordSet(`
  hereby herein hereof hereto hereunder herewith hereinafter thereby therein thereof thereto thereunder whereas shall
  pursuant none something anything nothing everything someone anyone everyone
`);

const LABELS = wordSet("article paragraph subparagraph section clause point annex schedule chapter");

function isNoun(token: TaggedToken | undefined): boolean {
  if (token?.text === "undertaking") return true;
  if (token?.wordClass !== "NOUN" && token?.wordClass !== "PROPN") return false;
  return token.text.length > 1 && !NEVER_NOUNS.has(fold(token.text));
}

/** The `'s` of `Buyer's`, or the apostrophe of `Parties'`. */
export function isPossessiveMark(tokens: readonly TaggedToken[], index: number): boolean {
  const [owner, token] = [tokens[index - 1], tokens[index]];
  if (!owner || !token || owner.end !== token.start) return false;
  if (token.lemma === "'s") return true;
  const isQuoted = tokens
    .slice(0, index)
    .some((one, at) => /^['‘]$/.test(one.text) && tokens[at - 1]?.end !== one.start);
  return /^['’]$/.test(token.text) && /s$/i.test(owner.text) && !isQuoted;
}

const isDeterminer = (token: TaggedToken): boolean =>
  POSSESSIVES.has(fold(token.text)) ||
  DETERMINERS.has(fold(token.text)) ||
  (token.wordClass === "DET" && !/^wh/i.test(token.text));
const isParticiple = (token: TaggedToken): boolean => token.wordClass === "VERB" && /(?:ed|ing|en)$/i.test(token.text);

function firstOf(tokens: readonly TaggedToken[], start: number, floor: number): number {
  let first = start;
  while (first > floor) {
    const index = first - 1;
    const token = tokens[index]!;
    const before = index > floor ? tokens[index - 1] : undefined;
    const word = fold(token.text);
    if (isDeterminer(token)) return before && /^(?:all|both|such|half)$/i.test(before.text) ? index - 1 : index;
    const beforeAdjective = tokens[first]!.wordClass === "ADJ" || isParticiple(tokens[first]!);
    const opensPhrase = !!before && (isDeterminer(before) || before.wordClass === "ADJ" || before.lemma === "prior");
    const afterPreposition = (before?.wordClass === "ADP" || before?.lemma === "for") && !word.endsWith("ing");
    const isInFigure = /^[.,/]$/.test(word) && before?.kind === "number" && tokens[first]!.start === before.end + 1;
    if (token.wordClass === "ADJ" || token.wordClass === "NUM") first--;
    else if (isParticiple(token) && (opensPhrase || afterPreposition || isJoiningHyphen(tokens, index - 1))) first--;
    else if (beforeAdjective && token.wordClass === "ADV" && (opensPhrase || INTENSIFIERS.has(word))) first--;
    else if (before && (isJoiningHyphen(tokens, index) || isInFigure)) first -= 2;
    else if (beforeAdjective && before?.wordClass === "ADJ" && /^(?:and|or|,)$/.test(word)) first -= 2;
    else break;
  }
  return first;
}

/** The last noun of a compound or a name, which may hold hyphens and initials. */
function headFrom(tokens: readonly TaggedToken[], start: number): number {
  let head = start;
  for (;;) {
    const isInitial = /^[A-Z]$/.test(tokens[head + 1]?.text ?? "") && tokens[head + 2]?.text === ".";
    if (isNoun(tokens[head + 1])) head++;
    else if (isJoiningHyphen(tokens, head + 1)) head += 2;
    else if (isInitial && isCapitalised(tokens[head]!.text) && tokens[head + 3]?.wordClass === "PROPN") head += 3;
    else return head;
  }
}

function lastOf(tokens: readonly TaggedToken[], head: number): number {
  const { text, lemma } = tokens[head]!;
  if (isPossessiveMark(tokens, head + 1)) return head + 1;
  if (tokens[head + 1]?.text === "No" && tokens[head + 2]?.kind === "number") return endOfReference(tokens, head + 2);
  if (tokens[head + 1]?.kind !== "number" || !(isCapitalised(text) || LABELS.has(lemma))) return head;
  const counts = !LABELS.has(lemma) && isNoun(tokens[head + 2]) && tokens[head + 1]!.text.length !== 4;
  return counts ? head : endOfReference(tokens, head + 1);
}

/** A possessor is a phrase of its own: `the Buyer's`, `obligations`. */
export function chunksOf(tokens: readonly TaggedToken[]): Chunk[] {
  const chunks: Chunk[] = [];
  for (let start = 0; start < tokens.length; start++) {
    if (!isNoun(tokens[start]) || isInsideCode(tokens, start)) continue;
    const head = headFrom(tokens, start);
    // `tax-free legal aid`: the noun was only the start of a modifier.
    if (!isNoun(tokens[head]) && tokens[head + 1]?.wordClass === "ADJ") continue;
    const last = lastOf(tokens, head);
    const first = firstOf(tokens, start, (chunks.at(-1)?.last ?? -1) + 1);
    // `Directive of 1996 laying down rules`
    const isVerbal =
      first === head && tokens[head]!.text.endsWith("ing") && /^(?:down|the|a|an)$/.test(tokens[head + 1]?.text ?? "");
    if (!isVerbal) chunks.push({ first, head, last });
    start = last;
  }
  return chunks;
}
