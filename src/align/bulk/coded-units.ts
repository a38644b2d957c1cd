// Training on many units and aligning them, with one analysis of each. coded-texts.ts keeps an analysis as numbers,
// this file has the units that are so kept, and align-task.ts makes their shards.

import { Analyzer, type AnalyzerRecipe } from "../../entities/analyzer.ts";
import type { Progress } from "../../model/progress.ts";
import type { Side } from "../../model/unit.ts";
import { collect, type PreparedTask, type Task } from "../../parallel/task.ts";
import { isTimeToPause, pause, type ThreadTeam } from "../../parallel/team.ts";
import type { CacheStore, UnitRevision } from "../../store/store.ts";
import { isShardFull, MIN_SHARED_UNITS } from "../../store/stored-shards.ts";
import { type PackedTexts, TextPacker, unpackTexts } from "../../util/packed-texts.ts";
import type { KeyedPair } from "../words/pair.ts";
import type { Candidate } from "../words/sample.ts";
import { type CodedTexts, itemCountOf, joinTexts, keyedItemsOf, TextCoder } from "./coded-texts.ts";

/** What aligning needs of a unit beside its texts. */
export interface UnitHead {
  readonly id: number;
  readonly revision: number;
  readonly isInReview: boolean;
  readonly characters: number;
}

function headOf({ revision, unit: { id, status, source, target } }: UnitRevision): UnitHead {
  return { id, revision, isInReview: status === "review", characters: source.text.length + target.text.length };
}

/** All the units whose revisions are above `after`, up to `through`, in the memory's own direction. */
export interface CodedUnits extends Record<Side, CodedTexts> {
  readonly after: number;
  readonly through: number;
  readonly heads: readonly UnitHead[];
}

export function keyedPairAt({ source, target }: Record<Side, CodedTexts>, place: number): KeyedPair {
  return { source: keyedItemsOf(source, place), target: keyedItemsOf(target, place) };
}

export function* candidatesAmong(units: CodedUnits): Generator<Candidate> {
  const { source, target } = units;
  for (let place = 0; place < units.heads.length; place++) {
    yield {
      rows: Math.max(0, itemCountOf(source, place)),
      columns: Math.max(0, itemCountOf(target, place)),
      sourceHash: source.hashes[place]!,
      targetHash: target.hashes[place]!,
      keyed: () => keyedPairAt(units, place),
    };
  }
}

export interface SideTexts {
  readonly side: Side;
  readonly texts: PackedTexts;
}

/** Gathers the texts of a batch of units. */
export class BatchTexts {
  readonly #packers = { source: new TextPacker(), target: new TextPacker() };

  readonly add = (revised: UnitRevision): UnitHead => {
    this.#packers.source.add(revised.unit.source.text);
    this.#packers.target.add(revised.unit.target.text);
    return headOf(revised);
  };

  /** The sources and then the targets that were added since the last call. */
  take(): SideTexts[] {
    return (["source", "target"] as const).map((side) => ({ side, texts: this.#packers[side].take() }));
  }
}

function codingBy(analyzerOf: (side: Side) => Promise<Analyzer>): PreparedTask<SideTexts, CodedTexts> {
  return {
    async perform({ side, texts }) {
      const coder = new TextCoder(await analyzerOf(side));
      let count = 0;
      for (const text of unpackTexts(texts)) {
        if (isTimeToPause(++count)) await pause();
        coder.add(text);
      }
      return coder.finish();
    },
  };
}

/** A thread loads only the languages that it is given texts of. */
export function analyzersFrom(recipes: Record<Side, AnalyzerRecipe>): (side: Side) => Promise<Analyzer> {
  const loaded: Partial<Record<Side, Promise<Analyzer>>> = {};
  return (side) => {
    loaded[side] ??= Analyzer.from(recipes[side]);
    return loaded[side];
  };
}

export const CODE_TEXTS: Task<Record<Side, AnalyzerRecipe>, SideTexts, CodedTexts> = {
  name: "code texts",
  module: import.meta.url,
  prepare: async (recipes) => codingBy(analyzersFrom(recipes)),
};

/** Enough that the vocabularies of the batches are small beside their texts. */
const UNITS_IN_BATCH = 16_384;

/** Analyses the units of a range of revisions. It gives one part at least. */
async function readAndCode(
  store: CacheStore,
  { after, through }: Pick<CodedUnits, "after" | "through">,
  { progress, ...analyzers }: Record<Side, Analyzer> & { readonly progress?: Progress },
  team: ThreadTeam,
): Promise<CodedUnits[]> {
  if (through - after >= MIN_SHARED_UNITS) team.startHelpers();
  const batches: UnitHead[][] = [[]];
  async function* inputs(): AsyncGenerator<SideTexts> {
    const texts = new BatchTexts();
    let characters = 0;
    for await (const revised of store.since(after)) {
      if (revised.revision > through) break;
      const [heads, head] = [batches.at(-1)!, texts.add(revised)];
      characters += head.characters;
      if (!isShardFull(heads.push(head), characters, UNITS_IN_BATCH)) continue;
      progress?.("Reading words", revised.revision - after, through - after);
      yield* texts.take();
      batches.push([]);
      characters = 0;
    }
    yield* texts.take();
  }
  const recipes = { source: analyzers.source.recipe, target: analyzers.target.recipe };
  const here = codingBy(async (side) => analyzers[side]);
  const outputs = await collect((await team.load(CODE_TEXTS, recipes, here)).map(inputs()));
  return batches.map((heads, at) => ({
    after,
    through,
    heads,
    source: outputs[2 * at]!,
    target: outputs[2 * at + 1]!,
  }));
}

/** All units after a revision, and perhaps some before it. `known` has the newest ones, or none. */
export async function codeUnits(
  store: CacheStore,
  after: number,
  known: readonly CodedUnits[],
  options: Record<Side, Analyzer> & { readonly progress?: Progress },
  team: ThreadTeam,
): Promise<CodedUnits> {
  const through = known[0]?.after ?? (await store.state()).revision;
  const isKnown = known.length > 0 && through <= after;
  const parts = isKnown ? known : [...(await readAndCode(store, { after, through }, options, team)), ...known];
  return {
    after: parts[0]!.after,
    through: parts.at(-1)!.through,
    heads: parts.flatMap(({ heads }) => heads),
    source: joinTexts(parts.map(({ source }) => source)),
    target: joinTexts(parts.map(({ target }) => target)),
  };
}
