// Makes the shards of many aligned units. They are the same as `AlignedShard.of` would make of them.
import type { Side } from "../../model/unit.ts";
import type { Task } from "../../parallel/task.ts";
import { isTimeToPause, pause, type ThreadTeam } from "../../parallel/team.ts";
import type { CachePart } from "../../store/store.ts";
import { isShardFull } from "../../store/stored-shards.ts";
import { runningTotals } from "../../util/packed.ts";
import { packShard } from "../phrases/aligned-shard.ts";
import { packTexts } from "../phrases/aligned-side.ts";
import { addLinks, packReaches } from "../phrases/reach.ts";
import { END } from "../phrases/vocabulary.ts";
import { WordAligner } from "../words/index.ts";
import { type CodedTexts, itemCountOf } from "./coded-texts.ts";
import { type CodedUnits, keyedPairAt } from "./coded-units.ts";

interface AlignSetup extends Record<Side, CodedTexts> {
  readonly model: Uint8Array;
  /** A unit that waits for review, or is very long, keeps its place, but has no items to cut phrases from. */
  readonly isUsable: Uint8Array;
}

/** The units from one place up to another. */
interface Run {
  readonly from: number;
  readonly to: number;
}

/** With a side, its packed texts are wanted. Without, the packed reaches of both sides. */
type Piece = Run & { readonly side?: Side };

/** Few enough that threads end at nearly the same time. */
const UNITS_IN_PIECE = 500;

function startsOf(setup: AlignSetup, side: Side, { from, to }: Run): Uint32Array {
  const lengthOf = (place: number): number => (setup.isUsable[place] ? itemCountOf(setup[side], place) : 0) + 1;
  return runningTotals(Array.from({ length: to - from }, (_, at) => lengthOf(from + at)));
}

function textsOf(setup: AlignSetup, side: Side, run: Run): Uint8Array {
  const coded = setup[side];
  const starts = startsOf(setup, side, run);
  const items = new Uint32Array(starts.at(-1)!).fill(END);
  for (let place = run.from; place < run.to; place++) {
    if (setup.isUsable[place])
      items.set(coded.items.subarray(coded.starts[place], coded.starts[place + 1]), starts[place - run.from]);
  }
  return packTexts({ entries: coded.entries, items, starts });
}

async function reachesOf(setup: AlignSetup, aligner: WordAligner, run: Run): Promise<Uint8Array[]> {
  const [sourceStarts, targetStarts] = [startsOf(setup, "source", run), startsOf(setup, "target", run)];
  const [source, target] = [new Uint32Array(sourceStarts.at(-1)!), new Uint32Array(targetStarts.at(-1)!)];
  for (let at = 0; at < run.to - run.from; at++) {
    if (isTimeToPause(at)) await pause();
    const links = setup.isUsable[run.from + at] ? aligner.firmLinks(keyedPairAt(setup, run.from + at)) : [];
    addLinks(source, sourceStarts[at]!, links, "source");
    addLinks(target, targetStarts[at]!, links, "target");
  }
  return [packReaches(source), packReaches(target)];
}

export const ALIGN_UNITS: Task<AlignSetup, Piece, Uint8Array[]> = {
  name: "align units",
  module: import.meta.url,
  async prepare(setup) {
    const aligner = WordAligner.fromBytes(setup.model);
    return {
      perform: (piece) => (piece.side ? [textsOf(setup, piece.side, piece)] : reachesOf(setup, aligner, piece)),
    };
  },
};

function shardRuns({ heads }: CodedUnits, after: number, maxEntries: number): Run[] {
  const runs: Run[] = [];
  let from = heads.findLastIndex(({ revision }) => revision <= after) + 1;
  for (let place = from, characters = 0; place < heads.length; place++) {
    characters += heads[place]!.characters;
    if (place + 1 < heads.length && !isShardFull(place + 1 - from, characters, maxEntries)) continue;
    runs.push({ from, to: place + 1 });
    [from, characters] = [place + 1, 0];
  }
  return runs;
}

function piecesOf(run: Run): Piece[] {
  const pieces: Piece[] = [
    { ...run, side: "source" },
    { ...run, side: "target" },
  ];
  for (let from = run.from; from < run.to; from += UNITS_IN_PIECE)
    pieces.push({ from, to: Math.min(run.to, from + UNITS_IN_PIECE) });
  return pieces;
}

/** The parts of the cache that follow the revision `after`. */
export async function* alignedParts(
  units: CodedUnits,
  model: Uint8Array,
  { after: first, maxEntries }: { after: number; maxEntries: number },
  team: ThreadTeam,
): AsyncGenerator<CachePart> {
  const { heads, source, target } = units;
  const isUsable = Uint8Array.from(heads, ({ isInReview }, place) =>
    isInReview || itemCountOf(source, place) < 0 || itemCountOf(target, place) < 0 ? 0 : 1,
  );
  const runs = shardRuns(units, first, maxEntries);
  const task = await team.load(ALIGN_UNITS, { source, target, model, isUsable });
  const outputs: Uint8Array[][] = [];
  let after = first;
  for await (const output of task.map(runs.flatMap(piecesOf))) {
    if (outputs.push(output) < piecesOf(runs[0]!).length) continue;
    const { from, to } = runs.shift()!;
    const [sourceTexts, targetTexts, ...reaches] = outputs.splice(0);
    const bytes = packShard({
      ids: Uint32Array.from(heads.slice(from, to), ({ id }) => id),
      revisions: Uint32Array.from(heads.slice(from, to), ({ revision }) => revision),
      source: sourceTexts![0]!,
      target: targetTexts![0]!,
      sourceReaches: Buffer.concat(reaches.map((both) => both[0]!)),
      targetReaches: Buffer.concat(reaches.map((both) => both[1]!)),
    });
    const through = runs.length > 0 ? heads[to - 1]!.revision : units.through;
    yield { after, through, bytes };
    after = through;
  }
}
