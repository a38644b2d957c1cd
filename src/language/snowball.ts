import { createRequire } from "node:module";

interface Snowball {
  algorithms(): string[];
  newStemmer(algorithm: string): { stem(word: string): string };
}

/** The Snowball stemmer for a language's English name, where there is one. */
export function snowballStemmer(language: string): ((word: string) => string) | undefined {
  const snowball: Snowball = createRequire(import.meta.url)("snowball-stemmers");
  const algorithm = language.toLowerCase();
  if (!snowball.algorithms().includes(algorithm)) return undefined;
  const stemmer = snowball.newStemmer(algorithm);
  return (word) => stemmer.stem(word);
}
