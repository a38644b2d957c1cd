import { extname } from "node:path";
import type { LanguagePair } from "../../model/language-tag.ts";
import { UsageError } from "../../model/problem.ts";
import type { Segment } from "../../model/segment.ts";
import type { SegmentDraft } from "./draft.ts";
import { clientDigest, documentDigest, keyText } from "./key.ts";
import { numbered, tagNumbers } from "./tags.ts";

export interface DraftedSegment {
  readonly source: Segment;
  readonly draft?: SegmentDraft;
}

/** A document's segments beside their drafts, with codes numbered as tags. */
export interface Bilingual extends LanguagePair {
  /** The document's file name. */
  readonly name: string;
  readonly segments: readonly (DraftedSegment & { readonly key: string })[];
}

type Writer = (bilingual: Bilingual, path: string) => Promise<string | Uint8Array>;

const xliff: Writer = async (bilingual) => (await import("./xliff.ts")).bilingualXliff(bilingual);

const WRITERS: Readonly<Record<string, Writer>> = {
  ".xlf": xliff,
  ".xliff": xliff,
  ".xlsx": async (bilingual, path) => (await import("./table.ts")).reviewWorkbook(bilingual, path),
  ".docx": async (bilingual) => (await import("./table.ts")).reviewDocx(bilingual),
};

export const XLIFF_ENDINGS: readonly string[] = [".xlf", ".xliff", ".sdlxliff", ".mqxliff"];

/** A `.docx` is a review table only where a `table` is asked for; otherwise it is a draft. */
export function isBilingualOutput(path: string, table = false): boolean {
  const ending = extname(path).toLowerCase();
  if (!table) return ending in WRITERS && ending !== ".docx";
  if (![".xlsx", ".docx"].includes(ending))
    throw new UsageError(`${path}: a review table is written as .xlsx or .docx`);
  return true;
}

/** The content of a document's XLIFF or review table, by the ending of `path`. */
export function renderBilingual(
  path: string,
  { name, from, to, client }: Omit<Bilingual, "segments"> & { readonly client?: string },
  drafted: readonly DraftedSegment[],
): Promise<string | Uint8Array> {
  const tagged = drafted.map(({ source, draft }) => {
    const numbers = tagNumbers(source);
    return { source: numbered(source, numbers), draft: draft && { ...draft, target: numbered(draft.target, numbers) } };
  });
  const document = documentDigest(tagged.map(({ source }) => source));
  const owned = { document, client: client && clientDigest(client, document) };
  const segments = tagged.map((one, index) => ({ ...one, key: keyText({ number: index + 1, ...owned }, one.draft) }));
  return WRITERS[extname(path).toLowerCase()]!({ name, from, to, segments }, path);
}
