// Finds a negation that is lost or added. Negation cues are overt (`not`) or covert (`unless`, `without`). Those of the
// two sides are paired greedily, by sense and by place, and an overt one that is left over is a fault. A covert cue
// stands for an overt one only if it translates no other word: the `indirect` of `szkody pośrednie` is spoken for.
import { areAntonyms } from "../language/concepts.ts";
import { type NegativeSense, type Phrases, phraseFinder } from "../language/meaning-rules.ts";
import { message } from "../messages/index.ts";
import { overlaps, type Span } from "../model/segment.ts";
import type { Warning } from "../model/suggestion.ts";
import { neighbours, sharedNeighbours, type Word, wordsIn, wordsOf } from "./links.ts";
import { sensesOf } from "./senses.ts";
import { type CheckedSide, distance, oncePer, onlyIn, pairCheapest, readerFrom, type Sides } from "./side.ts";

interface CueKind {
  /** `concord` is negative concord: a word such as `nikt`, which repeats its verb's negation and adds none. */
  readonly sense: NegativeSense | "concord";
  readonly isOvert: boolean;
}

interface Cue extends CueKind, Span {}

type Senses = ReadonlySet<CueKind["sense"]>;

/** Covert words that answer one another wherever they stand. */
const QUALIFIERS: Senses = new Set(["condition", "exception", "only", "prejudice"]);
/** Covert words that answer one another where they stand close: `niedostępny`, `lacking`. */
const NEGATIVE_WORD_SENSES: Senses = new Set(["prefix", "lack", "ban", "other"]);
/** Covert words of these senses can translate any negation. The rest (`by`, `or`, `including`) are everywhere. */
const BROAD: Senses = new Set(["plain", "concord", ...NEGATIVE_WORD_SENSES, ...QUALIFIERS]);
/** Covert words that can govern a list, as `not` does. */
const CARRIERS: Senses = new Set(["condition", "ban", "lack"]);
/** What such a list can take in: `bez wiedzy i bez zgody` is `without notice or consent`. */
const CARRIED: Senses = new Set(["repeated", "lack"]);
/** Bounds of time and of amount share their words. */
const BOUNDS: Senses = new Set(["limit", "until"]);
/** Covert words that come before what they negate, so that none answers a negation well ahead of it. */
const LEADING: Senses = new Set(["condition", "exception", "ban", "lack"]);
/** Concepts that a negative affix simply turns round. `Niedostarczenie` is as often `late delivery`. */
const POLAR = new Set([
  ..."able admissible available complete conditional correct disputed fair foreseeable founded lawful".split(" "),
  ..."limited possible refundable revocable sufficient suitable transferable valid".split(" "),
]);
/** In words: how far a negation reaches. */
const SCOPE = 3;
/** In characters. */
const REPETITION_REACH = 16;
const WORD_ORDER_SLACK = 20;
/** In shares of a sentence. */
const NEAR = 0.25;
const QUALIFIER_REACH = 0.15;
const IN_A_WORD_REACH = 0.3;
const LEADING_REACH = 0.1;
const UNLIKE_SENSE = 0.1;
/** How much nearer two cues count for each word beside them that is the same. */
const SHARED_WORD = 0.2;

const readCues = readerFrom(({ negation: { overt, covert, concord = "" } }) => {
  const lists = (senses: Partial<Record<CueKind["sense"], Phrases>>, isOvert: boolean): [CueKind, Phrases][] =>
    Object.entries(senses).map(([sense, phrases]) => [{ sense: sense as CueKind["sense"], isOvert }, phrases]);
  const { plain = "", ...special } = overt;
  const { regardless = "", inclusion = "", idiom = "", ...hidden } = covert;
  const find = phraseFinder([
    ...lists({ regardless, inclusion, idiom }, false),
    ...lists(special, true),
    ...lists({ concord, ...hidden }, false),
    ...lists({ plain }, true),
  ]);
  return ({ translated }): Cue[] => {
    const cues = find(translated).map(({ label, start, end }) => ({
      sense: label.sense,
      isOvert: label.isOvert,
      start,
      end,
    }));
    const alone = cues.some(({ isOvert }) => isOvert) ? undefined : cues.find(({ sense }) => sense === "concord");
    return cues.map((cue) => (cue === alone ? { ...cue, sense: "plain", isOvert: true } : cue));
  };
});

const cuesOf = oncePer(readCues);

export const negationsIn = (side: CheckedSide): Span[] => cuesOf(side)?.filter(({ isOvert }) => isOvert) ?? [];

/** Whether a negation stands before a place, in its sentence or clause. */
export function isNegatedAt(side: CheckedSide, { start }: Span): boolean {
  const negates = ({ isOvert, sense }: Cue): boolean => isOvert || sense === "lack" || sense === "ban";
  return cuesOf(side)!.some(
    (cue) => negates(cue) && cue.end <= start && !/[.;] /.test(side.text.slice(cue.end, start)),
  );
}

const wordAt = (sides: Sides, side: CheckedSide, span: Span): Word | undefined =>
  wordsIn(sides, side).find((word) => overlaps(word, span));

/**
 * A side's cues. A negative affix is as good as a `not` where the other side has the word without it: `unwirksam` for
 * `valid`.
 */
function cuesBeside(sides: Sides, side: CheckedSide): Cue[] {
  return cuesOf(side)!.map((cue) => {
    if (cue.isOvert || cue.sense !== "prefix") return cue;
    const mayTurn = wordsOf(side)!.some(
      (word) => overlaps(word, cue) && word.isNegated && word.own.some((one) => POLAR.has(one)),
    );
    const word = mayTurn ? wordAt(sides, side, cue) : undefined;
    const isBare = word?.isNegated && word.partner?.own.some((one) => word.own.includes(one) && POLAR.has(one));
    return isBare && !word.partner!.isNegated ? { ...cue, isOvert: true } : cue;
  });
}

/** Whether the other side has the very word that a negation stands before, and `span` is nowhere near it. */
function isFarFromVerb(sides: Sides, side: CheckedSide, span: Span, overt: Cue): boolean {
  const other = sides[side.name === "source" ? 1 : 0];
  const [verb] = neighbours(wordsIn(sides, other), overt, 1)[1];
  if (!verb?.partner || verb.start - overt.end > WORD_ORDER_SLACK || overlaps(verb.partner, span)) return false;
  return !neighbours(wordsIn(sides, side), span, SCOPE).flat().includes(verb.partner);
}

/** A predicate may stand last, far from the noun that has its verb's meaning: `Eine Aufrechnung … ist ausgeschlossen`. */
function isLastWord(side: CheckedSide, cue: Cue): boolean {
  return cue.sense !== "other" && !/\p{L}{4}/u.test(side.text.slice(cue.end).split(/[.;]/)[0]!);
}

/** Whether a negative word is free to say the negation of the other side, and stands with the same verb. */
function isFreeFor(sides: Sides, side: CheckedSide, covert: Cue, overt: Cue): boolean {
  if (!NEGATIVE_WORD_SENSES.has(covert.sense)) return true;
  const other = sides[side.name === "source" ? 1 : 0];
  // A ban may govern a whole list of verbs.
  if (
    covert.sense !== "ban" &&
    !isLastWord(side, covert) &&
    overt.sense === "plain" &&
    isFarFromVerb(sides, side, covert, overt)
  )
    return false;
  const word = wordAt(sides, side, covert);
  if (!word?.partner?.own.some((concept) => word.own.includes(concept))) return true;
  if (overlaps(word.partner, overt)) return true;
  const isBeside = neighbours(wordsIn(sides, other), overt, SCOPE).flat().includes(word.partner);
  return word.isNegated && !word.partner.isNegated && isBeside;
}

export const findsRequirement = readerFrom(({ negation }) => {
  const find = phraseFinder([["requirement", negation.requirement]]);
  return ({ translated }): boolean => find(translated).length > 0;
});

/** Takes out two negations that make a positive: `not … without consent` for `requires consent`, and `not unable`. */
function withoutDoubles(side: CheckedSide, cues: readonly Cue[], other: CheckedSide): Cue[] {
  const isProviso = (cue: Cue): boolean =>
    sensesOf(side)!.some((phrase) => ["without", "until", "unless"].includes(phrase.label) && overlaps(phrase, cue));
  const cancels = (first: Cue, second: Cue): boolean =>
    first.isOvert &&
    first.sense !== "lack" &&
    (isProviso(second)
      ? findsRequirement(other)!
      : second.sense === "prefix" && second.isOvert && side.text.slice(first.end, second.start) === " ");
  const doubled = cues.flatMap((first) => {
    const second = cues.find((one) => one !== first && cancels(first, one));
    return second ? [first, second] : [];
  });
  return cues.filter((cue) => !doubled.includes(cue));
}

/** Whether the other side has the opposite of the negated word: `survives` for `nie wygasa`. */
function isSaidByAntonym(sides: Sides, side: CheckedSide, cue: Cue, other: CheckedSide): boolean {
  const negated = neighbours(wordsIn(sides, side), cue, 1)[1].filter(({ isEchoed }) => !isEchoed);
  return negated.some((word) => wordsIn(sides, other).some((one) => !one.isEchoed && areAntonyms(word, one)));
}

/** A lone `not` is easier to find with the word that follows it. */
function inContext({ text }: CheckedSide, { start, end }: Span): string {
  const next = end - start <= 6 ? /^\s+[\p{L}\p{M}]+/u.exec(text.slice(end, end + 40))?.[0] : undefined;
  return text.slice(start, end) + (next ?? "");
}

/** One `or` may carry an earlier `not` over a whole list: `not copy, sell or lend`. */
const carrierOfList = (cues: readonly Cue[]): Cue | undefined =>
  cues.some(({ isOvert, sense }) => !isOvert && sense === "repeated")
    ? cues.find(({ isOvert, sense }) => isOvert || CARRIERS.has(sense))
    : undefined;

/** The second of `does not and will not`, which the other language need not say twice. */
const repetitionsIn = (cues: readonly Cue[]): Cue[] =>
  cues.filter(
    (cue, at) => cue.isOvert && cue.sense === "repeated" && cue.start - (cues[at - 1]?.end ?? 0) <= REPETITION_REACH,
  );

/** Whether a covert word can stand for an overt negation, which it follows by `lag`, a share of the sentence. */
function canAnswer(covert: Cue, overt: Cue, lag: number, slack: number): boolean {
  const { sense } = covert;
  if (!BROAD.has(sense) && sense !== overt.sense && !(sense === "limit" && overt.sense === "until")) return false;
  if (LEADING.has(sense) && lag > LEADING_REACH + slack) return false;
  if (NEGATIVE_WORD_SENSES.has(sense)) return Math.abs(lag) < IN_A_WORD_REACH + slack;
  return !QUALIFIERS.has(sense) || Math.abs(lag) < QUALIFIER_REACH + slack;
}

/** Leaves in the two lists what has no answer on the other side. */
function pairCues(sides: Sides, ours: Cue[], theirs: Cue[]): void {
  const apart = (a: Cue, b: Cue): number => distance(sides, a, b);
  const pairWhere = (match: (a: Cue, b: Cue) => boolean): unknown =>
    pairCheapest(ours, theirs, (a, b) => (match(a, b) ? apart(a, b) : undefined));
  const isPlain = ({ sense }: Cue): boolean => sense === "plain" || sense === "repeated";

  pairWhere((a, b) => a.isOvert && b.isOvert && a.sense === b.sense && !isPlain(a));
  pairWhere((a, b) => a.isOvert !== b.isOvert && a.sense === b.sense && !isPlain(a) && !BOUNDS.has(a.sense));
  // The side with more negations may have spent one on a bound that the other says without: `not later than`.
  const overtIn = (cues: Cue[]): number => cues.filter(({ isOvert }) => isOvert).length;
  const spare = Math.sign(overtIn(ours) - overtIn(theirs));
  pairWhere(
    (a, b) => a.isOvert !== b.isOvert && a.sense === b.sense && BOUNDS.has(a.sense) && spare === (a.isOvert ? 1 : -1),
  );
  // By place above all, or the second `not` of a sentence would answer for a lost first one.
  pairCheapest(ours, theirs, (a, b) => {
    const unlike = [a.sense === "repeated", b.sense === "repeated", a.sense !== b.sense].filter(Boolean).length;
    return a.isOvert && b.isOvert ? apart(a, b) + UNLIKE_SENSE * unlike : undefined;
  });
  const isWithout = (side: CheckedSide, cue: Cue): boolean =>
    !cue.isOvert && sensesOf(side)!.some((phrase) => phrase.label === "without" && overlaps(phrase, cue));
  pairWhere((a, b) => isWithout(sides[0], a) && isWithout(sides[1], b));
  pairWhere((a, b) => {
    const partner = a.sense === "prefix" && b.sense === "prefix" && wordAt(sides, sides[0], a)?.partner;
    return !!partner && overlaps(partner, b);
  });
  // An `unless` that translates `chyba że` cannot also stand for a lost `nie`.
  pairWhere(
    (a, b) => !a.isOvert && !b.isOvert && a.sense === b.sense && (QUALIFIERS.has(a.sense) || a.sense === "other"),
  );
  pairCheapest(ours, theirs, (a, b) => {
    if (!a.isOvert && !b.isOvert) {
      const areAlike =
        [a, b].every(({ sense }) => NEGATIVE_WORD_SENSES.has(sense)) && (a.sense === b.sense || apart(a, b) < NEAR);
      return areAlike ? apart(a, b) : undefined;
    }
    const lag = b.start / sides[1].text.length - a.start / sides[0].text.length;
    const slack = WORD_ORDER_SLACK / sides[0].text.length;
    const [side, covert, overt] = a.isOvert ? [sides[1], b, a] : [sides[0], a, b];
    const isInReach =
      canAnswer(covert, overt, a.isOvert ? lag : -lag, slack) ||
      (NEGATIVE_WORD_SENSES.has(covert.sense) && NEGATIVE_WORD_SENSES.has(overt.sense) && overt.sense !== "lack") ||
      (NEGATIVE_WORD_SENSES.has(covert.sense) && (sharedNeighbours(sides, a, b, 2) >= 2 || isLastWord(side, covert)));
    if (!isInReach || !isFreeFor(sides, side, covert, overt)) return undefined;
    return apart(a, b) - SHARED_WORD * sharedNeighbours(sides, a, b, 1);
  });
}

/** Every overt negation needs one on the other side, or a word that can stand for one. */
export function checkNegation(sides: Sides): Warning[] {
  const [source, target] = sides;
  if (!cuesOf(source) || !cuesOf(target)) return [];
  const [ours, theirs] = [cuesBeside(sides, source), cuesBeside(sides, target)];
  if (![...ours, ...theirs].some(({ isOvert }) => isOvert)) return [];
  const [ourCarrier, theirCarrier] = [carrierOfList(ours), carrierOfList(theirs)];
  const [ourRepetitions, theirRepetitions] = [repetitionsIn(ours), repetitionsIn(theirs)];
  pairCues(sides, ours, theirs);
  const unanswered = (
    side: CheckedSide,
    cues: Cue[],
    repetitions: Cue[],
    other: CheckedSide,
    carrier?: Cue,
  ): Warning[] => {
    const isCarried = ({ sense, start }: Cue): boolean =>
      CARRIED.has(sense) && !!carrier && carrier.start / other.text.length < start / side.text.length + NEAR;
    return withoutDoubles(side, cues, other)
      .filter((cue) => cue.isOvert && !repetitions.includes(cue) && !isCarried(cue))
      .filter((cue) => !isSaidByAntonym(sides, side, cue, other))
      .map((cue) => onlyIn(side, "negation", message("fault.negation", { text: inContext(side, cue) }), cue));
  };
  return [
    ...unanswered(source, ours, ourRepetitions, target, theirCarrier),
    ...unanswered(target, theirs, theirRepetitions, source, ourCarrier),
  ];
}
