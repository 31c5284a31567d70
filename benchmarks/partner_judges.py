"""Models that the partner does not use, to guess the clues that it gives.

They need: pip install "tokenizers<1" wordllama natasha
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from igroteka.words.associations.encoder import Encoder
from igroteka.words.associations.vectors import Floats

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def judges(lang: str) -> dict[str, Callable[[Sequence[str]], Floats]]:
    second = {"wordllama": wordllama()} if lang == "en" else {"navec news": navec_news()}
    models = {"multilingual MiniLM": multilingual_minilm()} | second
    return {name: _for_many(cache(model)) for name, model in models.items()}


def multilingual_minilm() -> Callable[[str], Floats]:
    names = ("config.json", "model.safetensors", "tokenizer.json")
    *_, tokens = [hf_hub_download(MULTILINGUAL, name) for name in names]
    tokenizer = Tokenizer.from_file(tokens)
    encoder = Encoder(Path(tokens).parent, lambda text: tokenizer.encode(text).ids)
    return lambda word: encoder.encode([word])[0]


def wordllama() -> Callable[[str], Floats]:
    from wordllama import WordLlama

    model = WordLlama.load(cache_dir=Path(str(files("wordllama"))), disable_download=True)
    return lambda word: model.embed(word)[0]


def navec_news() -> Callable[[str], Floats]:
    from natasha import NewsEmbedding

    model = NewsEmbedding()
    return lambda word: model.get(word.replace("ё", "е"), model["<pad>"])


def _for_many(model: Callable[[str], Floats]) -> Callable[[Sequence[str]], Floats]:
    return lambda words: np.stack([model(word.lower()) for word in words])
