import fc from "fast-check";
import { expect, test } from "vitest";
import { AlignedShard, alignedText } from "../../src/align/phrases/aligned-shard.ts";
import { DEPTH, suffixArray } from "../../src/align/phrases/suffix-array.ts";
import { Analyzer } from "../../src/entities/analyzer.ts";
import { loadLanguage } from "../../src/language/index.ts";

test("the suffix array is that of a plain sort, also among long repeats", () => {
  const key = fc.integer({ min: 1, max: 3 });
  const run = fc.oneof(
    fc.array(key),
    fc.tuple(key, fc.nat(2 * DEPTH)).map(([one, times]) => Array(times).fill(one)),
  );
  const text = fc.array(run, { maxLength: 3 }).map((runs) => [...runs.flat(), 0]);
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const keys = texts.flat();
      const suffixes = keys.map((_, at) => keys.slice(at, Math.min(at + DEPTH, keys.indexOf(0, at))).join(""));
      const places = [...keys.keys()].filter((at) => keys[at] !== 0);
      places.sort((a, b) => (suffixes[a] === suffixes[b] ? a - b : suffixes[a] < suffixes[b] ? -1 : 1));
      expect([...suffixArray(Int32Array.from(keys), 4)]).toEqual(places);
    }),
  );
});

test("a shard gives back each text, its items and its links", async () => {
  const analyzer = await Analyzer.load(await loadLanguage("en", { dictionaries: false }));
  const piece = fc.oneof(
    fc.constantFrom(" ", "  ", "\u00a0", "\n", "the", "The", "don't", "3 May 2019", "Acme Ltd.", "§ 5", "(", "."),
    fc.string({ unit: "grapheme", maxLength: 3 }),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(""));
  const link = fc.record({
    source: fc.nat(9),
    target: fc.nat(999),
    probability: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  const listed = (side) =>
    Object.fromEntries(Object.entries(side).map(([name, value]) => [name, name === "text" ? value : [...value]]));
  fc.assert(
    fc.property(fc.array(fc.tuple(text, fc.array(link))), (rows) => {
      const sides = rows.map(([one, links]) => alignedText(analyzer.analyze(one), analyzer.language, links, "source"));
      const { bytes } = AlignedShard.of(sides.map((side, id) => ({ id, revision: id, source: side, target: side })));
      const { target } = new AlignedShard(bytes);
      for (const [place, side] of sides.entries()) {
        expect(listed(target.entry(place))).toEqual(listed(side));
        const [start, last] = [target.data.starts[place], side.keys.length - 1];
        if (last < 0) continue;
        expect(target.wordsBetween(start, start + last + 1)).toBe(side.text.slice(side.from[0], side.to[last]));
        expect(target.textBefore(start + last)).toBe(side.text.slice(0, side.from[last]));
      }
    }),
  );
});
