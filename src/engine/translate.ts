// Translates text under constraints: a prefix, required terms and forbidden ones.
//
// A prefix may end inside a word, so its last word is matched by its letters, not by its tokens ("token healing").
// Terms are met by backtracking. A sentence is first decoded freely, which costs nothing where it already complies.
// It is then decoded again from the first place at fault: with a forbidden term's first token banned there, or with a
// missing term forced where the model came nearest to starting it. The model chooses what follows, the ending too.
import { mean } from "../util/lists.ts";
import { escapeRegExp } from "../util/regexp.ts";
import { type DecodeOptions, decode, type ScoredTokens, type Step } from "./decode.ts";
import type { Model } from "./model.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** A missing term is tried in this many places, and the likeliest sentence is kept. Chosen, not fitted. */
const PLACES_TRIED = 3;
/** A model may spell a forbidden term in several ways, each of which takes a round. */
const ROUNDS_PER_TERM = 4;

export interface TranslationRequest {
  readonly source: string;
  /** The text that the translation starts with. */
  readonly prefix?: string;
  /** Each must start at a word, in any case. It may be a stem, since the word may go on. */
  readonly required?: readonly string[];
  /** None may stand as whole words, in any case, unless in the prefix. */
  readonly forbidden?: readonly string[];
  /** The most tokens after the prefix's whole words. */
  readonly maxTokens?: number;
}

export interface Translation extends ScoredTokens {
  /** Starts with the prefix exactly as it was given. */
  readonly text: string;
  /** Each token's text, with a space before a word's first. */
  readonly pieces: string[];
  /** False where it was cut off at the limit of length. */
  readonly ended: boolean;
  /** The required terms that it lacks, and the forbidden ones that it has. */
  readonly unmet: string[];
}

interface Sentence {
  readonly index: number;
  readonly request: TranslationRequest;
  readonly source: readonly number[];
  /** The tokens of the prefix's whole words. */
  readonly prefixTokens: readonly number[];
  /** The rest of the prefix, which the next tokens must spell. */
  readonly partialWord: string;
  /** The first token of each required term. */
  readonly termStarts: readonly number[];
}

/** One try at a sentence. */
interface Attempt {
  readonly sentence: Sentence;
  readonly forced: readonly number[];
  /** Tokens that may not come straight after the forced ones. */
  readonly banned: readonly number[];
  /** Tokens before this place hold the prefix or a placed term, and stay. */
  readonly settled: number;
  /** For each place, how far each required term's first token was behind the best. */
  readonly margins: number[][];
}

type Decoded = Attempt & ScoredTokens;

function sentenceOf(tokenizer: Tokenizer, request: TranslationRequest, index: number): Sentence {
  const { source, prefix = "", required = [] } = request;
  const lastWord = prefix.slice(prefix.search(/(?<!\S)\S*$/));
  const canSpell = prefix.trim() !== "" && tokenizer.unknownCharacters(lastWord, "target").length === 0;
  return {
    index,
    request,
    source: tokenizer.encodeSource(source),
    prefixTokens: tokenizer.encodeTarget(canSpell ? prefix.slice(0, prefix.length - lastWord.length) : prefix),
    partialWord: canSpell ? tokenizer.decode(tokenizer.encodeTarget(lastWord)) || " " : "",
    termStarts: required.map((term) => tokenizer.encodeTarget(term)[0] ?? tokenizer.end),
  };
}

/** What is left to spell of the prefix after these tokens. */
function unspelt(tokenizer: Tokenizer, { prefixTokens, partialWord }: Sentence, tokens: readonly number[]): string {
  return partialWord === "" ? "" : partialWord.slice(tokenizer.decode(tokens.slice(prefixTokens.length)).length);
}

function constrain(tokenizer: Tokenizer, { sentence, forced, banned, margins }: Attempt, step: Step): void {
  const { tokens, scores } = step;
  const rest = unspelt(tokenizer, sentence, tokens);
  if (rest) {
    for (let token = 0; token < scores.length; token++) {
      const text = tokenizer.texts[token];
      if (!text || !(text.startsWith(rest) || rest.startsWith(text))) scores[token] = Number.NEGATIVE_INFINITY;
      // Steering may have ruled out every token that fits.
      else scores[token] = Math.max(scores[token]!, -1e30);
    }
  }
  if (tokens.length === forced.length) for (const token of banned) scores[token] = Number.NEGATIVE_INFINITY;
  if (sentence.termStarts.length === 0 || rest.trim()) return;
  let best = Number.NEGATIVE_INFINITY;
  for (let token = 0; token < scores.length; token++) best = Math.max(best, scores[token]!);
  margins[tokens.length] = sentence.termStarts.map((token) => best - scores[token]!);
}

function textOf(tokenizer: Tokenizer, { sentence, tokens }: Decoded): string {
  const { request, prefixTokens, partialWord } = sentence;
  const rest = tokenizer.decode(tokens.slice(prefixTokens.length)).slice(partialWord.length);
  return (request.prefix ?? "") + (request.prefix?.trim() ? rest : rest.trimStart());
}

function termPattern(term: string, isWhole: boolean): RegExp {
  const words = escapeRegExp(term.normalize("NFKC").trim()).replace(/\s+/g, "\\s+");
  return new RegExp(`(?<![\\p{L}\\p{N}])${words}${isWhole ? "(?![\\p{L}\\p{N}])" : ""}`, "giu");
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
      [...text.matchAll(termPattern(term, true))]
        .filter((match) => match.index + match[0].length > prefixEnd)
        .map((match) => ({ term, place: placeOf(Math.max(match.index, prefixEnd)) })),
    )
    .sort((a, b) => a.place - b.place);
}

function missingTerms(tokenizer: Tokenizer, decoded: Decoded): string[] {
  const text = textOf(tokenizer, decoded).normalize("NFKC");
  return (decoded.sentence.request.required ?? []).filter(
    (term) => term.trim() && !termPattern(term, false).test(text),
  );
}

/** The attempts that would mend a translation's first fault. There are none if it has no fault that can be mended. */
function corrections(tokenizer: Tokenizer, decoded: Decoded): Attempt[] {
  const { sentence, tokens, forced, banned, settled, margins } = decoded;
  const required = sentence.request.required ?? [];
  const isBetweenWords = (place: number) => !/^[\p{L}\p{N}]/u.test(tokenizer.texts[tokens[place]!] ?? "");
  // A missing term goes first, since it usually takes the place of a forbidden one. Terms are placed left to right.
  const [missing] = missingTerms(tokenizer, decoded)
    .map((term) => {
      const marginAt = (place: number) => margins[place]![required.indexOf(term)]!;
      const places = [...tokens.keys()].filter((place) => place >= settled && margins[place] && isBetweenWords(place));
      return { term, places: places.sort((a, b) => marginAt(a) - marginAt(b)).slice(0, PLACES_TRIED) };
    })
    .filter(({ places }) => places.length > 0)
    .sort((a, b) => a.places[0]! - b.places[0]!);
  if (missing) {
    return missing.places.map((place) => {
      const start = [...tokens.slice(0, place), ...tokenizer.encodeTarget(missing.term)];
      return { sentence, forced: start, banned: [], settled: start.length, margins: [] };
    });
  }
  const use = forbiddenUses(tokenizer, decoded).find(({ place }) => place >= settled);
  if (!use) return [];
  const { place } = use;
  const bans = [...(place === forced.length ? banned : []), tokens[place]!];
  return [{ sentence, forced: tokens.slice(0, place), banned: bans, settled, margins: margins.slice(0, place) }];
}

/** `steer` is told the place of a request in `requests`. The constraints are applied after it. */
export async function translate(
  model: Model,
  requests: readonly TranslationRequest[],
  { steer, signal }: DecodeOptions = {},
): Promise<Translation[]> {
  const { tokenizer } = model;
  const isConstrained = requests.some(({ prefix, required, forbidden }) => prefix || required?.[0] || forbidden?.[0]);

  async function decodeAll(attempts: readonly Attempt[]): Promise<Decoded[]> {
    const steerAll = async (steps: readonly Step[]): Promise<void> => {
      await steer?.(steps.map((step) => ({ ...step, request: attempts[step.request]!.sentence.index })));
      for (const step of steps) constrain(tokenizer, attempts[step.request]!, step);
    };
    const decodeRequests = attempts.map(({ sentence: { source, prefixTokens, request }, forced }) => ({
      source,
      forced,
      maxTokens: request.maxTokens === undefined ? undefined : prefixTokens.length + request.maxTokens,
    }));
    const results = await decode(model, decodeRequests, {
      signal,
      steer: steer || isConstrained ? steerAll : undefined,
    });
    return results.map((result, at) => ({ ...attempts[at]!, ...result }));
  }

  const best = await decodeAll(
    requests.map((request, index) => {
      const sentence = sentenceOf(tokenizer, request, index);
      return {
        sentence,
        forced: sentence.prefixTokens,
        banned: [],
        settled: sentence.prefixTokens.length,
        margins: [],
      };
    }),
  );
  const hasEnded = ({ tokens }: Decoded): boolean => tokens.at(-1) === tokenizer.end;
  for (let round = 0, open = best; open.length > 0; round++) {
    const hasRoundsLeft = ({ sentence: { request } }: Decoded): boolean =>
      round < (request.required?.length ?? 0) + ROUNDS_PER_TERM * (request.forbidden?.length ?? 0);
    const tried = await decodeAll(
      open
        .filter(hasRoundsLeft)
        .flatMap((decoded) => corrections(tokenizer, decoded))
        .filter(({ forced }) => forced.length < model.maxTokens),
    );
    // Of a sentence's attempts the best comes last, and so stays. One that loops is likely, but never the best.
    tried.sort((a, b) => Number(hasEnded(a)) - Number(hasEnded(b)) || mean(a.logProbs) - mean(b.logProbs));
    for (const decoded of tried) best[decoded.sentence.index] = decoded;
    open = tried.filter((decoded) => best[decoded.sentence.index] === decoded);
  }

  return best.map((decoded) => ({
    text: textOf(tokenizer, decoded),
    tokens: decoded.tokens,
    pieces: decoded.tokens.map((token) => tokenizer.decode([token])),
    logProbs: decoded.logProbs,
    ended: hasEnded(decoded),
    unmet: [...missingTerms(tokenizer, decoded), ...new Set(forbiddenUses(tokenizer, decoded).map(({ term }) => term))],
  }));
}
