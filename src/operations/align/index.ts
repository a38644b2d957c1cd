// `align`: documents and their translations to sentence pairs. inputs.ts reads them, tasks.ts has the work that threads
// share, and outputs.ts writes the pairs. words.ts is `align-words`. The methods are in src/align/.

import { stat } from "node:fs/promises";
import { type AlignedDocuments, alignCollections, type NamedText } from "../../align/sentences/documents.ts";
import { SentenceAligner } from "../../align/sentences/index.ts";
import { starterTerms } from "../../align/terms/glossary.ts";
import { hasDraftMarks } from "../../formats/exchange/entry.ts";
import { requireOutputNotInput, writeWhole } from "../../io/output.ts";
import type { LanguageOptions } from "../../language/index.ts";
import { loadPairRules } from "../../memory/rules.ts";
import { message } from "../../messages/index.ts";
import type { LanguagePair } from "../../model/language-tag.ts";
import { fileError } from "../../model/problem.ts";
import { collect, type Executor } from "../../parallel/task.ts";
import { withThreads } from "../../parallel/threads.ts";
import { findDocuments, type Reporting } from "../../segments/read.ts";
import { readTwoColumns, readTwoSides } from "./inputs.ts";
import { type DocumentPair, reviewPathFor, reviewWorkbook, writeSurePairs } from "./outputs.ts";
import { FIND_CLUES, JUDGE_PAIRS, loadAnalyzers } from "./tasks.ts";

export interface AlignOptions extends Partial<LanguagePair>, LanguageOptions, Reporting {
  /** Where to write the sure pairs: `.tmx`, `.xlsx` or `.tsv`. */
  readonly out: string;
  /** Pairs whole paragraphs with their numbering, and not sentences without it. */
  readonly paragraphs?: boolean;
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
  /** Who does the work on each document. By default, this machine's cores. */
  readonly executor?: Executor;
}

export interface AlignCounts {
  readonly sure: number;
  readonly doubtful: number;
  /** Sentences of either side for which the other has nothing. */
  readonly alone: number;
}

export interface AlignedDocument extends AlignCounts {
  readonly source: string;
  readonly target: string;
  readonly pairedBy: "name" | "content" | "call";
}

export interface AlignReport extends LanguagePair, AlignCounts {
  readonly out: string;
  /** The file with the doubtful pairs and the sentences left alone. */
  readonly review: string;
  readonly documents: readonly AlignedDocument[];
  readonly withoutPartner: readonly string[];
}

const isSure = ({ doubts }: DocumentPair): boolean => doubts.length === 0;

function countsOf(pairs: readonly DocumentPair[]): AlignCounts {
  const sure = pairs.filter(isSure).length;
  const alone = pairs.filter(({ source, target }) => !source || !target).length;
  return { sure, doubtful: pairs.length - sure - alone, alone };
}

/** Aligns two documents or two folders; with no `target`, documents that hold both languages side by side. */
export async function alignFiles(
  source: string,
  target: string | undefined,
  options: AlignOptions,
): Promise<AlignReport> {
  const { out, progress, paragraphs, dictionaries, generic, executor } = options;
  if (!executor) return withThreads((threads) => alignFiles(source, target, { ...options, executor: threads }));
  const review = reviewPathFor(out);
  const files = [await findDocuments([source], options), target ? await findDocuments([target], options) : []] as const;
  for (const output of [out, review]) await requireOutputNotInput(output, [...files.flat(), ...(options.rules ?? [])]);
  const { languages, texts } = target
    ? await readTwoSides([source, target], [files[0], files[1]], options)
    : await readTwoColumns(source, files[0], options);
  const { files: rules } = await loadPairRules(languages, options);
  const [analyzers, recipe] = await loadAnalyzers({ ...languages, rules, paragraphs, dictionaries, generic });
  const terms = await starterTerms(analyzers[0].language, analyzers[1].language);
  const aligner = new SentenceAligner(...analyzers, terms, executor);

  const bodies = ([0, 1] as const).flatMap((side) => texts[side].map(({ name, blocks }) => ({ side, name, blocks })));
  const read: [NamedText[], NamedText[]] = [[], []];
  for await (const text of executor.map(FIND_CLUES, recipe, bodies)) {
    const done = read[0].length + read[1].length;
    const { side, name } = bodies[done]!;
    progress?.("Finding sentences", done, bodies.length);
    read[side].push({ name, segments: aligner.adopt(side, text) });
  }
  for (const [side, named] of read.entries()) {
    if (named.some(({ segments }) => segments.length > 0)) continue;
    const language = side === 0 ? languages.from : languages.to;
    throw fileError((side === 1 && target) || source, message("align.no-text", { language }));
  }
  const [ours, theirs] = read;
  const isPairedByCall = !target || ((await stat(source)).isFile() && (await stat(target)).isFile());
  const inOrder = async (): Promise<Omit<AlignedDocuments, "pairedBy">[]> => {
    const sides = ours.map(({ segments }, at) => [segments, theirs[at]!.segments] as const);
    return (await aligner.align(sides, progress)).map((beads, at) => ({ indexes: [at, at], beads }));
  };
  const aligned = isPairedByCall ? await inOrder() : await alignCollections(read, languages, aligner, progress);

  const unjudged = aligned.map(({ beads }) => beads);
  const judged = await collect(executor.map(JUDGE_PAIRS, recipe, unjudged), (done) =>
    progress?.("Checking figures", done, aligned.length),
  );
  const documents: AlignedDocument[] = [];
  const pairs = aligned.flatMap(({ indexes, beads: _, ...how }, at) => {
    const [original, translation] = [texts[0][indexes[0]]!, texts[1][indexes[1]]!];
    const general = original.isScan || translation.isScan ? [message("doubt.scan")] : [];
    const own = judged[at]!.map((pair) => ({
      ...pair,
      doubts: [
        ...pair.doubts,
        ...general,
        ...(hasDraftMarks(pair.source, pair.target) ? [message("doubt.draft-marks")] : []),
      ],
      document: original.name,
      changedAt: translation.changedAt,
    }));
    documents.push({ source: original.file, target: translation.file, pairedBy: "call", ...how, ...countsOf(own) });
    return own;
  });
  const unsure = pairs.filter((pair) => !isSure(pair));
  const workbook = await reviewWorkbook(review, languages, unsure);
  const keeping = { onProblem: options.onProblem };
  await writeSurePairs(out, languages, pairs.filter(isSure), keeping);
  await writeWhole(review, workbook, keeping);

  const partnered = new Set(documents.flatMap((one) => [one.source, one.target]));
  const withoutPartner = [...new Set(texts.flat().map(({ file }) => file))].filter((file) => !partnered.has(file));
  return { ...languages, ...countsOf(pairs), out, review, documents, withoutPartner };
}
