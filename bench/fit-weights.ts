// Fits the logistic models whose weights the code holds, and prints them beside the present ones. It changes nothing.
// The first fits kept no script, so their labels and samples may not be these: measure before taking new weights.
// npx tsx bench/fit-weights.ts trust|choice|upkeep [--lines N] acquis.pl-en.tsv …
// A line is a source, a target and a document, with tabs between. `choice` needs an engine for the direction.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { EDGE } from "../src/align/phrases/language-model.ts";
import { editDistance } from "../src/compare/edit-distance.ts";
import { candidatesFor } from "../src/draft/candidates.ts";
import { CHOICE_WEIGHTS, choiceFeatures } from "../src/draft/neural/choice.ts";
import { rivalDrafts } from "../src/draft/neural/index.ts";
import { tilesOver } from "../src/draft/phrases/assemble.ts";
import { type DraftContext, Lattice } from "../src/draft/phrases/lattice.ts";
import { chanceOf, oddsFor, trustFeatures } from "../src/draft/phrases/option.ts";
import { TRUST_WEIGHTS } from "../src/draft/phrases/weights.ts";
import { type Memory, withMemory } from "../src/memory/memory.ts";
import { examine } from "../src/memory/upkeep/index.ts";
import { CUT, cutFeatures, UNRELATED, unrelatedFeatures } from "../src/memory/upkeep/misalignment.ts";
import { plainSegment } from "../src/model/segment.ts";
import type { Unit } from "../src/model/unit.ts";
import { plainWords } from "../src/model/words.ts";
import { weightedSum } from "../src/util/weighted-sum.ts";
import { chance, type Row, spoilt } from "./spoilt-units.ts";

type Weights = Record<string, number>;
/** `label` is from 0 to 1. */
type Sample = { readonly features: Weights; readonly label: number };

const PASSES = 300;
/** The L2 penalty keeps a weight finite where its feature parts the samples perfectly. */
const PENALTY = 0.05;

/** Logistic regression by coordinate descent, with a bounded Newton step for each weight in turn. */
function fitted(samples: readonly Sample[], names: readonly string[]): Weights {
  const weights: Weights = Object.fromEntries(names.map((name) => [name, 0]));
  const odds = samples.map(() => 0);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const name of names) {
      let [slope, curvature] = [-PENALTY * weights[name]!, PENALTY];
      for (const [at, { features, label }] of samples.entries()) {
        const [value, guess] = [features[name]!, chanceOf(odds[at]!)];
        slope += (label - guess) * value;
        curvature += guess * (1 - guess) * value * value;
      }
      const step = Math.max(-1, Math.min(1, slope / curvature));
      weights[name]! += step;
      for (const [at, { features }] of samples.entries()) odds[at]! += step * features[name]!;
    }
  }
  return weights;
}

function report(title: string, samples: readonly Sample[], present: Weights): void {
  const loss = (weights: Weights): number =>
    samples.reduce((sum, { features, label }) => {
      const odds = weightedSum(features, weights);
      return sum + Math.log1p(Math.exp(odds)) - label * odds;
    }, 0) / samples.length;
  const weights = fitted(samples, Object.keys(present));
  const [was, now] = [present, weights].map((one) => loss(one).toFixed(4));
  console.log(`${title}: ${samples.length} samples; log loss on them ${was} as it is, ${now} fitted`);
  for (const name in present) console.log(`  ${name}\t${present[name]}\t${weights[name]!.toFixed(2)}`);
}

async function withRows<T>(
  path: string,
  rows: readonly Row[],
  use: (context: DraftContext, units: Unit[], memory: Memory) => T | Promise<T>,
): Promise<T> {
  const [from, to] = basename(path).split(".").at(-2)!.split("-");
  const folder = mkdtempSync(join(tmpdir(), "fit-"));
  return withMemory(join(folder, "m.precedent"), { from, to, create: true }, async (memory) => {
    await memory.add(
      rows.map(({ source, target, document }) => ({
        source: plainSegment(source),
        target: plainSegment(target),
        document,
      })),
    );
    const units: Unit[] = [];
    for await (const unit of memory.units()) units.push(unit);
    return use(await memory.draftContext(), units, memory);
  }).finally(() => rmSync(folder, { recursive: true }));
}

/** Each phrase that the decoder chooses for a held-out source, with the share of its words that the reference has. */
function trustSamples({ source, target }: Row, context: DraftContext): Sample[] {
  const lattice = new Lattice(context.source.analyze(source), context);
  const { kinds } = lattice.symbols;
  const reference = new Set(plainWords(target));
  const tiles = tilesOver(lattice, { start: 0, end: kinds.length, kinds, before: [EDGE, EDGE], after: [EDGE] });
  return tiles.flatMap(({ option, trust }) => {
    const words = plainWords(option.wording()!.text);
    if (!option.phrase || words.length === 0) return [];
    const joins = Math.round((oddsFor(trust) - option.odds) / TRUST_WEIGHTS.joins);
    const label = words.filter((word) => reference.has(word)).length / words.length;
    return [{ features: trustFeatures(option.phrase, joins), label }];
  });
}

/** Each word in which the two drafts of a held-out source differ, with the share of those that the memory's has right. */
async function choiceSamples(rows: readonly Row[], context: DraftContext, memory: Memory): Promise<Sample[]> {
  const translator = await memory.translator();
  if (!translator) throw new Error("the direction has no engine");
  const [examples, min] = [memory.examples(), 0.5];
  const inputs = [];
  for (const { source, target } of rows) {
    const matches = await examples.closest(source, "linguistic", { min, limit: 5 });
    const request = { lattice: new Lattice(context.source.analyze(source), context), matches, min, examples };
    const [fromMemory] = await candidatesFor(request);
    if (fromMemory?.match) inputs.push({ request, fromMemory, reference: plainWords(target) });
  }
  const segments = inputs.map((input) => ({ text: input.request.lattice.input.text, input: async () => input }));
  const rivals = await rivalDrafts(segments, { translator });
  return inputs.flatMap(({ request, reference }, at) => {
    const { fromMemory, machine } = rivals[at]!;
    if (!fromMemory || !machine) return [];
    const [ours, theirs] = [plainWords(fromMemory.text), plainWords(machine.text)];
    const differing = editDistance(ours, theirs);
    const label = 0.5 + (editDistance(theirs, reference) - editDistance(ours, reference)) / (2 * differing);
    return Array(differing).fill({ features: choiceFeatures(request.lattice, fromMemory, machine), label });
  });
}

const { values, positionals } = parseArgs({ options: { lines: { type: "string" } }, allowPositionals: true });
const [model, ...paths] = positionals;
if (paths.length === 0 || !["trust", "choice", "upkeep"].includes(model!)) {
  console.error("usage: npx tsx bench/fit-weights.ts trust|choice|upkeep [--lines N] NAME.FROM-TO.tsv…");
  process.exit(2);
}

const [kept, unrelated, cut]: [Sample[], Sample[], Sample[]] = [[], [], []];
for (const path of paths) {
  const lines = readFileSync(path, "utf8").split("\n").filter(Boolean);
  const rows = lines.slice(0, Number(values.lines ?? lines.length)).map((line): Row => {
    const [source = "", target = "", document = ""] = line.split("\t");
    return { source, target, document };
  });
  if (model !== "upkeep") {
    const isHeldOut = ({ document }: Row): boolean => chance(document) < 0.2;
    await withRows(
      path,
      rows.filter((row) => !isHeldOut(row)),
      async (context, _, memory) => {
        if (model === "choice") kept.push(...(await choiceSamples(rows.filter(isHeldOut), context, memory)));
        else for (const row of rows.filter(isHeldOut)) kept.push(...trustSamples(row, context));
      },
    );
    continue;
  }
  const planted = spoilt(rows);
  const faults = new Map(planted.map(({ source, target, fault }) => [`${source}\t${target}`, fault]));
  for (const { unit, sides } of await withRows(path, planted, (context, units) => examine(units, context))) {
    // bench/upkeep.ts measures on the other half of the documents.
    if (!sides || chance(unit.document ?? "") >= 0.5) continue;
    const fault = faults.get(`${unit.source.text}\t${unit.target.text}`);
    if (fault !== "cut short")
      unrelated.push({ features: unrelatedFeatures(...sides), label: Number(fault === "shifted") });
    if (fault !== "shifted") cut.push({ features: cutFeatures(...sides), label: Number(fault === "cut short") });
  }
}
if (model === "trust") report("TRUST_WEIGHTS", kept, TRUST_WEIGHTS);
else if (model === "choice") report("CHOICE_WEIGHTS", kept, CHOICE_WEIGHTS);
else {
  report("UNRELATED", unrelated, UNRELATED);
  report("CUT", cut, CUT);
}
