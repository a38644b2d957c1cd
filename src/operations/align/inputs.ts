import { stat } from "node:fs/promises";
import { basename, extname, relative } from "node:path";
import type { Both } from "../../align/sentences/segments.ts";
import { cellsOf, languagesOfCells, splitByLanguage } from "../../align/sentences/two-columns.ts";
import { loadDetector } from "../../language/detect.ts";
import { loadLanguage } from "../../language/index.ts";
import { checkedPair } from "../../memory/languages.ts";
import { canonicalTag, type LanguagePair, languageName, sameLanguage } from "../../model/language-tag.ts";
import { FileError, UsageError } from "../../model/problem.ts";
import type { Executor } from "../../parallel/task.ts";
import { type Reporting, readEach } from "../../sentences/read.ts";
import { commonest } from "../../util/lists.ts";
import { type DocumentBody, READ_BODY } from "./tasks.ts";

/** A document, or one column of it. */
export interface AlignText {
  readonly file: string;
  /** Its path inside the given folder, without the ending. */
  readonly name: string;
  readonly blocks: readonly string[];
  readonly changedAt: string;
  readonly isScan: boolean;
}

export interface AlignInputs {
  readonly languages: LanguagePair;
  readonly texts: Both<AlignText[]>;
}

type Options = Partial<LanguagePair> & Reporting & { readonly executor?: Executor };

async function textOf(root: string, file: string, { blocks, isScan }: DocumentBody): Promise<AlignText> {
  const path = relative(root, file) || basename(file);
  return {
    file,
    isScan,
    name: path.slice(0, path.length - extname(path).length).replaceAll("\\", "/"),
    blocks,
    changedAt: (await stat(file)).mtime.toISOString(),
  };
}

function commonestCode(codes: readonly (string | undefined)[], except?: string): string | undefined {
  return commonest(codes.filter((code) => code && !(except && sameLanguage(code, except))));
}

/** Two documents or folders. A document in the other side's language is left out, so one folder can be both sides. */
export async function readTwoSides(roots: Both<string>, files: Both<string[]>, options: Options): Promise<AlignInputs> {
  const sides: { text: AlignText; code?: string }[][] = [[], []];
  for (const side of [0, 1] as const) {
    const from = side === 0 ? options.from : options.to;
    for await (const { file, value } of readEach(files[side], READ_BODY, { tellsLanguage: true }, { ...options, from }))
      sides[side]!.push({ text: await textOf(roots[side], file, value), code: value.code });
  }
  const codesOf = (side: 0 | 1): (string | undefined)[] => sides[side]!.map(({ code }) => code);
  const from = options.from ?? commonestCode(codesOf(0), options.to);
  const to = options.to ?? commonestCode(codesOf(1), from);
  if (!from || !to) {
    const [root, code] = from ? [roots[1], commonestCode(codesOf(1))] : [roots[0], commonestCode(codesOf(0))];
    const fault = code ? `both sides seem to be in ${languageName(code)}` : "its language cannot be told";
    throw new UsageError(`${root}: ${fault}; give --from and --to`);
  }
  const languages = checkedPair({ from, to });
  const kept = (side: 0 | 1, own: string, other: string): AlignText[] => {
    const misplaced = sides[side]!.filter(({ code }) => code && sameLanguage(code, other) && !sameLanguage(code, own));
    const message = `it is in ${languageName(other)}, not ${languageName(own)}`;
    if (misplaced.length === sides[side]!.length)
      throw new UsageError(`${roots[side]}: ${message}; the source comes first`);
    for (const { text } of misplaced) {
      if (!files[side === 0 ? 1 : 0].includes(text.file))
        options.onProblem?.({ file: text.file, message: `skipped: ${message}` });
    }
    return sides[side]!.filter((one) => !misplaced.includes(one)).map(({ text }) => text);
  };
  return { languages, texts: [kept(0, from, to), kept(1, to, from)] };
}

/** Documents that hold both languages. The one that comes first is the source, unless the call says otherwise. */
export async function readTwoColumns(root: string, files: readonly string[], options: Options): Promise<AlignInputs> {
  const detect = await loadDetector();
  const wholes: AlignText[] = [];
  for await (const { file, value } of readEach(files, READ_BODY, { tellsLanguage: false }, options)) {
    const text = await textOf(root, file, value);
    wholes.push({ ...text, blocks: cellsOf(text.blocks) });
  }
  const found = languagesOfCells(
    wholes.flatMap(({ blocks }) => blocks),
    detect,
  );
  const given = [options.from, options.to].map((tag) => tag && canonicalTag(tag));
  const from = given[0] ?? commonestCode(found, given[1]);
  const to = given[1] ?? commonestCode(found, from);
  const message = "two languages were not found in it; give its translation as a second path, or --from and --to";
  if (!from || !to) throw new FileError({ file: root, message });
  const languages = checkedPair({ from, to });
  const packs = [await loadLanguage(from), await loadLanguage(to)] as const;
  const texts: Both<AlignText[]> = [[], []];
  for (const whole of wholes) {
    splitByLanguage(whole.blocks, packs, detect).forEach((blocks, side) => {
      texts[side]!.push({ ...whole, blocks });
    });
  }
  return { languages, texts };
}
