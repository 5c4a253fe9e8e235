"""These use the real model, which is downloaded once."""

import shutil
from importlib.util import find_spec

import pytest
from huggingface_hub import hf_hub_download

from bot.config import Config
from tests.optional import require

PAIRS = [("SUN", "MOON"), ("SUN", "SPANNER"), ("OTTER", "Animals"), ("TAX", "Animals")]


def test_related_words_are_closer_whether_the_model_comes_by_name_or_from_a_folder(tmp_path):
    require(find_spec("onnxruntime"), "onnxruntime")
    from bot.words.relatedness import REVISIONS, Relatedness

    name = Config().relatedness_model
    try:
        for file in ("tokenizer.json", "onnx/model.onnx"):
            shutil.copy(hf_hub_download(name, file, revision=REVISIONS[name]), tmp_path)
    except OSError:
        require(False, f"the model {name}, from the Hugging Face hub")
    moon, spanner, otter, tax = closeness = Relatedness(name).closeness(PAIRS)
    assert moon > spanner
    assert otter > tax
    assert Relatedness(str(tmp_path)).closeness(PAIRS) == pytest.approx(closeness)
