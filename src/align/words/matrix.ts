// A pair's matrix of link posteriors in both directions. It lies in the memory of word-links.wasm, which is compiled
// from assembly/word-links.ts and does all that must be done for every cell.
import { type Exports, instantiate } from "../../util/assembly.ts";
import { lazy } from "../../util/cache.ts";
import { type Anchor, LONGEST_SIDE, TAG_COUNT } from "./pair.ts";
import { JUMP_TABLE_SIZE, jumpContext, type TagModel } from "./tag-model.ts";

interface Kernels {
  score(rows: number, columns: number, tags: number): void;
  inferDiagonal(rows: number, columns: number, tension: number): void;
  inferHmm(rows: number, columns: number): void;
  listLikely(rows: number, columns: number, least: number): number;
}

const floatsOf = (exports: Exports<Kernels>, name: string, length: number): Float32Array =>
  new Float32Array(exports.memory.buffer, exports[name]!.value, length);
const integersOf = (exports: Exports<Kernels>, name: string, length: number): Int32Array =>
  new Int32Array(exports.memory.buffer, exports[name]!.value, length);

/** The score that equal values add, and what different ones leave of a score. */
const SAME_VALUES = 2000;
const OTHER_VALUES = 0.02;
/** A cell to which neither direction gives this chance is too unlikely to count, or to become a link. */
const LEAST_LIKELY = 0.025;

/** A row is padded to whole vectors of four cells. */
export const paddedWidth = (columns: number): number => (columns + 3) & ~3;
export const rowOf = (place: number): number => place >> 16;
export const columnOf = (place: number): number => place & 0xffff;

/** What a matrix has for each item of one side. */
export class MatrixSide {
  length = 0;
  readonly tags: Int32Array;
  /** At each level, one over the links of the item's key. For a source item, all links over those. */
  readonly lemmaRarity: Float32Array;
  readonly stemRarity: Float32Array;
  /** The score of the NULL word. */
  readonly unlinked: Float32Array;
  /** After `inferHmm`: where the weights of the jump to each item start, and the chance that the item has a link. */
  readonly contexts: Int32Array;
  readonly linked: Float32Array;
  readonly jumps: Float32Array;

  constructor(exports: Exports<Kernels>, side: "source" | "target") {
    this.tags = integersOf(exports, `${side}Tags`, LONGEST_SIDE);
    this.lemmaRarity = floatsOf(exports, `${side}LemmaRarity`, LONGEST_SIDE);
    this.stemRarity = floatsOf(exports, `${side}StemRarity`, LONGEST_SIDE);
    this.unlinked = floatsOf(exports, `${side}Unlinked`, LONGEST_SIDE);
    this.contexts = integersOf(exports, `${side}Contexts`, LONGEST_SIDE + 1);
    this.linked = floatsOf(exports, `${side}Linked`, LONGEST_SIDE);
    this.jumps = floatsOf(exports, `${side}Jumps`, JUMP_TABLE_SIZE);
  }

  findContexts(): void {
    const { tags, length, contexts } = this;
    for (let at = 0; at <= length; at++) contexts[at] = jumpContext(tags, length, at);
  }
}

/** The working space of one pair. Its caller sizes it, fills in the sides and the evidence, scores it, and infers. */
export class AlignmentMatrix {
  readonly source: MatrixSide;
  readonly target: MatrixSide;
  /** A cell is `row * width + column`. */
  width = 0;
  /** At each level, how often the keys of a cell are linked, plus the likeness of their spellings. */
  readonly lemmaEvidence: Float32Array;
  readonly stemEvidence: Float32Array;
  /** How much more often than by chance the two items of a cell translate each other; it serves both directions. */
  readonly scores: Float32Array;
  /** The chance that a cell's source item comes from its target item, and the other way round. */
  readonly ofSource: Float32Array;
  readonly ofTarget: Float32Array;
  /** The places of the cells that either direction finds likely, row by row. */
  readonly likely: Int32Array;
  likelyCount = 0;
  readonly #kernels: Kernels;
  readonly #tagWeights: Float32Array;
  #tagModel: TagModel | undefined;

  constructor() {
    const exports = instantiate<Kernels>(new URL("word-links.wasm", import.meta.url));
    const cells = LONGEST_SIDE * LONGEST_SIDE;
    this.source = new MatrixSide(exports, "source");
    this.target = new MatrixSide(exports, "target");
    this.lemmaEvidence = floatsOf(exports, "lemmaEvidence", cells);
    this.stemEvidence = floatsOf(exports, "stemEvidence", cells);
    this.scores = floatsOf(exports, "scores", cells);
    this.ofSource = floatsOf(exports, "ofSource", cells);
    this.ofTarget = floatsOf(exports, "ofTarget", cells);
    this.likely = integersOf(exports, "likely", cells);
    this.#kernels = exports;
    this.#tagWeights = floatsOf(exports, "tagWeights", TAG_COUNT * TAG_COUNT);
  }

  /** Each side has from one to `LONGEST_SIDE` items. */
  resize(rows: number, columns: number): void {
    this.source.length = rows;
    this.target.length = columns;
    this.width = paddedWidth(columns);
  }

  cellAt(place: number): number {
    return rowOf(place) * this.width + columnOf(place);
  }

  /** Takes what `cognatesOf` has found. The same spelling counts as one link. */
  addCognates(cognates: ArrayLike<number>, start = 0, end = cognates.length): void {
    for (let at = start; at < end; at += 3) {
      const cell = cognates[at]! * this.width + cognates[at + 1]!;
      this.lemmaEvidence[cell]! += cognates[at + 2]!;
      this.stemEvidence[cell]! += cognates[at + 2]!;
    }
  }

  score(tagModel: TagModel): void {
    if (tagModel !== this.#tagModel) {
      this.#tagWeights.set(tagModel.tagWeights);
      this.source.jumps.set(tagModel.sourceJumps);
      this.target.jumps.set(tagModel.targetJumps);
      this.#tagModel = tagModel;
    }
    this.#kernels.score(this.source.length, this.target.length, TAG_COUNT);
  }

  /** Corrects the score of a cell by its items' values. */
  anchor(row: number, column: number, agreement: Anchor["agreement"]): void {
    const cell = row * this.width + column;
    const squared = agreement * agreement;
    this.scores[cell] = this.scores[cell]! * (OTHER_VALUES + agreement) + SAME_VALUES * squared * squared;
  }

  inferHmm(): void {
    this.source.findContexts();
    this.target.findContexts();
    this.#kernels.inferHmm(this.source.length, this.target.length);
    this.#listLikely();
  }

  /** IBM Model 2 with a prior for the diagonal, or Model 1 at a tension of 0. It is cheap, and safe while the lexicon is poor. */
  inferDiagonal(tension: number): void {
    this.#kernels.inferDiagonal(this.source.length, this.target.length, tension);
    this.#listLikely();
  }

  #listLikely(): void {
    this.likelyCount = this.#kernels.listLikely(this.source.length, this.target.length, LEAST_LIKELY);
  }
}

/** A thread works on one pair at a time, so all its aligners share one matrix. */
export const threadMatrix: () => AlignmentMatrix = lazy(() => new AlignmentMatrix());
