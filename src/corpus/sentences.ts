import { loadLanguage } from "../language/index.ts";
import type { Language } from "../language/language.ts";
import { type Crew, refuseOtherStamps } from "../model/crew.ts";
import { type Reporting, readEach, readingTask } from "./read.ts";

export const FIND_SENTENCES = readingTask(
  "find sentences",
  async ({ code, stamp }: Pick<Language, "code" | "stamp">) => {
    const language = await loadLanguage(code);
    refuseOtherStamps([language.stamp], [stamp]);
    return ({ blocks }) =>
      blocks
        .filter(({ role }) => role === "body")
        .flatMap((block) => language.sentences(block.text).map(({ text }) => text));
  },
);

/** Each document as the sentences of its body. A sentence that many documents have is held once. */
export async function readSentences(
  files: readonly string[],
  { code, stamp }: Language,
  options: Reporting & { readonly crew?: Crew },
): Promise<string[][]> {
  const known = new Map<string, string>();
  const once = (text: string): string => known.get(text) ?? known.set(text, text).get(text)!;
  const documents: string[][] = [];
  for await (const { value } of readEach(files, FIND_SENTENCES, { code, stamp }, { from: code, ...options }))
    documents.push(value.map(once));
  return documents;
}
