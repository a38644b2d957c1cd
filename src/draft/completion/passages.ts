// The target-language texts that a segment's translation may draw on. Each is found once for the segment.
import { firstOf, lastOf } from "../../align/phrases/reach.ts";
import { CONTENT, SLOT } from "../../align/phrases/symbols.ts";
import type { RelatedUnit } from "../../align/phrases/target-text.ts";
import { GAPS } from "../../model/gap.ts";
import { isAllCapitals } from "../../model/letter-case.ts";
import { overlaps, type Span, textAt } from "../../model/segment.ts";
import { isGrave, type Suggestion } from "../../model/suggestion.ts";
import type { DefinedTerms } from "../defined-terms.ts";
import { inNumberOf } from "../edit/inflection.ts";
import { EntityWriter, equalEntities } from "../neural/style.ts";
import type { Lattice } from "../phrases/lattice.ts";
import { END, spanOfWord, type Word, wordsIn } from "./words.ts";

/** A translation of the input's items from `start` up to `end`. */
export interface Piece {
  readonly kind: "phrase" | "term" | "entity" | "copy";
  readonly start: number;
  readonly end: number;
  readonly words: readonly Word[];
  /** From 0 to 1: its share among the translations of these items. */
  readonly weight: number;
  /** Set for a term that the glossary has accepted, or the document has defined. */
  readonly isBinding?: boolean;
}

export interface SentenceWord extends Word {
  /** The input's item that it translates, or one of the two values below. */
  readonly item: number;
  /** Set for another sentence's figure or name, which is followed but never offered. */
  readonly isWithheld?: boolean;
}

export const UNLINKED = -1;
/** It translates a word that the input lacks. */
export const FOREIGN = -2;

/** The draft, or the translation of a related unit. It ends with `END`. */
export interface Sentence {
  readonly isDraft: boolean;
  readonly words: readonly SentenceWord[];
  /** From 0 to 1: how much of the input its source has. */
  readonly similarity: number;
}

const RELATED_UNITS = 24;
/** Longer phrases add nothing to the related units. */
const LONGEST_PHRASE = 6;
const WEIGHT_OF = { proposedTerm: 0.3, otherForm: 0.15, byRule: 0.3 };

function phrasePieces(lattice: Lattice): Piece[] {
  return lattice.input.items.flatMap((_, at) =>
    lattice.optionsAt(at).flatMap((option): Piece[] => {
      const { start, end, phrase } = option;
      const hasEntity = lattice.symbols.kinds.subarray(start, end).includes(SLOT);
      const text = phrase && !hasEntity && end - start <= LONGEST_PHRASE && option.wording()?.text;
      if (!text) return [];
      const weight = (phrase.share * phrase.support) / (phrase.support + 0.7);
      return [{ kind: "phrase", start, end, words: wordsIn(text), weight }];
    }),
  );
}

/** A term stands in all its forms, since only the words before it tell which one its place needs. */
function termPieces(lattice: Lattice, defined?: DefinedTerms): Piece[] {
  const { input, context } = lattice;
  const { syntax } = context.target.language;
  const listed = context.glossary.find(input).map(({ first, last, term }) => ({
    ...term,
    span: lattice.spanOf(first, last + 1),
    weight: term.status === "accepted" ? 1 : WEIGHT_OF.proposedTerm,
  }));
  const settled = (defined?.usesIn(input) ?? []).flatMap(({ term: { source, target }, span }) =>
    target ? [{ source, target, span, weight: 1 }] : [],
  );
  return [...listed, ...settled].flatMap(({ source, target, span, weight }) => {
    const start = input.items.findIndex((item) => overlaps(item, span));
    const end = input.items.findLastIndex((item) => overlaps(item, span)) + 1;
    const numbered = inNumberOf(input, span, { text: target, translates: source }, context);
    const plain = lattice.recased(numbered, span, source, false);
    const forms = syntax.forms.flatMap((form) => syntax.inflect(plain, form) ?? []);
    return [...new Set([plain, ...forms])].map((text) => ({
      kind: "term",
      start,
      end,
      words: wordsIn(text),
      weight: text === plain ? weight : weight * WEIGHT_OF.otherForm,
      isBinding: weight === 1,
    }));
  });
}

/** Each entity as the draft, the memory's style and the rules write it. No other figure is ever offered. */
function entityPieces(lattice: Lattice, draft: Suggestion): Piece[] {
  const { input, context } = lattice;
  const writer = new EntityWriter(lattice, [...(draft.example ? [draft.example] : []), ...draft.alternatives]);
  const drafted = new Map(equalEntities(input, context.target.analyze(draft.target ?? "")));
  return input.items.flatMap((item, start) => {
    if (item.kind !== "entity") return [];
    const styled = writer.write(item)?.text;
    const isFigure = item.type === "number";
    const others = isFigure ? [] : [drafted.get(item)?.text, context.target.write(item, context.source)];
    return [...new Set([styled, ...others])].flatMap((text): Piece[] => {
      const weight = text === styled || text === others[0] ? 1 : WEIGHT_OF.byRule;
      return text ? [{ kind: "entity", start, end: start + 1, words: wordsIn(text), weight }] : [];
    });
  });
}

/** Names, codes and marks often stay as they are. A word that the source's dictionary knows seldom does. */
function copiedPieces({ input, context }: Lattice): Piece[] {
  const isShouted = isAllCapitals(input.text);
  return wordsIn(input.text).flatMap((word): Piece[] => {
    const span = spanOfWord(word);
    const start = input.items.findIndex((item) => overlaps(item, span));
    const end = input.items.findLastIndex((item) => overlaps(item, span)) + 1;
    const isRewritten = input.items.slice(start, end).some(({ kind }) => kind === "entity");
    const isCode = /^\p{L}.*\p{N}/u.test(textAt(input.text, span)) && end - start > 1;
    if (start < 0 || (isRewritten && !isCode)) return [];
    const hasCapital = !isShouted && /\p{Lu}/u.test(start === 0 ? word.text.slice(1) : word.text);
    const isOrdinary = /^\p{L}+$/u.test(word.text) && context.source.language.isCommonWord(word.key) !== false;
    const weight = isOrdinary ? (hasCapital ? 0.2 : 0.02) : hasCapital ? 1 : 0.6;
    return [{ kind: "copy", start, end, words: [word], weight }];
  });
}

export function piecesFor(lattice: Lattice, draft: Suggestion, terms?: DefinedTerms): Piece[] {
  return [
    ...phrasePieces(lattice),
    ...termPieces(lattice, terms),
    ...entityPieces(lattice, draft),
    ...copiedPieces(lattice),
  ].filter(({ words }) => words.length > 0);
}

/** A whole translation that has no links to the input. Its entities and its doubted places are withheld. */
function unlinkedSentence({ context }: Lattice, text: string, doubted: readonly Span[]): SentenceWord[] {
  const gaps = Array.from(text.matchAll(GAPS), ({ 0: gap, index }) => ({ start: index, end: index + gap.length }));
  const withheld = [...gaps, ...doubted, ...context.target.entities(text)];
  return [...wordsIn(text), END].map((word) => ({
    ...word,
    item: UNLINKED,
    isWithheld: withheld.some((span) => overlaps(span, spanOfWord(word))),
  }));
}

function relatedSentence({ symbols: { keys, kinds } }: Lattice, { source, target }: RelatedUnit): Sentence {
  // Each of the unit's source items stands for the input's item that has its key and most of its neighbours.
  const agreement = (ours: number, theirs: number): number =>
    [-2, -1, 1, 2].filter((step) => keys[ours + step] === source.keys[theirs + step]).length;
  const shared = new Map<number, number>();
  const items = Array.from(source.keys, (key, theirs) => {
    let [best, most] = [FOREIGN, -1];
    for (let ours = keys.indexOf(key); ours >= 0; ours = keys.indexOf(key, ours + 1)) {
      const agreeing = agreement(ours, theirs);
      if (agreeing > most) [best, most] = [ours, agreeing];
    }
    if (best >= 0) shared.set(best, Math.min(1, (kinds[best] === CONTENT ? 0.6 : 0.1) + 0.25 * most));
    return best;
  });
  let at = 0;
  const words = wordsIn(target.text).map((word): SentenceWord => {
    while (at + 1 < target.to.length && target.to[at]! <= word.start) at++;
    const reach = target.reach[at];
    const item = reach ? Math.max(items[firstOf(reach)]!, items[lastOf(reach)]!) : UNLINKED;
    return {
      text: word.text,
      key: word.key,
      space: word.space,
      start: word.start,
      item,
      isWithheld: target.kinds[at] === SLOT,
    };
  });
  const found = [...shared.values()].reduce((total, weight) => total + weight, 0);
  const similarity = found / (0.75 * keys.length + 0.25 * Math.max(keys.length, source.keys.length));
  return { isDraft: false, words: [...words, { ...END, item: UNLINKED }], similarity };
}

export function sentencesFor(lattice: Lattice, draft: Suggestion): Sentence[] {
  const related = lattice.context.lexicon.phrases.targetText.relatedUnits(lattice.symbols, RELATED_UNITS);
  const sentences = related.map((unit) => relatedSentence(lattice, unit));
  // Reference memories, and the oldest units of a very large one, are searched but not aligned.
  for (const { target, score } of draft.alternatives)
    if (!related.some((unit) => unit.target.text === target))
      sentences.push({ isDraft: false, words: unlinkedSentence(lattice, target, []), similarity: score });
  if (draft.target === null) return sentences;
  const doubted = draft.warnings.flatMap((one) => (isGrave(one) && one.target ? [one.target] : []));
  const words = unlinkedSentence(lattice, draft.target, doubted);
  return [...sentences, { isDraft: true, words, similarity: draft.score }];
}
