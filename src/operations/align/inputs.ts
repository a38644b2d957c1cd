import { stat } from "node:fs/promises";
import { basename, extname, relative } from "node:path";
import type { Both } from "../../align/sentences/segments.ts";
import { cellsOf, languagesOfCells, splitByLanguage } from "../../align/sentences/two-columns.ts";
import { loadDetector } from "../../language/detect.ts";
import { loadLanguage } from "../../language/index.ts";
import { checkedPair } from "../../memory/languages.ts";
import { message } from "../../messages/index.ts";
import { canonicalTag, type LanguagePair, sameLanguage } from "../../model/language-tag.ts";
import { fileError, problemIn, UsageError } from "../../model/problem.ts";
import type { Executor } from "../../parallel/task.ts";
import { type Reporting, readEach } from "../../segments/read.ts";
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
    const fault = code ? message("align.one-language", { language: code }) : message("align.unknown-language");
    throw new UsageError(message("align.needs-languages", { root, fault }));
  }
  const languages = checkedPair({ from, to });
  const kept = (side: 0 | 1, own: string, other: string): AlignText[] => {
    const misplaced = sides[side]!.filter(({ code }) => code && sameLanguage(code, other) && !sameLanguage(code, own));
    const reason = message("align.other-language", { found: other, expected: own });
    if (misplaced.length === sides[side]!.length)
      throw new UsageError(message("align.source-first", { root: roots[side], reason }));
    for (const { text } of misplaced) {
      if (!files[side === 0 ? 1 : 0].includes(text.file))
        options.onProblem?.(problemIn(text.file, message("problem.skipped", { reason })));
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
  const cells = wholes.flatMap(({ blocks }) => blocks);
  const found = languagesOfCells(cells, detect);
  const given = [options.from, options.to].map((tag) => tag && canonicalTag(tag));
  const from = given[0] ?? commonestCode(found, given[1]);
  const to = given[1] ?? commonestCode(found, from);
  if (!from || !to) throw fileError(root, message("align.not-bilingual"));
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
