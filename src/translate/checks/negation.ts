import { type NegativeSense, type Phrases, phraseFinder } from "../../language/meaning-rules.ts";
import type { Span } from "../../model/segment.ts";
import type { Warning } from "../../model/suggestion.ts";
import { distance, onlyIn, pairCheapest, readerFrom, type Side, type Sides } from "./side.ts";

interface Kind {
  readonly sense: NegativeSense | "concord";
  readonly isOvert: boolean;
}

interface Cue extends Kind, Span {}

type Senses = ReadonlySet<Kind["sense"]>;

/** Covert words that answer one another wherever they stand. */
const QUALIFIERS: Senses = new Set(["condition", "exception", "only", "prejudice"]);
/** Covert words that answer one another where they stand close: `niedostępny`, `lacking`. */
const IN_A_WORD: Senses = new Set(["prefix", "lack", "ban", "other"]);
/** Covert words of these senses can translate any negation. The rest (`by`, `or`, `including`) are everywhere. */
const BROAD: Senses = new Set(["plain", "concord", ...IN_A_WORD, ...QUALIFIERS]);
/** Covert words that can govern a list, as `not` does. */
const CARRIERS: Senses = new Set(["condition", "ban", "lack"]);
/** What such a list can take in: `bez wiedzy i bez zgody` is `without notice or consent`. */
const CARRIED: Senses = new Set(["repeated", "lack"]);
/** Bounds of time and of amount share their words. */
const BOUNDS: Senses = new Set(["limit", "until"]);
/** In shares of a sentence: how much nearer two covert words must be, to take one from an overt negation. */
const OVERT_ADVANTAGE = 0.15;
/** In characters. */
const ECHO_REACH = 16;
const LONG_SENTENCE = 150;
const NEAR = 0.25;

const cuesOf = readerFrom(({ negation: { overt, covert, concord = "" } }) => {
  const lists = (senses: Partial<Record<Kind["sense"], Phrases>>, isOvert: boolean): [Kind, Phrases][] =>
    Object.entries(senses).map(([sense, phrases]) => [{ sense: sense as Kind["sense"], isOvert }, phrases]);
  const { plain = "", ...special } = overt;
  const { regardless = "", inclusion = "", idiom = "", ...hidden } = covert;
  const find = phraseFinder([
    ...lists({ regardless, inclusion, idiom }, false),
    ...lists(special, true),
    ...lists({ concord, ...hidden }, false),
    ...lists({ plain }, true),
  ]);
  return ({ translated }): Cue[] => {
    const cues = find(translated).map(({ label, start, end }) => ({ ...label, start, end }));
    const alone = cues.some(({ isOvert }) => isOvert) ? undefined : cues.find(({ sense }) => sense === "concord");
    return cues.map((cue) => (cue === alone ? { ...cue, sense: "plain", isOvert: true } : cue));
  };
});

/** A lone `not` is easier to find with the word that follows it. */
function inContext({ text }: Side, { start, end }: Span): string {
  const next = end - start <= 6 ? /^\s+[\p{L}\p{M}]+/u.exec(text.slice(end, end + 40))?.[0] : undefined;
  return `"${text.slice(start, end)}${next ?? ""}"`;
}

/** One `or` may carry an earlier `not` over a whole list: `not copy, sell or lend`. */
const carrierOfList = (cues: readonly Cue[]): Cue | undefined =>
  cues.some(({ isOvert, sense }) => !isOvert && sense === "repeated")
    ? cues.find(({ isOvert, sense }) => isOvert || CARRIERS.has(sense))
    : undefined;

/** The second of `does not and will not`, which the other language need not say twice. */
const echoesIn = (cues: readonly Cue[]): Cue[] =>
  cues.filter(
    (cue, at) => cue.isOvert && cue.sense === "repeated" && cue.start - (cues[at - 1]?.end ?? 0) <= ECHO_REACH,
  );

/** Leaves in the two lists what has no answer on the other side. */
function pairCues(sides: Sides, ours: Cue[], theirs: Cue[]): void {
  const apart = (a: Cue, b: Cue): number => distance(sides, a, b);
  const pairWhere = (match: (a: Cue, b: Cue) => boolean): void =>
    pairCheapest(ours, theirs, (a, b) => (match(a, b) ? apart(a, b) : undefined));
  // In a short sentence, two covert words can hardly be about different things.
  const advantage = OVERT_ADVANTAGE * Math.min(1, sides[0].text.length / LONG_SENTENCE);
  const isPlain = ({ sense }: Cue): boolean => sense === "plain" || sense === "repeated";

  pairWhere((a, b) => a.isOvert && b.isOvert && a.sense === b.sense && a.sense !== "repeated");
  pairWhere((a, b) => a.isOvert !== b.isOvert && a.sense === b.sense && !isPlain(a) && !BOUNDS.has(a.sense));
  // The side with more negations may have spent one on a bound that the other says without: `not later than`.
  const overtIn = (cues: Cue[]): number => cues.filter(({ isOvert }) => isOvert).length;
  const spare = Math.sign(overtIn(ours) - overtIn(theirs));
  pairWhere(
    (a, b) => a.isOvert !== b.isOvert && a.sense === b.sense && BOUNDS.has(a.sense) && spare === (a.isOvert ? 1 : -1),
  );
  pairWhere((a, b) => a.isOvert && b.isOvert && a.sense !== "repeated" && b.sense !== "repeated");
  pairWhere((a, b) => a.isOvert && b.isOvert && a.sense !== b.sense);
  pairWhere((a, b) => a.isOvert && b.isOvert);
  // An `unless` that translates `chyba że` cannot also stand for a lost `nie`.
  pairWhere((a, b) => !a.isOvert && !b.isOvert && a.sense === b.sense && QUALIFIERS.has(a.sense));
  pairCheapest(ours, theirs, (a, b) => {
    if (!a.isOvert && !b.isOvert) {
      const areAlike = [a, b].every(({ sense }) => IN_A_WORD.has(sense)) && (a.sense === b.sense || apart(a, b) < NEAR);
      return areAlike ? apart(a, b) + advantage : undefined;
    }
    const [overt, covert] = a.isOvert ? [a, b] : [b, a];
    const answers =
      BROAD.has(covert.sense) || overt.sense === covert.sense || (covert.sense === "limit" && overt.sense === "until");
    return answers ? apart(a, b) : undefined;
  });
}

/** Every overt negation needs one on the other side, or a word that can stand for one. */
export function checkNegation(sides: Sides): Warning[] {
  const [source, target] = sides;
  const [ours, theirs] = [cuesOf(source), cuesOf(target)];
  if (!ours || !theirs || ![...ours, ...theirs].some(({ isOvert }) => isOvert)) return [];
  const [ourCarrier, theirCarrier] = [carrierOfList(ours), carrierOfList(theirs)];
  const [ourEchoes, theirEchoes] = [echoesIn(ours), echoesIn(theirs)];
  pairCues(sides, ours, theirs);
  const unanswered = (side: Side, cues: Cue[], echoes: Cue[], other: Side, carrier?: Cue): Warning[] => {
    const isCarried = ({ sense, start }: Cue): boolean =>
      CARRIED.has(sense) && !!carrier && carrier.start / other.text.length < start / side.text.length + NEAR;
    return cues
      .filter((cue) => cue.isOvert && !echoes.includes(cue) && !isCarried(cue))
      .map((cue) => onlyIn(side, "negation", `the negation in ${inContext(side, cue)}`, cue));
  };
  return [
    ...unanswered(source, ours, ourEchoes, target, theirCarrier),
    ...unanswered(target, theirs, theirEchoes, source, ourCarrier),
  ];
}
