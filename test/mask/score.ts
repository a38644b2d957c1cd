// Scores masking on labelled sentences, through a real `mine` whose budget has room for them all.
// A line of the sample is: language, kind, sentence with each secret in ⟦ ⟧, separated by tabs.
import { readFileSync } from "node:fs";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";
import { maskItems, textsOf } from "../../src/mask/index.ts";
import { mine } from "../../src/mine/index.ts";
import { buildCorpus } from "../../src/mine/indexing/corpus.ts";
import { plainWords } from "../../src/model/words.ts";
import type { WorklistItem } from "../../src/model/worklist.ts";
import { addTo, groupBy } from "../../src/util/lists.ts";

export const SAMPLE = new URL("sample.tsv", import.meta.url);
const SECRET = /⟦(.*?)⟧/g;
/** Legal forms, titles and the fixed words of addresses, which a label may take in although they name nobody. */
const NAMES_NOBODY = new Set(
  plainWords(`sp z o s a j k c spółka ltd limited inc llc llp plc corp co gmbh kft zrt nyrt bt dr mr mrs ms
    ul ulicy street utca p box www com https http and i és of the`),
);

/** A real secret may happen to share a stand-in's Xs, its zeros and serial number, or its `example`. */
const OF_STAND_INS = /^(?:0*\d|x+|example)$/;

export interface Outcome {
  readonly labelled: string;
  readonly secrets: number;
  /** Whether a list without masking has it, whole or in part. */
  readonly isMined: boolean;
  /** The texts of the masked list that come from it. */
  readonly shown: readonly string[];
  /** The secrets of which any word or figure is shown. */
  readonly leaks: readonly string[];
  /** The same two, when masking is given the sentence whether or not `mine` would list it. */
  readonly maskedDirectly: readonly string[];
  readonly directLeaks: readonly string[];
  readonly otherWords: number;
  readonly otherWordsMasked: number;
}

const wordsOf = (text: string): string[] => plainWords(text.replace(/\p{Cf}/gu, ""));

/** The words of `all` that are left when each of `some` has taken one away. */
function without(all: readonly string[], some: readonly string[]): string[] {
  const rest = [...all];
  for (const word of some) if (rest.includes(word)) rest.splice(rest.indexOf(word), 1);
  return rest;
}

/** The outcome of each sentence, by language. The sentences of one language are one document. */
export async function scoreSample(file: string | URL): Promise<Map<string, Outcome[]>> {
  const rows = readFileSync(file, "utf8")
    .split(/\r?\n/)
    .filter((line) => line.includes("\t"))
    .map((line) => line.split("\t") as [code: string, kind: string, labelled: string]);
  const outcomes = new Map<string, Outcome[]>();
  for (const [code, own] of groupBy(rows, ([first]) => first))
    outcomes.set(
      code,
      await scoreSentences(
        code,
        own.map(([, , labelled]) => labelled),
      ),
    );
  return outcomes;
}

async function scoreSentences(code: string, sample: readonly string[]): Promise<Outcome[]> {
  const sentences = sample.map((labelled) => labelled.replace(SECRET, "$1"));
  const language = await loadLanguage(code);
  const originals = new Map<string, string[]>();
  const onMasked = (masked: string, original: string): void => addTo(originals, masked, original);
  const options = { language, to: code === "en" ? "pl" : "en", budget: 1e6, forecast: false, onMasked };
  const mined = async (mask: boolean) => (await mine([sentences], { ...options, strategy: "frequency", mask })).items;
  const [open, masked] = [await mined(false), await mined(true)];
  // `mine` passes over what it does not take for a whole sentence, so masking is also given every one directly.
  const all = sentences.map((source) => ({ ...open[0]!, source, context: undefined, variants: [] }));
  const direct = maskItems(all, buildCorpus([sentences]), await Analyzer.load(language), options).items;

  return sample.map((labelled, at) => {
    const isFrom = (text: string): boolean => sentences[at]!.includes(text) || text.endsWith(sentences[at]!);
    const shownIn = (items: readonly WorklistItem[]): string[] =>
      items.flatMap(textsOf).filter((text) => [text, ...(originals.get(text) ?? [])].some(isFrom));
    const secrets = [...labelled.matchAll(SECRET)].map(([, secret]) => secret!);
    const others = wordsOf(labelled.replace(SECRET, " "));
    const leaksIn = (texts: readonly string[]): string[] => {
      const rest = texts.flatMap((text) => without(wordsOf(text), others)).filter((word) => !OF_STAND_INS.test(word));
      return secrets.filter((secret) => wordsOf(secret).some((word) => !NAMES_NOBODY.has(word) && rest.includes(word)));
    };
    const shown = shownIn(masked);
    return {
      labelled,
      secrets: secrets.length,
      isMined: open.flatMap(textsOf).some(isFrom),
      shown,
      leaks: leaksIn(shown),
      maskedDirectly: shownIn(direct),
      directLeaks: leaksIn(shownIn(direct)),
      otherWords: shown.length > 0 ? others.length : 0,
      otherWordsMasked: shown.length > 0 ? without(others, shown.flatMap(wordsOf)).length : 0,
    };
  });
}
