"""Times CTranslate2, with t5-small at 8 bits, on the sentences of standard input. Each way gives its best time."""
import json
import sys
import tempfile
import time

import ctranslate2
import transformers

MODEL = "google-t5/t5-small"
tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
threads = int(sys.argv[1])
sources = json.load(sys.stdin)


def seconds(translator, batch):
    started = time.perf_counter()
    tokens = [tokenizer.tokenize(f"translate English to German: {source}") + ["</s>"] for source in sources]
    translator.translate_batch(tokens, max_batch_size=batch, beam_size=1, max_decoding_length=400)
    return time.perf_counter() - started


WAYS = {"all threads on one batch": (1, threads), "a batch for each thread": (threads, 1)}
times = {}
with tempfile.TemporaryDirectory() as folder:
    ctranslate2.converters.TransformersConverter(MODEL).convert(folder, quantization="int8", force=True)
    for way, (inter, intra) in WAYS.items():
        translator = ctranslate2.Translator(folder, compute_type="int8", inter_threads=inter, intra_threads=intra)
        times[way] = min(seconds(translator, batch) for batch in (16, 32))
print(json.dumps(times))
