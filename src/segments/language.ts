import { loadDetector } from "../language/detect.ts";
import type { Document } from "../model/document.ts";
import { type LanguagePair, sameLanguage } from "../model/language-tag.ts";
import { commonest } from "../util/lists.ts";

const SAMPLES = 9;
const SAMPLE_LENGTH = 600;

/** The language of most of a document; undefined where its text does not tell. */
export async function languageOf({ blocks }: Document): Promise<string | undefined> {
  const detect = await loadDetector();
  const text = blocks.map((block) => block.text).join("\n");
  const step = Math.max(SAMPLE_LENGTH, Math.floor(text.length / SAMPLES));
  const votes: (string | undefined)[] = [];
  for (let at = 0; at < text.length; at += step) votes.push(detect(text.slice(at, at + SAMPLE_LENGTH)));
  return commonest(votes);
}

/** The direction for a document in `language`: a memory's own, unless the document is in its target language. */
export function directionFor(language: string | undefined, held: LanguagePair): LanguagePair {
  const isReversed = language !== undefined && sameLanguage(language, held.to) && !sameLanguage(language, held.from);
  return isReversed ? { from: held.to, to: held.from } : held;
}
