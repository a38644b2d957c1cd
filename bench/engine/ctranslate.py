"""Times CTranslate2, with t5-small at 8 bits, on the sentences of standard input."""
import json
import sys
import tempfile
import time

import ctranslate2
import transformers

MODEL = "google-t5/t5-small"
tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
with tempfile.TemporaryDirectory() as folder:
    ctranslate2.converters.TransformersConverter(MODEL).convert(folder, quantization="int8", force=True)
    translator = ctranslate2.Translator(folder, compute_type="int8", intra_threads=int(sys.argv[1]))
sources = json.load(sys.stdin)
cpu, wall = time.process_time(), time.perf_counter()
tokens = [tokenizer.tokenize(f"translate English to German: {source}") + ["</s>"] for source in sources]
translator.translate_batch(tokens, max_batch_size=32, beam_size=1, max_decoding_length=400)
print(json.dumps({"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}))
