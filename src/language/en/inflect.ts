import { isCapitalised } from "../../model/letter-case.ts";
import type { TaggedToken } from "../../model/token.ts";
import { isInCapitals, isInsideCode, isJoiningHyphen, replacing, type TextEdit } from "../phrases.ts";
import type { Form } from "../syntax.ts";
import { fold, wordSet } from "../words.ts";
import { isPossessiveMark } from "./chunks.ts";
import { conventions } from "./conventions.ts";
import { conjugate, hasOneForm, isPlural, pluralOf, singularOf, TENSES, type Tense } from "./word-forms.ts";

const MODALS = wordSet("shall should will would may might must can cannot could");
const AFTER_HEAD = wordSet("of in on at by for from to with under between against which that who");
const PLURAL_DETERMINERS = new Map([
  ["this", "these"],
  ["that", "those"],
  ["another", "other"],
]);
const SINGULAR_DETERMINERS = new Map([
  ["these", "this"],
  ["those", "that"],
]);
const FIXES_NUMBER = wordSet("each every either neither both several many few various");

export const isVerb = (token: TaggedToken): boolean => token.wordClass === "VERB" || token.wordClass === "AUX";

/** The tagger takes many a lone noun for a verb or an adjective, but not for one of these. */
const isNoNoun = ({ wordClass, text, lemma }: TaggedToken): boolean =>
  /^(?:ADP|CCONJ|SCONJ|PART|DET|PRON)$/.test(wordClass) || (wordClass === "VERB" && /ed$/.test(text) && text !== lemma);

/** A name has one form, though it may look plural: `Microsoft Windows 2000`, `United States`. */
function endsName(tokens: readonly TaggedToken[], head: number): boolean {
  const before = tokens[head - 1];
  if (!before || !isCapitalised(tokens[head]!.text)) return false;
  return before.text === "United" || (before.wordClass === "PROPN" && tokens[head + 1]?.kind === "number");
}

export function nounForm(tokens: readonly TaggedToken[], head: number): Form {
  const { text, lemma } = tokens[head]!;
  return {
    case: isPossessiveMark(tokens, head + 1) ? "possessive" : "common",
    number: isPlural(text, lemma) && !endsName(tokens, head) ? "plural" : "singular",
  };
}

/** Where two tenses are spelt alike, the words before decide. */
export function verbForm(tokens: readonly TaggedToken[], index: number): Form | undefined {
  const { text, lemma } = tokens[index]!;
  const word = fold(text);
  if (MODALS.has(word)) return undefined;
  const before = tokens.slice(0, index).findLast(({ wordClass, lemma }) => wordClass !== "ADV" && lemma !== "not");
  const wantsBase = !before || MODALS.has(fold(before.text)) || /^(?:to|do)$/.test(before.lemma);
  const wantsParticiple =
    (!!before && /^(?:be|have)$/.test(before.lemma)) ||
    tokens[index + 1]?.lemma === "by" ||
    (tokens.slice(0, index).some(isVerb) && before?.wordClass !== "PRON");
  const likeliest: Tense[] = wantsBase ? ["base"] : wantsParticiple ? ["participle"] : [];
  for (const tense of [...likeliest, "present", "past", ...TENSES] as const) {
    const [one, many] = [conjugate(lemma, tense, false), conjugate(lemma, tense, true)];
    if (word === one || word === many)
      return one === many ? { tense } : { tense, number: word === one ? "singular" : "plural" };
  }
  return undefined;
}

export function verbEdits(tokens: readonly TaggedToken[], lemma: string, form: Form): TextEdit[] | undefined {
  const token = tokens[0]!;
  if (MODALS.has(fold(token.text))) return form.tense ? undefined : [];
  const own = verbForm([{ ...token, lemma }], 0);
  const tense = TENSES.find(
    (one) => one === (form.tense ?? (own?.tense === "base" && form.number ? "present" : own?.tense)),
  );
  if (!tense) return undefined;
  const number = form.number ?? own?.number;
  const [one, many] = [conjugate(lemma, tense, false), conjugate(lemma, tense, true)];
  if (!number && one !== many) return undefined;
  return [replacing(token, number === "plural" ? many : one)];
}

/** The last word before any complement. A phrase on its own is too short for the tagger to be trusted. */
export function headOf(tokens: readonly TaggedToken[]): number {
  const end = tokens.findIndex(
    (token, index) =>
      index > 0 &&
      !isJoiningHyphen(tokens, index - 1) &&
      !isJoiningHyphen(tokens, index + 1) &&
      (AFTER_HEAD.has(fold(token.text)) || token.text === "("),
  );
  const words = tokens.slice(0, end < 0 ? undefined : end);
  const head = words.findLastIndex(
    (token, index) =>
      token.kind === "word" &&
      !isPossessiveMark(tokens, index) &&
      !isInsideCode(tokens, index) &&
      (index === 0 || token.text.length > 1),
  );
  const isPostposed =
    head > 0 && /^(?:concerned|involved|general|thereof|hereof|hereto|referred|laid|provided)$/.test(words[head]!.text);
  return isPostposed ? head - 1 : head;
}

function determinerEdits(
  tokens: readonly TaggedToken[],
  head: number,
  plural: boolean,
  changes: boolean,
): TextEdit[] | undefined {
  const edits: TextEdit[] = [];
  const owner = tokens.slice(0, head).findLastIndex((_, index) => isPossessiveMark(tokens, index));
  for (let index = owner + 1; index < head; index++) {
    const [token, next] = [tokens[index]!, tokens[index + 1]!];
    const word = fold(token.text);
    const counts = token.wordClass === "NUM" && index === 0 && !isJoiningHyphen(tokens, index + 1);
    if (changes && (FIXES_NUMBER.has(word) || counts)) return undefined;
    const agreed = (plural ? PLURAL_DETERMINERS : SINGULAR_DETERMINERS).get(word);
    if (agreed) edits.push(replacing(token, agreed));
    else if (index === 0 && /^an?$/.test(word) && !/^(?:few|dozen|hundred|further)$/.test(next.text)) {
      const initial = isCapitalised(token.text) ? next.text[0]!.toUpperCase() : next.text[0]!;
      edits.push(
        plural
          ? { start: token.start, end: next.start + 1, text: initial }
          : replacing(token, isInCapitals(next.text) ? word : conventions.formBefore!(word, next.text)),
      );
    }
  }
  return edits;
}

export function nounEdits(
  tokens: readonly TaggedToken[],
  form: Form,
  isCommonWord: (word: string) => boolean,
): TextEdit[] | undefined {
  const head = headOf(tokens);
  const token = tokens[head];
  if (!token || (form.case && form.case !== "common" && form.case !== "possessive")) return undefined;
  const word = fold(token.text);
  const own = nounForm(tokens, head);
  const number = hasOneForm(word) || endsName(tokens, head) ? own.number : (form.number ?? own.number);
  const changes = number !== own.number;
  if (changes && isNoNoun(token)) return undefined;
  const isAcronym = /^[A-Z]{2,}s?$/.test(token.text) && !(token.text.length > 3 && isCommonWord(word));
  if (changes && isCapitalised(token.text) && !isAcronym && !isCommonWord(word)) return undefined;

  let noun = token.text;
  if (changes && isAcronym) noun = number === "plural" ? `${noun}s` : noun.replace(/s$/, "");
  else if (changes) noun = replacing(token, number === "plural" ? pluralOf(word) : singularOf(word, token.lemma)).text;

  const mark = own.case === "possessive" ? tokens[head + 1] : undefined;
  if ((form.case ?? own.case) === "possessive") {
    if (head + (mark ? 2 : 1) < tokens.length) return undefined;
    const s = isInCapitals(noun) && !isAcronym ? "S" : "s";
    noun += (mark?.text[0] ?? "'") + (number === "plural" && /s$/i.test(noun) ? "" : s);
  }
  const determiners = hasOneForm(word) ? [] : determinerEdits(tokens, head, number === "plural", changes);
  if (!determiners) return undefined;
  // A dropped article takes the next letter with it, which may be the head's own.
  const dropped = determiners.find(({ end }) => end > token.start);
  const start = dropped?.start ?? token.start;
  const edit = { start, end: (mark ?? token).end, text: dropped ? dropped.text + noun.slice(1) : noun };
  return [...determiners.filter((one) => one !== dropped), edit];
}
