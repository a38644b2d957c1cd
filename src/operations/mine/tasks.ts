import { loadLanguage } from "../../language/index.ts";
import type { Language } from "../../language/language.ts";
import { digestOf } from "../../mine/collection/fingerprint.ts";
import { COUNT_SERVED } from "../../mine/recount.ts";
import { type AnyTask, requireSameAnalyzers } from "../../parallel/task.ts";
import { readingTask } from "../../segments/read.ts";

export const DIGEST = readingTask(
  import.meta.url,
  "digest a document",
  async ({ code, stamp }: Pick<Language, "code" | "stamp">) => {
    const language = await loadLanguage(code);
    requireSameAnalyzers([language.stamp], [stamp]);
    return ({ blocks }) =>
      digestOf(
        blocks
          .filter(({ role }) => role === "body")
          .flatMap((block) => language.sentences(block.text).map(({ text }) => text)),
      );
  },
);

export const MINING_TASKS: readonly AnyTask[] = [DIGEST, COUNT_SERVED];
