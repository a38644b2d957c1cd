// Translates text under constraints: a prefix, required terms and forbidden ones.
//
// A prefix may end inside a word, so its last word is matched by its letters, not by its tokens ("token healing").
// Terms are met by backtracking. A sentence is first decoded with a mere bias for them (term-bias.ts), which mostly does.
// A missing term is then written into the source, in the place of its own source (Song et al. 2019): the model copies
// it, and so chooses the article and the word order knowing it. What is still at fault is decoded again from its place:
// with a forbidden term's first token banned there, or with a missing term forced where the model came nearest to
// starting it. Of a forced term's forms the model chooses one.
import { capitalised } from "../model/letter-case.ts";
import { commonPrefixLength, groupBy } from "../util/lists.ts";
import { escapeRegExp } from "../util/regexp.ts";
import { byMerit, type DecodedTokens, type DecodeOptions, decode, prefixHashes, type Step } from "./decode.ts";
import type { Model } from "./model.ts";
import { applyBias, type BiasedTerm, biasedTerm } from "./term-bias.ts";
import type { Tokenizer } from "./tokenizer.ts";
import type { RequiredTerm } from "./translator.ts";

/** A missing term is tried in this many places, and the likeliest sentence is kept. Chosen, not fitted. */
const PLACES_TRIED = 3;
/** A model may spell a forbidden term in several ways, each of which takes a round. */
const ROUNDS_PER_TERM = 4;

export interface TranslationRequest {
  readonly source: string;
  /** The text that the translation starts with. */
  readonly prefix?: string;
  /** Each must stand as whole words, in any letter case, in one of its forms. */
  readonly required?: readonly RequiredTerm[];
  /** None may stand as whole words, in any case, unless in the prefix. */
  readonly forbidden?: readonly string[];
  /** The most tokens after the prefix's whole words. */
  readonly maxTokens?: number;
}

export interface Translation extends DecodedTokens {
  /** Starts with the prefix exactly as it was given. */
  readonly text: string;
  /** Each token's text, with a space before a word's first. */
  readonly pieces: string[];
  /** False where it was cut off at the limit of length. */
  readonly ended: boolean;
  /** The required terms that it lacks, and the forbidden ones that it has. */
  readonly unmet: string[];
  /** The required terms that were written into its source. */
  readonly copied: RequiredTerm[];
  /** The beam's other translations that meet the terms as well, the best first. */
  readonly alternatives?: Translation[];
}

interface Sentence {
  readonly index: number;
  readonly request: TranslationRequest;
  /** The tokens of the prefix's whole words. */
  readonly prefixTokens: readonly number[];
  /** The rest of the prefix, which the next tokens must spell. */
  readonly partialWord: string;
  /** The first token of each required term. */
  readonly termStarts: readonly number[];
  readonly biased: readonly BiasedTerm[];
  /** By the hash of each run of tokens that was decoded, the surprisal of each required term's first token after it. */
  readonly margins: Map<number, number[]>;
}

/** One try at a sentence. */
interface Attempt {
  readonly sentence: Sentence;
  /** The request's, or that with terms written into it. */
  readonly source: string;
  readonly forced: readonly number[];
  /** Tokens that may not come straight after the forced ones. */
  readonly banned: readonly number[];
  /** Tokens before this place hold the prefix or a placed term, and stay. */
  readonly settled: number;
  /** The term that is being placed: the tokens from `at` on must spell one of the forms. */
  readonly placing?: { readonly at: number; readonly forms: readonly string[] };
}

type Decoded = Attempt & DecodedTokens;

const formsOf = ({ target, forms = [] }: RequiredTerm): string[] => [target, ...forms];

const startsWithLetter = (text: string): boolean => /^[\p{L}\p{N}]/u.test(text);

function sentenceOf(tokenizer: Tokenizer, request: TranslationRequest, index: number): Sentence {
  const { prefix = "", required = [] } = request;
  const lastWord = prefix.slice(prefix.search(/(?<!\S)\S*$/));
  const canSpell = prefix.trim() !== "" && tokenizer.unknownCharacters(lastWord, "target").length === 0;
  return {
    index,
    request,
    prefixTokens: tokenizer.encodeTarget(canSpell ? prefix.slice(0, prefix.length - lastWord.length) : prefix),
    partialWord: canSpell ? tokenizer.decode(tokenizer.encodeTarget(lastWord)) || " " : "",
    termStarts: required.map(({ target }) => tokenizer.encodeTarget(target)[0] ?? tokenizer.end),
    biased: required.map((term) =>
      biasedTerm(tokenizer, formsOf(term), (term.source.trim() && request.source.split(term.source).length - 1) || 1),
    ),
    margins: new Map(),
  };
}

/** What is left to spell of the prefix after these tokens. */
function unspelt(tokenizer: Tokenizer, { prefixTokens, partialWord }: Sentence, tokens: readonly number[]): string {
  return partialWord === "" ? "" : partialWord.slice(tokenizer.decode(tokens.slice(prefixTokens.length)).length);
}

/** The tokens that spell a start of some letters, or all of them. */
const tokensStarting = (tokenizer: Tokenizer, letters: string): number[] =>
  letters.split("").flatMap((_, at) => tokenizer.tokenOf(letters.slice(0, at + 1)) ?? []);

/** Lets the next token only go on with one of the forms, or end a word where one of them is whole. */
function spellForm(
  tokenizer: Tokenizer,
  { at, forms }: NonNullable<Attempt["placing"]>,
  { tokens, scores }: Step,
): void {
  const written = tokenizer.decode(tokens.slice(at));
  const endsWord = (text: string, form: string): boolean =>
    text.length > form.length && text.startsWith(form) && !startsWithLetter(text.slice(form.length));
  if (forms.some((form) => endsWord(written, form))) return;
  const rests = forms.filter((form) => form.startsWith(written)).map((form) => form.slice(written.length));
  const fitting = rests.flatMap((rest) => [tokensStarting(tokenizer, rest), tokenizer.tokensEndingWord(rest)]);
  scores.allowOnly(fitting.flat());
}

function constrain(tokenizer: Tokenizer, { sentence, forced, banned, placing }: Attempt, step: Step): void {
  const { tokens, scores } = step;
  const rest = unspelt(tokenizer, sentence, tokens);
  if (placing) spellForm(tokenizer, placing, step);
  else if (rest) {
    const longer = [...tokenizer.texts.keys()].filter((token) => tokenizer.texts[token]!.startsWith(rest));
    scores.allowOnly([...tokensStarting(tokenizer, rest), ...longer]);
  }
  if (tokens.length === forced.length) for (const token of banned) scores.set(token, Number.NEGATIVE_INFINITY);
  if (sentence.termStarts.length === 0 || rest.trim()) return;
  sentence.margins.set(
    step.hash,
    sentence.termStarts.map((token) => -scores.get(token) - scores.shift),
  );
  if (!placing) applyBias(sentence.biased, step);
}

function textOf(tokenizer: Tokenizer, { sentence, tokens }: Decoded): string {
  const { request, prefixTokens, partialWord } = sentence;
  const rest = tokenizer.decode(tokens.slice(prefixTokens.length)).slice(partialWord.length);
  return (request.prefix ?? "") + (request.prefix?.trim() ? rest : rest.trimStart());
}

/** Finds any of the wordings as whole words. */
export function termPattern(...wordings: readonly string[]): RegExp {
  const each = wordings.map((words) => escapeRegExp(words.normalize("NFKC").trim()).replace(/\s+/g, "\\s+"));
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${each.join("|")})(?![\\p{L}\\p{N}])`, "giu");
}

/** Each use of a forbidden term that the model wrote, with the place of its first token. The earliest comes first. */
function forbiddenUses(tokenizer: Tokenizer, { sentence, tokens }: Decoded): { term: string; place: number }[] {
  const text = tokenizer.decode(tokens);
  const prefixEnd = tokenizer.decode(sentence.prefixTokens).length + sentence.partialWord.length;
  const placeOf = (offset: number) =>
    tokens.findIndex((_, at) => tokenizer.decode(tokens.slice(0, at + 1)).length > offset);
  return (sentence.request.forbidden ?? [])
    .filter((term) => term.trim())
    .flatMap((term) =>
      [...text.matchAll(termPattern(term))]
        .filter((match) => match.index + match[0].length > prefixEnd)
        .map((match) => ({ term, place: placeOf(Math.max(match.index, prefixEnd)) })),
    )
    .sort((a, b) => a.place - b.place);
}

function missingTerms(tokenizer: Tokenizer, decoded: Decoded): RequiredTerm[] {
  const text = textOf(tokenizer, decoded).normalize("NFKC");
  return (decoded.sentence.request.required ?? []).filter(
    (term) => term.target.trim() && !termPattern(...formsOf(term)).test(text),
  );
}

const unmetTerms = (tokenizer: Tokenizer, decoded: Decoded): string[] => [
  ...missingTerms(tokenizer, decoded).map(({ target }) => target),
  ...new Set(forbiddenUses(tokenizer, decoded).map(({ term }) => term)),
];

const freeAttempt = (sentence: Sentence, source: string): Attempt => ({
  sentence,
  source,
  forced: sentence.prefixTokens,
  banned: [],
  settled: sentence.prefixTokens.length,
});

/** The source with each term's target in the place of its source. */
function withTermsWritten(source: string, terms: readonly RequiredTerm[]): string {
  const known = terms.filter((term) => term.source.trim()).sort((a, b) => b.source.length - a.source.length);
  if (known.length === 0) return source;
  return source.replace(
    termPattern(...known.map((term) => term.source)),
    (words) => known.find((term) => termPattern(term.source).exec(words)?.[0] === words)?.target ?? words,
  );
}

/** The attempts that force the first of the missing terms, each in one of its likeliest places. */
function placements(tokenizer: Tokenizer, decoded: Decoded, missing: readonly RequiredTerm[]): Attempt[] {
  const { sentence, source, tokens, settled } = decoded;
  const margins = prefixHashes(tokens).map((hash) => sentence.margins.get(hash));
  const open = [...tokens.keys()].filter(
    (place) => place >= settled && margins[place] && !startsWithLetter(tokenizer.texts[tokens[place]!] ?? ""),
  );
  if (open.length === 0) return [];
  const [first] = missing
    .map((term) => {
      const marginAt = (place: number) => margins[place]![sentence.request.required!.indexOf(term)]!;
      return { term, places: open.toSorted((a, b) => marginAt(a) - marginAt(b)).slice(0, PLACES_TRIED) };
    })
    .sort((a, b) => a.places[0]! - b.places[0]!);
  return (first?.places ?? []).map((at) => {
    const spelt = formsOf(first!.term).map((form) => tokenizer.encodeTarget(at === 0 ? capitalised(form) : form));
    // The tokens that all the forms start with leave no choice.
    const shared = Math.min(...spelt.map((form) => commonPrefixLength(form, spelt[0]!)));
    return {
      sentence,
      source,
      forced: [...tokens.slice(0, at), ...spelt[0]!.slice(0, shared)],
      banned: [],
      settled: at + spelt[0]!.length,
      placing: { at, forms: spelt.map((form) => tokenizer.decode(form)) },
    };
  });
}

/** The attempts that would mend a translation's first fault. There are none if it has no fault that can be mended. */
function corrections(tokenizer: Tokenizer, decoded: Decoded, isFirst: boolean): Attempt[] {
  const { sentence, source, tokens, forced, banned, settled } = decoded;
  // A missing term goes first, since it usually takes the place of a forbidden one.
  const missing = missingTerms(tokenizer, decoded);
  const written = isFirst ? withTermsWritten(source, missing) : source;
  if (written !== source) return [freeAttempt(sentence, written)];
  const placed = placements(tokenizer, decoded, missing);
  if (placed.length > 0) return placed;
  const use = forbiddenUses(tokenizer, decoded).find(({ place }) => place >= settled);
  if (!use) return [];
  const { place } = use;
  const bans = [...(place === forced.length ? banned : []), tokens[place]!];
  return [{ sentence, source, forced: tokens.slice(0, place), banned: bans, settled }];
}

/** `steer` is told the place of a request in `requests`. The constraints are applied after it. */
export async function translate(
  model: Model,
  requests: readonly TranslationRequest[],
  options: DecodeOptions = {},
): Promise<Translation[]> {
  const { tokenizer } = model;
  const hasEnded = ({ tokens }: Decoded): boolean => tokens.at(-1) === tokenizer.end;
  /** For each sentence, the hypotheses of its latest round that have the fewest faults, the best first. */
  const best: Decoded[][] = [];

  async function decodeAll(attempts: readonly Attempt[]): Promise<Decoded[]> {
    const steer = async (steps: readonly Step[]): Promise<void> => {
      const bySentence = steps.map((step) => ({ ...step, request: attempts[step.request]!.sentence.index }));
      await options.steer?.(bySentence);
      for (const step of steps) constrain(tokenizer, attempts[step.request]!, step);
    };
    const decodeRequests = attempts.map(({ sentence: { prefixTokens, request }, source, forced, placing }) => ({
      source: tokenizer.encodeSource(source),
      forced,
      // The places that are tried for a term are a beam already.
      isGreedy: placing !== undefined,
      maxTokens: request.maxTokens === undefined ? undefined : prefixTokens.length + request.maxTokens,
    }));
    const results = await decode(model, decodeRequests, { ...options, steer });
    const decoded = results.flatMap((hypotheses, at) => hypotheses.map((one) => ({ ...attempts[at]!, ...one })));
    return [...groupBy(decoded, ({ sentence }) => sentence.index)].map(([index, rivals]) => {
      const faults = rivals.sort(byMerit(tokenizer.end)).map((one) => unmetTerms(tokenizer, one).length);
      const fewest = Math.min(...faults.filter((_, at) => hasEnded(rivals[at]!) === hasEnded(rivals[0]!)));
      best[index] = rivals.filter((_, at) => faults[at] === fewest);
      return best[index][0]!;
    });
  }

  let open = await decodeAll(
    requests.map((request, index) => freeAttempt(sentenceOf(tokenizer, request, index), request.source)),
  );
  for (let round = 0; open.length > 0; round++) {
    const hasRoundsLeft = ({ sentence: { request } }: Decoded): boolean =>
      round <= (request.required?.length ?? 0) + ROUNDS_PER_TERM * (request.forbidden?.length ?? 0);
    const fits = ({ source, forced }: Attempt): boolean =>
      forced.length < model.maxTokens && tokenizer.encodeSource(source).length <= model.maxTokens;
    const attempts = open.filter(hasRoundsLeft).flatMap((decoded) => corrections(tokenizer, decoded, round === 0));
    open = await decodeAll(attempts.filter(fits));
  }

  const translationOf = (decoded: Decoded): Translation => ({
    text: textOf(tokenizer, decoded),
    tokens: decoded.tokens,
    pieces: decoded.tokens.map((token) => tokenizer.decode([token])),
    logProbs: decoded.logProbs,
    score: decoded.score,
    ended: hasEnded(decoded),
    unmet: unmetTerms(tokenizer, decoded),
    copied: (decoded.sentence.request.required ?? []).filter(
      ({ target }) => decoded.source.includes(target) && !decoded.sentence.request.source.includes(target),
    ),
  });
  return best.map(([first, ...others]) => ({ ...translationOf(first!), alternatives: others.map(translationOf) }));
}
