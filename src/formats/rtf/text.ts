import iconv from "iconv-lite";
import { message } from "../../messages/index.ts";
import { fileError } from "../../model/problem.ts";
import type { ExtractedParagraph } from "../docx/new-document.ts";
import { raiseDigits } from "../editing/raised-digits.ts";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Groups that hold no text of the document, or a second copy of it, although they have no `\*`. */
const SKIPPED = setOf(`colortbl stylesheet info pict fldinst sp shprslt nonesttables xe tc listtable
  listoverridetable revtbl annotation ftnsep ftnsepc ftncn aftnsep aftnsepc aftncn pntxta pntxtb`);

/** Groups with a `\*` that hold text. */
const ENTERED = setOf("shpinst do ud footnote");

const NOTES = setOf("footnote shptxt dptxbxtext");
const MARGINS = setOf("header headerl headerr headerf footer footerl footerr footerf");
const PARAGRAPH_ENDS = new Set(["par", "cell", "nestcell", "row", "nestrow", "sect", "\n", "\r"]);

const CHARACTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    "\\": "\\",
    "{": "{",
    "}": "}",
    "~": "\u00a0",
    _: "\u2011",
    tab: "\t",
    line: "\n",
    page: " ",
    column: " ",
    emspace: " ",
    enspace: " ",
    qmspace: " ",
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
  }),
);

/** The code page of each `\fcharset`. */
const CODE_PAGES: Readonly<Record<number, number>> = {
  0: 1252,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

// In half-points, as in a Word file.
const MIN_RAISED_OFFSET = 3;
const PLAIN = { font: undefined, superscript: false, verticalOffset: 0, hidden: false, deleted: false };

interface Story {
  readonly role: ExtractedParagraph["role"];
  readonly paragraphs: string[];
}

/** What a group inherits, and restores at its end. */
interface State {
  story: Story;
  /** `fallback` is the 8-bit copy of a text that follows again in Unicode. */
  place: "text" | "fonts" | "fallback" | "skipped";
  font: number | undefined;
  superscript: boolean;
  verticalOffset: number;
  hidden: boolean;
  deleted: boolean;
  /** How many bytes after a `\u` repeat it for old readers. */
  fallbackBytes: number;
}

/** Follows an RTF file's groups and control words, and collects its text. */
export class RtfText {
  readonly #file: string;
  readonly #stories: Story[] = [{ role: "body", paragraphs: [""] }];
  readonly #outer: State[] = [];
  readonly #fontPages = new Map<number | undefined, number | undefined>();
  #state: State = { ...PLAIN, story: this.#stories[0]!, place: "text", fallbackBytes: 1 };
  #codePage = 1252;
  #defaultFont: number | undefined;
  #undecoded: Buffer[] = [];
  #toSkip = 0;
  #afterStar = false;

  constructor(file: string) {
    this.#file = file;
  }

  /** The body, then notes and text boxes, then each different header and footer. */
  paragraphs(): ExtractedParagraph[] {
    const textsOf = (wanted: Story["role"]): string[] =>
      this.#stories.flatMap(({ role, paragraphs }) => (role === wanted ? paragraphs : []));
    return [
      ...textsOf("body").map((text) => ({ text, role: "body" as const })),
      ...[...new Set(textsOf("furniture"))].map((text) => ({ text, role: "furniture" as const })),
    ];
  }

  openGroup(): void {
    this.#decode();
    this.#outer.push({ ...this.#state });
    this.#toSkip = 0;
  }

  closeGroup(): void {
    this.#decode();
    this.#state = this.#outer.pop()!;
    this.#toSkip = 0;
  }

  addBytes(bytes: Buffer): void {
    if (this.#state.place === "text") this.#undecoded.push(bytes.subarray(this.#toSkip));
    this.#toSkip = Math.max(0, this.#toSkip - bytes.length);
  }

  control(word: string, value: number | undefined): void {
    this.#decode();
    const state = this.#state;
    const isUnknownGroup = this.#afterStar && !ENTERED.has(word);
    this.#afterStar = word === "*";
    if (state.place === "skipped") return;
    if (isUnknownGroup || SKIPPED.has(word)) state.place = "skipped";
    else if (NOTES.has(word) || MARGINS.has(word)) {
      const story: Story = { role: MARGINS.has(word) ? "furniture" : state.story.role, paragraphs: [""] };
      this.#stories.push(story);
      Object.assign(state, { story, superscript: false, verticalOffset: 0 });
    } else if (PARAGRAPH_ENDS.has(word)) {
      if (state.place === "text" && !state.deleted) state.story.paragraphs.push("");
    } else if (CHARACTERS.has(word)) {
      if (this.#toSkip > 0) this.#toSkip--;
      else this.#add(CHARACTERS.get(word)!);
    } else if (word === "u") {
      this.#add(String.fromCharCode(value ?? 0));
      this.#toSkip = state.fallbackBytes;
    } else this.#set(word, value);
  }

  #set(word: string, value: number | undefined): void {
    const state = this.#state;
    if (word === "fonttbl") state.place = "fonts";
    else if (word === "upr") state.place = "fallback";
    else if (word === "ud") state.place = "text";
    else if (word === "ansicpg") this.#codePage = value || this.#codePage;
    else if (word === "deff") this.#defaultFont = value;
    else if (word === "f") state.font = value;
    else if (word === "fcharset") this.#fontPages.set(state.font, CODE_PAGES[value ?? 0]);
    else if (word === "cpg") this.#fontPages.set(state.font, value);
    else if (word === "uc") state.fallbackBytes = Math.max(0, value ?? 1);
    else if (word === "plain") Object.assign(state, PLAIN);
    else if (word === "super") state.superscript = value !== 0;
    else if (word === "sub" || word === "nosupersub") state.superscript = false;
    else if (word === "up") state.verticalOffset = value ?? 6;
    else if (word === "dn") state.verticalOffset = 0;
    else if (word === "v") state.hidden = value !== 0;
    else if (word === "deleted") state.deleted = value !== 0;
  }

  /** Bytes wait until their font may change, because one character can take two. */
  #decode(): void {
    if (this.#undecoded.length === 0) return;
    const page = this.#fontPages.get(this.#state.font ?? this.#defaultFont) ?? this.#codePage;
    const encoding: string = { 10000: "macintosh", 10029: "maccenteuro", 65001: "utf-8" }[page] ?? `cp${page}`;
    if (!iconv.encodingExists(encoding)) {
      throw fileError(this.#file, message("rtf.code-page", { page }));
    }
    this.#add(iconv.decode(Buffer.concat(this.#undecoded), encoding));
    this.#undecoded = [];
  }

  #add(text: string): void {
    const { story, place, hidden, deleted, superscript, verticalOffset } = this.#state;
    if (place !== "text" || hidden || deleted) return;
    story.paragraphs[story.paragraphs.length - 1] +=
      superscript || verticalOffset >= MIN_RAISED_OFFSET ? raiseDigits(text) : text;
  }
}
