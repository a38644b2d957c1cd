import { stat } from "node:fs/promises";
import { type AlignedCouple, alignCollections, type NamedText } from "../align/sentences/collection.ts";
import { SentenceAligner } from "../align/sentences/index.ts";
import { paragraphsOf, sentencesOf } from "../align/sentences/pieces.ts";
import { type FigureCheck, judge } from "../align/sentences/verdict.ts";
import type { Both } from "../align/sentences/weights.ts";
import { Glossary } from "../align/terms/glossary.ts";
import { starterTerms } from "../align/terms/starter.ts";
import { findDocuments, type Reporting } from "../corpus/read.ts";
import { Analyzer } from "../entities/analyzer.ts";
import { readRuleFiles } from "../entities/rule-set.ts";
import { keepingEarlier } from "../formats/io/earlier.ts";
import { refuseToReplace, writeWhole } from "../formats/io/output.ts";
import { type LanguageOptions, loadLanguage } from "../language/index.ts";
import type { LanguagePair } from "../model/language-tag.ts";
import { FileError } from "../model/problem.ts";
import { checkFigures } from "../translate/checks/figures/index.ts";
import { checkNames } from "../translate/checks/names.ts";
import { sidesOf } from "../translate/checks/side.ts";
import { tongueOf } from "../translate/direction.ts";
import { readTwoColumns, readTwoSides } from "./align-inputs.ts";
import { type DocumentPair, reviewPathFor, reviewWorkbook, writeSurePairs } from "./align-outputs.ts";

export interface AlignOptions extends Partial<LanguagePair>, LanguageOptions, Reporting {
  /** Where to write the sure pairs: `.tmx`, `.xlsx` or `.tsv`. */
  readonly out: string;
  /** Pairs whole paragraphs with their numbering, and not sentences without it. */
  readonly paragraphs?: boolean;
  /** Paths of the user's own rule files. */
  readonly rules?: readonly string[];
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

async function analyzersFor(pair: LanguagePair, options: AlignOptions): Promise<Both<Analyzer>> {
  const rules = await readRuleFiles(options.rules ?? [], pair);
  const load = async (own: string, other: string): Promise<Analyzer> =>
    Analyzer.load(await loadLanguage(own, options), other, rules);
  return [await load(pair.from, pair.to), await load(pair.to, pair.from)];
}

function figureCheckOf([ours, theirs]: Both<Analyzer>): FigureCheck {
  const direction = { source: tongueOf(ours), target: tongueOf(theirs), glossary: new Glossary([], ours, theirs) };
  return (source, target) => {
    const sides = sidesOf(source, target, direction);
    return [...checkFigures(sides), ...checkNames(sides)].map(({ message }) => message);
  };
}

/** Aligns two documents or two folders; with no `target`, documents that hold both languages side by side. */
export async function alignFiles(
  source: string,
  target: string | undefined,
  options: AlignOptions,
): Promise<AlignReport> {
  const { out, progress } = options;
  const review = reviewPathFor(out);
  const files = [await findDocuments([source], options), target ? await findDocuments([target], options) : []] as const;
  for (const output of [out, review]) await refuseToReplace(output, [...files.flat(), ...(options.rules ?? [])]);
  const { languages, texts } = target
    ? await readTwoSides([source, target], [files[0], files[1]], options)
    : await readTwoColumns(source, files[0], options);
  const analyzers = await analyzersFor(languages, options);
  const aligner = new SentenceAligner(...analyzers, await starterTerms(analyzers[0].language, analyzers[1].language));

  const read = (side: 0 | 1): NamedText[] => {
    const named = texts[side].map(({ name, blocks }, done) => {
      progress?.("Finding sentences", side * texts[0].length + done, texts[0].length + texts[1].length);
      const sentences = sentencesOf(blocks, analyzers[side].language);
      return { name, passages: aligner.read(side, options.paragraphs ? paragraphsOf(sentences) : sentences) };
    });
    if (named.some(({ passages }) => passages.length > 0)) return named;
    const message = `there is no text in ${side === 0 ? languages.from : languages.to} to align`;
    throw new FileError({ file: (side === 1 && target) || source, message });
  };
  const [ours, theirs] = [read(0), read(1)];
  const isCoupled = !target || ((await stat(source)).isFile() && (await stat(target)).isFile());
  const couples: Omit<AlignedCouple, "pairedBy">[] = isCoupled
    ? aligner
        .align(
          ours.map(({ passages }, at) => [passages, theirs[at]!.passages]),
          progress,
        )
        .map((pairings, at) => ({ couple: [at, at], pairings }))
    : alignCollections([ours, theirs], languages, aligner, progress);

  const check = figureCheckOf(analyzers);
  const documents: AlignedDocument[] = [];
  const pairs = couples.flatMap(({ couple, pairings, ...how }, done) => {
    progress?.("Checking figures", done, couples.length);
    const [original, translation] = [texts[0][couple[0]]!, texts[1][couple[1]]!];
    const general = original.isScan || translation.isScan ? ["it was read from a scan"] : [];
    const own = judge(pairings, check).map((pair) => ({
      ...pair,
      doubts: [...pair.doubts, ...general],
      document: original.name,
      changedAt: translation.changedAt,
    }));
    documents.push({ source: original.file, target: translation.file, pairedBy: "call", ...how, ...countsOf(own) });
    return own;
  });
  const workbook = await reviewWorkbook(
    review,
    languages,
    pairs.filter((pair) => !isSure(pair)),
  );
  await keepingEarlier(out, () => writeSurePairs(out, languages, pairs.filter(isSure)));
  await keepingEarlier(review, async () => writeWhole(review, workbook));

  const partnered = new Set(documents.flatMap((one) => [one.source, one.target]));
  const withoutPartner = [...new Set(texts.flat().map(({ file }) => file))].filter((file) => !partnered.has(file));
  return { ...languages, ...countsOf(pairs), out, review, documents, withoutPartner };
}
