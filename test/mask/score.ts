// Scores masking on labelled sentences, through a real `mine` whose budget has room for them all.
// A line of the sample is: language, kind, sentence with each secret in ⟦ ⟧, separated by tabs.
import { readFileSync } from "node:fs";
import { loadLanguage } from "../../src/language/index.ts";
import { mine } from "../../src/mine/index.ts";
import { plainWords } from "../../src/model/words.ts";

export const SAMPLE = new URL("sample.tsv", import.meta.url);
const SECRET = /⟦(.*?)⟧/g;
/** Legal forms, titles and the fixed words of addresses, which a label may take in although they name nobody. */
const NAMES_NOBODY = new Set(
  plainWords(`sp z o s a j k c spółka ltd limited inc llc llp plc corp co gmbh kft zrt nyrt bt dr mr mrs ms
    ul ulicy street utca p box www com https http and i és of the`),
);

export interface Outcome {
  readonly kind: string;
  readonly labelled: string;
  readonly secrets: number;
  /** Whether a list without masking has it, whole or in part. */
  readonly isMined: boolean;
  /** The texts of the masked list that come from it. */
  readonly shown: readonly string[];
  /** The secrets of which any word or figure is shown. */
  readonly leaks: readonly string[];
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
  for (const code of new Set(rows.map(([first]) => first))) {
    const own = rows.filter(([first]) => first === code);
    const sentences = own.map(([, , labelled]) => labelled.replace(SECRET, "$1"));
    const language = await loadLanguage(code);
    const options = { language, to: code === "en" ? "pl" : "en", budget: 1e6, forecast: false };
    const originals = new Map<string, string>();
    const onMasked = (masked: string, original: string): void => void originals.set(masked, original);
    const textsOf = async (mask: boolean): Promise<string[]> =>
      (await mine([sentences], { ...options, strategy: "frequency", mask, onMasked })).items.flatMap(
        ({ source, context, variants }) => [source, ...(context ? [context] : []), ...variants.map(({ text }) => text)],
      );
    const [open, masked] = [await textsOf(false), await textsOf(true)];
    outcomes.set(
      code,
      own.map(([, kind, labelled], at) => {
        const shown = masked.filter((text) => sentences[at]!.includes(originals.get(text) ?? text));
        const secrets = [...labelled.matchAll(SECRET)].map(([, secret]) => secret!);
        const others = wordsOf(labelled.replace(SECRET, " "));
        // A real secret may happen to share a stand-in's Xs, its zeros and serial number, or its `example`.
        const rest = shown
          .flatMap((text) => without(wordsOf(text), others))
          .filter((word) => !/^(?:0*\d|x+|example)$/.test(word));
        return {
          kind,
          labelled,
          secrets: secrets.length,
          isMined: open.some((text) => sentences[at]!.includes(text)),
          shown,
          leaks: secrets.filter((secret) =>
            wordsOf(secret).some((word) => !NAMES_NOBODY.has(word) && rest.includes(word)),
          ),
          otherWords: shown.length > 0 ? others.length : 0,
          otherWordsMasked: shown.length > 0 ? without(others, shown.flatMap(wordsOf)).length : 0,
        };
      }),
    );
  }
  return outcomes;
}
