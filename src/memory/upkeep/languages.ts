import type { Direction } from "../../checks/direction.ts";
import { sidesOf } from "../../checks/side.ts";
import { checkUntranslated } from "../../checks/untranslated.ts";
import type { Analysis } from "../../entities/analyzer.ts";
import type { Language } from "../../language/language.ts";
import { message } from "../../messages/index.ts";
import type { Side } from "../../model/unit.ts";
import { plainWords } from "../../model/words.ts";
import type { Verdict } from "./fault.ts";

/** What one unit shows of its languages. */
export interface LanguageEvidence {
  /** In lower case, without the names and addresses that no one translates. */
  readonly words: Readonly<Record<Side, readonly string[]>>;
  readonly detected: Readonly<Record<Side, string | undefined>>;
  readonly isCopy: boolean;
  /** The share of the target that the checks see as still in the source's language. */
  readonly leftOver: number;
}

const SIDES = ["source", "target"] as const;
const OTHER = { source: "target", target: "source" } as const;
const NAMES = new Set(["company", "person", "place", "address", "email", "url", "identifier", "case"]);
const LEAST_PLAIN_WORDS = 4;
const LEAST_LEFT_OVER = 1 / 3;
/** A word belongs to one language where it is this many times commoner on that side. */
const DOMINANCE = 10;
const MOST_FAMILIAR = 0.5;

/** Which language each side is in, by the detector, the dictionaries and the words of the memory's other units. */
export class LanguageStatistics {
  readonly #direction: Direction;
  readonly #detect: (text: string) => string | undefined;
  readonly #counts = { source: new Map<string, number>(), target: new Map<string, number>() };
  /** Sides whose language the detector has shown that it knows. */
  readonly #recognised = new Set<Side>();

  constructor(direction: Direction, detect: (text: string) => string | undefined) {
    this.#direction = direction;
    this.#detect = detect;
  }

  read(source: Analysis, target: Analysis): LanguageEvidence {
    const wordsOf = ({ items }: Analysis): string[] =>
      items
        .filter((item) => item.kind !== "entity" || !NAMES.has(item.type))
        .flatMap(({ text }) => plainWords(text))
        .filter((word) => /^\p{L}{2}/u.test(word));
    const [left] = checkUntranslated(sidesOf(source.text, target.text, this.#direction))
      .map(({ target: span }) => (span!.end - span!.start) / target.text.length)
      .sort((a, b) => b - a);
    const evidence: LanguageEvidence = {
      words: { source: wordsOf(source), target: wordsOf(target) },
      detected: { source: this.#detected(source), target: this.#detected(target) },
      isCopy: plainWords(source.text).join(" ") === plainWords(target.text).join(" "),
      leftOver: left ?? 0,
    };
    for (const side of evidence.isCopy ? [] : SIDES) {
      const [detected, counts] = [evidence.detected[side], this.#counts[side]];
      if (detected === this.#language(side).code) this.#recognised.add(side);
      else if (detected) continue;
      for (const word of new Set(evidence.words[side])) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    return evidence;
  }

  /** Once every unit is read. */
  verdict(evidence: LanguageEvidence): Verdict | undefined {
    const { words, detected, isCopy, leftOver } = evidence;
    const [from, to] = [this.#language("source"), this.#language("target")];
    // Between two varieties of one language, a copy is often right.
    if (from.code === to.code) return undefined;
    if (isCopy) {
      const isProse = leftOver > 0 || detected.source === from.code || detected.source === to.code;
      // LanguageEvidence in a third language is rightly copied, and may have a word or two of ours by chance.
      const ours = words.source.filter((word) => this.#isOfOneLanguage(word));
      return isProse || ours.length * 2 > words.source.length
        ? { kind: "untranslated", reason: message("doubt.copy") }
        : undefined;
    }
    if (detected.source === to.code && detected.target === from.code)
      return { kind: "wrong-language", reason: message("upkeep.swapped") };
    if (leftOver >= LEAST_LEFT_OVER)
      return { kind: "untranslated", reason: message("upkeep.partly-copied", { percent: Math.round(100 * leftOver) }) };
    const side = SIDES.find((one) => this.#isForeign(evidence, one));
    if (!side) return undefined;
    const reason = message(`upkeep.${side}-language`, {
      found: detected[side]!,
      language: this.#language(side).code,
    });
    return { kind: "wrong-language", reason };
  }

  #language(side: Side): Language {
    return this.#direction[side].language;
  }

  /** A row of names has no language. */
  #detected({ items }: Analysis): string | undefined {
    const words = items.filter(({ kind }) => kind === "word").map(({ text }) => text);
    const plain = words.filter((word) => word.length > 1 && !/^\p{Lu}\p{Ll}/u.test(word));
    return plain.length >= LEAST_PLAIN_WORDS ? this.#detect(words.join(" ")) : undefined;
  }

  #isOfOneLanguage(word: string): boolean {
    return SIDES.some((side) => {
      const [here, there] = [this.#counts[side].get(word) ?? 0, this.#counts[OTHER[side]].get(word) ?? 0];
      const isListed =
        this.#language(side).isCommonWord(word) && this.#language(OTHER[side]).isCommonWord(word) === false;
      return (here >= 2 && here >= DOMINANCE * there) || (there === 0 && isListed === true);
    });
  }

  /** The detector confuses close languages, so the side's words must be strange to the memory too. */
  #isForeign({ words, detected }: LanguageEvidence, side: Side): boolean {
    const found = detected[side];
    if (!found || found === this.#language(side).code) return false;
    const isPairs = found === this.#language(OTHER[side]).code;
    if (!isPairs && !this.#recognised.has(side)) return false;
    // A foreign title that both sides quote is rightly left as it is.
    const own = words[side].filter((word) => !words[OTHER[side]].includes(word));
    const familiar = own.filter((word) => this.#counts[side].has(word) || this.#language(side).isStopWord(word));
    return own.length >= LEAST_PLAIN_WORDS && familiar.length < own.length * MOST_FAMILIAR;
  }
}
