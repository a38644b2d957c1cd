"""Makes the models that test/engine runs, in the layout that transformers.js loads.

    python scripts/make-test-models.py FOLDER [t5-small] [marian] [m2m-100]

t5-small is downloaded, and really translates. The Marian and M2M-100 models are tiny, and know a few sentences by
heart. Each has a twin, NAME-float, that is not quantised, with PyTorch's own answers in `reference.json`.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import onnx
import sentencepiece
import torch
import transformers as hf
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export
from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers
from transformers.convert_slow_tokenizer import SentencePieceExtractor

GRAPHS = ["encoder_model", "decoder_model_merged"]
TRIAL = json.loads((Path(__file__).parent.parent / "src/engine/trial-sentences.json").read_text("utf8"))
SENTENCES = {
    "pl": TRIAL["pl"] + ["Zażółć gęślą jaźń.", "ZAŻÓŁĆ GĘŚLĄ JAŹŃ", "„Czynsz” (§ 12 ust. 3) to 4 500,60 zł – 78,9%."],
    "hu": TRIAL["hu"] + ["Árvíztűrő tükörfúrógép.", "ÁRVÍZTŰRŐ TÜKÖRFÚRÓGÉP", "A „díj” (12. § 3) 4 500,60 Ft – 78,9%."],
    "en": TRIAL["en"] + ["A quick brown fox.", "A QUICK BROWN FOX", "The “Rent” (§ 12(3)) is PLN 4,500.60 – 78.9%."],
}
# The models have not learned these, so their answers are no matter of course. The last has an unknown character.
UNSEEN = ["Sąd płaci.", "Spółka orzekł, że czynsz nie wchodzi w życie co miesiąc z dniem 3.", "umowa", "Umowa ☂ jest."]
SIZE = dict(
    d_model=48, encoder_layers=2, decoder_layers=2, encoder_attention_heads=4, decoder_attention_heads=4,
    encoder_ffn_dim=96, decoder_ffn_dim=96, max_position_embeddings=128, dropout=0.0, attention_dropout=0.0,
    encoder_layerdrop=0.0, decoder_layerdrop=0.0, scale_embedding=True,
)


def export(model, folder):
    main_export(str(model), folder, task="text2text-generation-with-past", do_validation=False)
    (folder / "onnx").mkdir()
    for graph in folder.glob("*.onnx"):
        graph.rename(folder / "onnx" / graph.name) if graph.stem in GRAPHS else graph.unlink()


def quantize(source, folder):
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("*.onnx", "reference.json"))
    for name in GRAPHS:
        quantize_dynamic(
            source / f"onnx/{name}.onnx", folder / f"onnx/{name}_quantized.onnx",
            weight_type=QuantType.QInt8, extra_options={"EnableSubgraph": True},
        )


def tie_output_layer(path, size):
    """In the published files, the output layer's weights are the embeddings, transposed at every step."""
    model = onnx.load(path)
    weights = {tuple(one.dims): one for one in model.graph.initializer}
    embeddings, transposed = weights[size], weights[size[::-1]]
    for branch in next(node for node in model.graph.node if node.op_type == "If").attribute:
        at = next(at for at, node in enumerate(branch.g.node) if transposed.name in node.input)
        name = f"{embeddings.name}_transposed"
        branch.g.node[at].input[1] = name
        branch.g.node.insert(at, onnx.helper.make_node("Transpose", [embeddings.name], [name], name, perm=[1, 0]))
    model.graph.initializer.remove(transposed)
    onnx.save(model, path)


def train_pieces(path, languages, kind, size):
    with open(path, "wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(text for language in languages for text in SENTENCES[language]), model_writer=file,
            model_type=kind, vocab_size=size, hard_vocab_limit=False, character_coverage=1.0, minloglevel=2,
        )
    pieces = sentencepiece.SentencePieceProcessor(str(path))
    return [pieces.id_to_piece(at) for at in range(3, pieces.get_piece_size())]


def write_vocabulary(path, pieces):
    vocabulary = {piece: at for at, piece in enumerate(dict.fromkeys(pieces))}
    path.write_text(json.dumps(vocabulary))
    return vocabulary


def marian(work):
    """Polish to English or Hungarian. A token before the source chooses, as in OPUS-MT's models of several targets."""
    source = train_pieces(work / "source.spm", ["pl"], "unigram", 120)
    target = train_pieces(work / "target.spm", ["en", "hu"], "unigram", 160)
    vocabulary = write_vocabulary(work / "vocab.json", ["</s>", "<unk>", *source, *target, ">>eng<<", ">>hun<<", "<pad>"])
    tokenizer = hf.MarianTokenizer(*(str(work / name) for name in ["source.spm", "target.spm", "vocab.json"]))
    pad = vocabulary["<pad>"]
    config = hf.MarianConfig(
        vocab_size=len(vocabulary), pad_token_id=pad, decoder_start_token_id=pad, eos_token_id=0,
        forced_eos_token_id=None, activation_function="swish", **SIZE,
    )
    model = hf.MarianMTModel(config)
    model.final_logits_bias.normal_()
    model.generation_config.bad_words_ids = [[pad]]

    def encode(to, text, translation):
        return tokenizer(f">>{dict(en='eng', hu='hun')[to]}<< {text}", text_target=translation), {}

    return model, tokenizer, encode


def m2m_100(work):
    pieces = work / "sentencepiece.bpe.model"
    vocabulary = write_vocabulary(
        work / "vocab.json", ["<s>", "<pad>", "</s>", "<unk>", *sorted(train_pieces(pieces, SENTENCES, "bpe", 300))]
    )
    tokenizer = hf.M2M100Tokenizer(str(work / "vocab.json"), str(pieces), src_lang="pl")
    # The library has no fast tokenizer for M2M-100. The published one is SentencePiece's merges, with these ids.
    merges = SentencePieceExtractor(str(pieces)).extract()[1]
    fast = Tokenizer(models.BPE(vocabulary, merges, unk_token="<unk>", fuse_unk=True))
    fast.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Replace(Regex(" {2,}"), " ")])
    fast.pre_tokenizer, fast.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    fast.add_special_tokens(["<s>", "<pad>", "</s>", "<unk>", *tokenizer.lang_token_to_id])
    fast.save(str(work / "tokenizer.json"))
    model = hf.M2M100ForConditionalGeneration(hf.M2M100Config(vocab_size=fast.get_vocab_size(), **SIZE))

    def encode(to, text, translation):
        tokenizer.tgt_lang = to
        return tokenizer(text, text_target=translation), {"forced_bos_token_id": tokenizer.get_lang_id(to)}

    return model, tokenizer, encode


def train(model, tokenizer, encode):
    pairs = [encode(to, *pair)[0] for to in ["en", "hu"] for pair in zip(SENTENCES["pl"], SENTENCES[to])]
    batch = hf.DataCollatorForSeq2Seq(tokenizer)(pairs)
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-3)
    for _ in range(400):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    model.eval()


@torch.no_grad()
def reference(model, encode, to, text, translation):
    encoded, options = encode(to, text, translation)
    source, target = torch.tensor([encoded["input_ids"]]), torch.tensor([encoded["labels"]])
    forced = model(source, labels=target, output_hidden_states=True)
    skipped = len(options)  # The forced language token is no part of a translation.
    greedy = model.generate(source, num_beams=1, do_sample=False, max_new_tokens=100, **options)
    return dict(
        to=to, source=text, target=translation, sourceTokens=encoded["input_ids"],
        targetTokens=encoded["labels"][skipped:], greedyTokens=greedy[0, 1 + skipped:].tolist(),
        logProbs=forced.logits.log_softmax(-1).gather(2, target[..., None]).flatten()[skipped:].tolist(),
        lastState=forced.decoder_hidden_states[-1][0, -1].tolist(),
    )


def make_tiny(build, work, folder):
    torch.manual_seed(0)
    model, tokenizer, encode = build(work)
    train(model, tokenizer, encode)
    model.save_pretrained(work / "torch")
    tokenizer.save_pretrained(work / "torch")
    twin = folder.with_name(f"{folder.name}-float")
    shutil.rmtree(twin, ignore_errors=True)
    export(work / "torch", twin)
    for path in work.glob("tokenizer.json"):
        shutil.copy(path, twin)
    tie_output_layer(twin / "onnx/decoder_model_merged.onnx", (model.config.vocab_size, model.config.d_model))
    cases = [(to, *pair) for to in ["en", "hu"] for pair in zip(SENTENCES["pl"] + UNSEEN, SENTENCES[to] * 2)]
    (twin / "reference.json").write_text(json.dumps([reference(model, encode, *case) for case in cases]))
    quantize(twin, folder)


def make_t5(work, folder):
    export("google-t5/t5-small", work / "float")
    quantize(work / "float", folder)


MAKERS = {
    "t5-small": make_t5,
    "marian": lambda work, folder: make_tiny(marian, work, folder),
    "m2m-100": lambda work, folder: make_tiny(m2m_100, work, folder),
}

if __name__ == "__main__":
    torch.set_num_threads(1)
    for name in sys.argv[2:] or MAKERS:
        folder = Path(sys.argv[1]) / name
        shutil.rmtree(folder, ignore_errors=True)
        with tempfile.TemporaryDirectory() as work:
            MAKERS[name](Path(work), folder)
