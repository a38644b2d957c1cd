import type { Name } from "./names.ts";
import type { NameKind, Secret } from "./secret.ts";

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Names of several words. One that a sentence shows up is a name all through its document, even at a sentence's start. */
export class NamePhrases {
  readonly #byDocument = new Map<number, Map<string, NameKind>>();

  learn(secrets: readonly Secret[], documents: readonly number[]): void {
    for (const { kind, text } of secrets) {
      if ((kind !== "name" && kind !== "person") || !text.includes(" ")) continue;
      for (const document of documents)
        this.#byDocument.set(document, (this.#byDocument.get(document) ?? new Map()).set(text, kind));
    }
  }

  foundIn(text: string, documents: readonly number[]): Name[] {
    const names: Name[] = [];
    for (const [phrase, kind] of documents.flatMap((document) => [...(this.#byDocument.get(document) ?? [])])) {
      for (let start = text.indexOf(phrase); start >= 0; start = text.indexOf(phrase, start + 1)) {
        const end = start + phrase.length;
        if (!WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end))) names.push({ start, end, kind });
      }
    }
    return names;
  }
}
