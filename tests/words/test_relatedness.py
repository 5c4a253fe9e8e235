"""These use the real model, which is downloaded once."""

import shutil

import pytest
from huggingface_hub import hf_hub_download

from bot.config import Config
from bot.words.relatedness import Relatedness

PAIRS = [("SUN", "MOON"), ("SUN", "SPANNER"), ("OTTER", "Animals"), ("TAX", "Animals")]


def test_related_words_are_closer_whether_the_model_comes_by_name_or_from_a_folder(tmp_path):
    name = Config().relatedness_model
    moon, spanner, otter, tax = closeness = Relatedness(name).closeness(PAIRS)
    assert moon > spanner
    assert otter > tax
    for file in ("tokenizer.json", "onnx/model.onnx"):
        shutil.copy(hf_hub_download(name, file), tmp_path)
    assert Relatedness(str(tmp_path)).closeness(PAIRS) == pytest.approx(closeness)
