// Compares BLEU, chrF, NIST and word edits with sacrebleu, NLTK and rapidfuzz. Fails on a difference of 0.005.
// npx tsx bench/metrics.ts SUGGESTIONS REFERENCES LANGUAGE   (PYTHON names an interpreter that has the three)
import { execFileSync } from "node:child_process";
import { scoreFiles } from "../src/evaluate/score/index.ts";

const PEERS = String.raw`
import json, re, sys, unicodedata
from itertools import groupby
import nltk, sacrebleu
from nltk.translate.nist_score import corpus_nist
from rapidfuzz.distance import Levenshtein
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
offered, wanted = ([line.rstrip("\n") for line in open(path, encoding="utf-8", newline="\n")] for path in sys.argv[1:])
tokens = lambda line: Tokenizer13a()(line).split()
kind = lambda character: unicodedata.category(character)[0]
def words(line):
    line = unicodedata.normalize("NFC", re.sub("⟦[^⟧]*⟧", " ", line)).lower()
    return ["".join(run) for group, run in groupby(line, kind) if group in "LN"]
print(json.dumps({"peers": f"sacrebleu {sacrebleu.__version__}, NLTK {nltk.__version__}", "scores": {
    "bleu": sacrebleu.corpus_bleu(offered, [wanted]).score,
    "chrf": sacrebleu.corpus_chrf(offered, [wanted]).score,
    "nist": corpus_nist([[tokens(line)] for line in wanted], [tokens(line) for line in offered]),
    "wordEdits": sum(Levenshtein.distance(words(a), words(b)) for a, b in zip(offered, wanted)),
}}))
`;

const [suggestions, references, to] = process.argv.slice(2);
if (!suggestions || !references || !to) {
  console.error("usage: npx tsx bench/metrics.ts SUGGESTIONS REFERENCES LANGUAGE");
  process.exit(2);
}
const ours = await scoreFiles(suggestions, references, { to });
const python = process.env.PYTHON ?? "python3";
const { peers, scores } = JSON.parse(
  execFileSync(python, ["-c", PEERS, suggestions, references], { encoding: "utf8" }),
);
console.log(`${ours.segments} segments, ${ours.suggested} with a suggestion; ${peers}`);
for (const metric of ["bleu", "chrf", "nist", "wordEdits"] as const) {
  const difference = Math.abs(ours[metric] - scores[metric]);
  console.log(`${metric}\t${ours[metric].toFixed(4)}\t${scores[metric].toFixed(4)}\t${difference.toExponential(1)}`);
  if (!(difference < 0.005)) process.exitCode = 1;
}
