// The calls on an open memory and on single texts. Each job on files is what a command calls, so commands.ts times it.
import { join } from "node:path";
import type * as Evaluate from "../../src/evaluate/index.ts";
import type * as Library from "../../src/index.ts";
import { type Inputs, REPEATS, type Timer } from "./inputs.ts";

const built = (name: string): string => new URL(`../../dist/${name}.js`, import.meta.url).href;

export async function timeLibrary(inputs: Inputs, time: Timer): Promise<void> {
  const { folder, from, to, units, segments, queries, word } = inputs;
  const library: typeof Library = await import(built("index"));
  const { scoreSuggestions }: typeof Evaluate = await import(built("evaluate/index"));
  const { Analyzer, Memory, compare, loadLanguage, matchScore, plainSegment } = library;
  const path = join(folder, "memory.precedent");
  const sources = segments.map(([source]) => source);
  const often = async (name: string, call: (source: string, target: string) => unknown): Promise<void> => {
    for (const [source, target] of queries) await time(name, () => call(source, target));
  };

  const made = await Memory.open(path, { from, to, create: true });
  await time("add", () => made.add(units.map(([a, b]) => ({ source: plainSegment(a), target: plainSegment(b) }))));
  await made.close();
  const memory = await time("Memory.open", () => Memory.open(path));
  await time("suggest, the first", () => memory.suggest(sources[0]!));
  await often("suggest", (source) => memory.suggest(source));
  await often("suggest, no repair", (source) => memory.suggest(`${source} x`, { repair: false }));
  await time("suggestAll", () => memory.suggestAll(sources));
  await time("suggestEach", () => memory.suggestEach(sources.map((source) => ({ source }))));
  const completer = memory.completer();
  await often("complete, a segment's first key", (source, target) => completer.complete(source, target.slice(0, 1)));
  const [sentence, translation] = queries[0]!;
  for (let at = 1; at <= REPEATS; at++)
    await time("complete, a later key", () => completer.complete(sentence, translation.slice(0, at)));
  await often("search", (source) => memory.search(source.split(" ").slice(2, 4).join(" ")));
  await often("check", (source, target) => memory.check(source, target));
  await often("count", () => memory.count());
  await often("catalogue.browse", () => memory.catalogue.browse());
  await often("catalogue.browse, by text", () => memory.catalogue.browse({ text: word }));
  await often("catalogue.origins", () => memory.catalogue.origins());
  await often("confirm, and the next suggest", (a, b) => memory.confirm(a, b).then(() => memory.suggest(`${a} y`)));
  for (const { id, version, target } of (await memory.catalogue.browse({ limit: REPEATS })).units) {
    const edit = { id, version, target: `${target.text} z` };
    const { change } = await time("catalogue.edit", () => memory.catalogue.edit([edit]));
    await time("catalogue.history", () => memory.catalogue.history(id));
    await time("catalogue.changes", () => memory.catalogue.changes());
    await time("catalogue.undo", () => memory.catalogue.undo(change!.id));
    await time("approve", () => memory.approve([id]));
    await time("removeAll", () => memory.removeAll([id]));
  }
  await time("units", async () => {
    for await (const _ of memory.units());
  });
  await time("export", () => memory.export(join(folder, "all.tmx")));
  const terms = await time("extractTerms", () => library.extractTerms(memory));
  await time("addTerms", () => memory.addTerms(terms.map((term) => ({ ...term, status: "accepted" }))));
  await time("glossary", () => memory.glossary());
  await often("imports, clients", () => Promise.all([memory.imports(), memory.clients()]));
  await memory.scoped({ client: "Acme" }).confirm(`${sentence} Acme`, `${translation} Acme`);
  await time("erase", () => memory.erase("Acme"));
  await time("eraseHistory", () => memory.scoped({ common: true }).eraseHistory());
  await time("undo", () => memory.undo());
  await memory.close();

  const analyzer = await Analyzer.load(await loadLanguage(from));
  await often("analyze, compare, matchScore", (source) =>
    matchScore(compare(analyzer.analyze(`${source} w`), analyzer.analyze(sentence))),
  );
  const attempts = segments.map(([, reference]) => ({ suggestion: reference.slice(10), reference }));
  await time("scoreSuggestions", () => scoreSuggestions(attempts, { to }));
}
