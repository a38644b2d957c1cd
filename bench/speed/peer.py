"""The best score of each query by rapidfuzz's cdist, on one thread. Reads a job as JSON, and prints the result."""

import json
import sys
import time

import numpy
import rapidfuzz
from rapidfuzz.distance import Levenshtein

job = json.load(open(sys.argv[1], encoding="utf-8"))
numbers = {}


def encoded(words):
    """Lists of words are the plain way to call rapidfuzz. It is fastest on strings with a character for each word."""
    if job["input"] == "lists of words":
        return words
    codes = (numbers.setdefault(word, len(numbers)) for word in words)
    return "".join(chr(code if code < 0xD800 else code + 0x800) for code in codes)


sentences = [encoded(words) for words in job["sentences"]]
queries = [encoded(words) for words in job["queries"]]
scores = []
wall, cpu = time.perf_counter(), time.process_time()
for start in range(0, len(queries), 250):
    table = rapidfuzz.process.cdist(
        queries[start : start + 250],
        sentences,
        scorer=Levenshtein.normalized_similarity,
        score_cutoff=job["min"] - 1e-4,
        dtype=numpy.float32,
        workers=1,
    )
    scores.extend(table.max(axis=1).tolist())
seconds = {"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}
json.dump({"version": rapidfuzz.__version__, "scores": scores, **seconds}, sys.stdout)
