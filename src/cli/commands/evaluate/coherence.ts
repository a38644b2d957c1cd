import { type Command, Option } from "commander";
import type { CoherenceFilesOptions } from "../../../evaluate/coherence/index.ts";
import { coherenceReport } from "../../../evaluate/coherence/report.ts";
import { type EvaluationFlags, showEvaluation, withEvaluationOptions } from "../../evaluation.ts";
import { clientOption, encodingOption, example, memoryOption } from "../../options.ts";
import type { Terminal } from "../../terminal.ts";

type Flags = EvaluationFlags & Omit<CoherenceFilesOptions, "memories"> & { readonly memory: string };

export function addCoherence(evaluate: Command, terminal: Terminal): void {
  const named: string[] = [];
  const command = evaluate
    .command("coherence")
    .description("tell how much of a text's wording a memory holds, or which of several suits it best")
    .argument("<paths...>", "documents, or folders of them")
    .addOption(memoryOption())
    .on("option:memory", (memory: string) => named.push(memory))
    .addOption(clientOption())
    .option("--from <language>", "the documents' language, where their text does not tell it")
    .option("--to <language>", "the target language")
    .option("--longest-first", "do not count an n-gram that touches a longer one which is held")
    .option("--no-stop-words", "take stop words out of the text and the memory")
    .addOption(
      new Option("--endings <how>", "how words are matched").choices(["exact", "characters", "lemma"]).default("exact"),
    )
    .addOption(encodingOption())
    .action(async (paths: string[], flags: Flags) => {
      const { coherenceOfFiles } = await import("../../../evaluate/coherence/index.ts");
      const { findDocuments } = await import("../../../sentences/read.ts");
      const { progress, onProblem } = terminal;
      const memories = named.length > 0 ? named : [flags.memory];
      await showEvaluation(terminal, flags, {
        inputs: [...(await findDocuments(paths)), ...memories],
        run: () => coherenceOfFiles(paths, { ...flags, memories, progress, onProblem }),
        report: coherenceReport,
      });
    });
  example(
    withEvaluationOptions(command),
    "precedent evaluate coherence new.docx",
    "precedent evaluate coherence job --memory leases.precedent --memory statutes.precedent --endings lemma",
  );
}
