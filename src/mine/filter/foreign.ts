import type { Language } from "../../language/language.ts";
import { message } from "../../messages/index.ts";
import { PrecedentError } from "../../model/problem.ts";
import { plainWords } from "../../model/words.ts";
import type { Corpus } from "../indexing/corpus.ts";

type Detector = (text: string) => string | undefined;

/** The detector is trusted on a text of this many words; below it the dictionary has a say. */
const TRUSTED_WORDS = 8;
const SENTENCES_SAMPLED = 8;

export function isForeign(text: string, language: Language, detect: Detector): boolean {
  const detected = detect(text);
  if (detected === language.code) return false;
  const words = plainWords(text).filter((word) => /\p{L}{2}/u.test(word));
  if (detected !== undefined && words.length >= TRUSTED_WORDS) return true;
  const known = words.map((word) => language.isStopWord(word) || language.isCommonWord(word));
  if (known.includes(undefined)) return detected !== undefined;
  return known.filter(Boolean).length < 0.7 * words.length;
}

/** Throws unless some document is in the language, at least for a good part. */
export function requireLanguage(corpus: Corpus, language: Language, detect: Detector): void {
  const others = new Map<string, number>();
  for (let document = 0; document < corpus.documents.count; document++) {
    const detected = longTexts(corpus, document).flatMap((text) => detect(text) ?? []);
    if (detected.filter((code) => code === language.code).length > detected.length / 5) return;
    for (const code of detected) others.set(code, (others.get(code) ?? 0) + 1);
  }
  const [likeliest] = [...others].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (likeliest === undefined) return;

  throw new PrecedentError(message("mine.other-language", { language: language.code, code: likeliest }));
}

/** A few sentences from all through the document, long ones if it has any. */
function longTexts(corpus: Corpus, document: number): string[] {
  const all = corpus.documents.at(document);
  const long = all.filter((wording) => corpus.sentences.lengthOf(corpus.sentenceOfWording[wording]!) >= TRUSTED_WORDS);
  const wordings = long.length > 0 ? long : all;
  const count = Math.min(SENTENCES_SAMPLED, wordings.length);
  // Not at even steps, which in a bilingual text could meet one language only.
  return Array.from(
    { length: count },
    (_, at) => corpus.texts[wordings[(Math.floor(wordings.length / count) * at + (at >> 1)) % wordings.length]!]!,
  );
}
