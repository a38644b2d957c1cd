import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { plainWords } from "../../src/model/words.ts";
import { groupBy } from "../../src/util/lists.ts";
import { seededRandom } from "../../src/util/random.ts";
import type { Pair } from "./sets.ts";
import { grown } from "./synthetic.ts";

/** After a full stop or a semicolon, and around a line break, which is a piece of its own. */
const BETWEEN_PIECES = /(?<=[.;] )|(\n+)/;
const SHORTEST_EDITED = 40;
/** The share of a document's pieces that a drafter takes over as they are. */
const UNEDITED = 0.2;

/** A folder of files, made unless the work folder has it already. */
export function folderOf(work: string, name: string, files: () => Iterable<Pair>): string {
  const [folder, unfinished] = [join(work, name), join(work, `${name}.part`)];
  if (existsSync(folder)) return folder;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished);
  for (const [file, text] of files()) writeFileSync(join(unfinished, file), text);
  renameSync(unfinished, folder);
  return folder;
}

export function* numbered(texts: Iterable<string>): Generator<Pair> {
  let number = 0;
  for (const text of texts) yield [`${`${number++}`.padStart(6, "0")}.txt`, text];
}

/** The texts of some folders, mixed, so that any first part is a fair sample. */
export function realTexts(...folders: string[]): string[] {
  const random = seededRandom(1);
  return folders
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
    )
    .map((path) => ({ path, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ path }) => readFileSync(path, "utf8"));
}

/** The real documents, and then new ones on their lines without end: most pieces are edited as `grown` does it. */
export function* grownDocuments(real: readonly string[]): Generator<string> {
  yield* real;
  const random = seededRandom(2);
  const documents = real.map((text) => text.split(BETWEEN_PIECES).filter(Boolean));
  const editable = documents.flat().filter(({ length }) => length >= SHORTEST_EDITED);
  const edits = grown(
    editable.map((piece) => [piece, ""]),
    Number.POSITIVE_INFINITY,
  );
  for (const _ of editable) edits.next();
  const edited = (piece: string): string => {
    const [other] = piece.length >= SHORTEST_EDITED ? (edits.next().value as Pair) : [piece];
    return random() < UNEDITED ? piece : other;
  };
  for (;;) for (const pieces of documents) yield pieces.map(edited).join("");
}

export function* upTo(words: number, texts: Iterable<string>): Generator<string> {
  let left = words;
  for (const text of texts) {
    yield text;
    left -= plainWords(text).length;
    if (left <= 0) return;
  }
}

const OWN_CHARACTERS = 3500;
const SAME_EVERYWHERE = [
  "This Agreement constitutes the entire agreement between the parties and supersedes all earlier understandings.",
  "No failure or delay by either party in exercising any right under this Agreement shall operate as a waiver of it.",
  "If any provision of this Agreement is held to be invalid, the remaining provisions shall continue in full force.",
  "This Agreement may be executed in any number of counterparts, each of which shall be deemed an original.",
];

/**
 * Short documents that all have the same boilerplate: some word for word, and some with the document's own names, so
 * that each such sentence is new and matches all the others. The footer is one that no list may hold.
 */
export function* withBoilerplate(texts: Iterable<string>): Generator<string> {
  const random = seededRandom(3);
  const any = (letters: string): string => letters[Math.floor(random() * letters.length)]!;
  const name = (): string => any("BDKLMNPRSTV") + [1, 2, 3].map(() => any("aeiou") + any("dklmnrst")).join("");
  for (const text of texts) {
    for (let at = 0; at + OWN_CHARACTERS <= text.length; at += OWN_CHARACTERS) {
      const [seller, buyer, town] = [name(), name(), name()];
      yield [
        `${seller} shall deliver the goods to the warehouse of ${buyer} in ${town} within ${1 + (at % 89)} days, provided that the price has been paid in full to the account named in the order.`,
        text.slice(at, at + OWN_CHARACTERS),
        ...SAME_EVERYWHERE,
        `All notices to ${buyer} shall be in writing and shall be sent by registered mail to its office in ${town}; a notice is deemed to be received on the third business day after it was sent.`,
        `Neither ${seller} nor ${buyer} shall be liable for any indirect or consequential loss, including loss of profit, arising in ${town} or in ${name()}.`,
        `Source: ${seller} Holdings, annual report filed with the registrar of companies and made public by the`,
      ].join("\n\n");
    }
  }
}

/** The documents of a parallel file as a folder for each language, and then copies with other years and amounts. */
export function parallelFolders(work: string, file: string, pairs: number): Pair {
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const documents = [...groupBy(rows, ([, , document]) => document).values()];
  function* textsOf(side: 0 | 1): Generator<string> {
    for (let at = 0, left = pairs; left > 0; at++) {
      const own = documents[at % documents.length]!.slice(0, left);
      const other = (digits: string): string => `${Number(digits) + Math.floor(at / documents.length)}`;
      yield own.map((row) => row[side]!.replace(/\b[1-9]\d{2,8}\b/g, other)).join("\n\n");
      left -= own.length;
    }
  }
  const sideOf = (side: 0 | 1): string => folderOf(work, `parallel-${pairs}-${side}`, () => numbered(textsOf(side)));
  return [sideOf(0), sideOf(1)];
}
