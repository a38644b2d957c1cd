import { readFileSync } from "node:fs";
import { getWasmModule, Hunspell } from "hunspell-wasm";
import { expect, test } from "vitest";
import { findDictionary, HUNSPELL_FOLDERS } from "../../src/language/dictionaries.ts";
import { createAnalyser, lexiconIn, openHunspell } from "../../src/language/hu/hunspell.ts";
import { outsideData } from "../support/files.ts";

const AFFIXES = `
COMPOUNDFLAG Y
NEEDAFFIX u
FORBIDDENWORD w
AF 5
AF SY
AF Dp
AF S
AF uS
AF w
AM 3
AM is:PLUR
AM ds:Ás
AM ip:PREF
PFX p Y 1
PFX p 0 meg . 3
SFX S Y 2
SFX S 0 ok [^a] 1
SFX S a ák a 1
SFX D Y 1
SFX D 0 ás/3 . 2
`;
const WORDS = "5\njog/1\nmunka/1\nír/2\nkapcs/4\ntilos/5\n";

test.each([
  ["jog", ["jog"]],
  ["JOGOK", ["jog+ok"]],
  ["Munkák", ["munka+ák"]],
  ["munkaok", []],
  ["megírások", ["meg+ír+ás+ok"]],
  ["írok", []],
  ["megjog", []],
  ["kapcs", []],
  ["kapcsok", ["kapcs+ok"]],
  ["munkajogok", ["munka+jog+ok"]],
  ["írjog", []],
  ["tilos", []],
])("a small dictionary reads %s as %j", (word, expected) => {
  const analyse = createAnalyser(lexiconIn(Buffer.from(AFFIXES), Buffer.from(WORDS), "hu_HU.aff"));
  const pieces = ({ firstParts, prefix, root, suffixes }) =>
    [firstParts, prefix?.append, root.word, ...suffixes.map(({ append }) => append)].filter(Boolean).join("+");
  expect(analyse(word).map(pieces)).toEqual(expected);
});

test("the words of a treebank get the analyses that Hunspell gives them", { timeout: 60_000 }, async (context) => {
  const dictionary = openHunspell();
  context.skip(!dictionary, "needs: sudo apt-get install hunspell-hu");
  const treebank = readFileSync(outsideData(context, "data/gold/ud/hu_szeged-ud-test.conllu"), "utf8");
  const files = findDictionary(["hu_HU.aff", "hu_HU.dic"], HUNSPELL_FOLDERS).map((path) => readFileSync(path));
  const hunspell = new Hunspell(await getWasmModule(), ...files);

  const essence = (analyses) =>
    [...new Set(analyses.map((fields) => fields.match(/\b(?:st|sp|is|ds):\S+/g)?.join(" ")))].sort().join("|");
  const printed = ({ prefix, root, suffixes }) =>
    [
      prefix?.fields,
      root.fields.includes("st:") ? "" : `st:${root.word}`,
      root.fields,
      ...suffixes.map(({ fields }) => fields),
    ].join(" ");
  const words = [...new Set(treebank.match(/(?<=^\d+\t)\p{L}+(?=\t)/gmu))];
  const differing = words.filter((word) => {
    const [theirs, ours] = [hunspell.analyzeWord(word), dictionary.analyse(word)];
    // A compound can be cut in several ways, so only its being known is compared.
    if (theirs.some((analysis) => analysis.includes("pa:"))) return ours.length === 0;
    return essence(theirs) !== essence(ours.map(printed));
  });
  expect(differing.length / words.length).toBeLessThan(0.002);
});
