"""How close two phrases are in meaning, by a sentence-embedding model. Needs the `advice` extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

#: The default model is held at one commit, so that a change on the hub can't change the bot.
REVISIONS = {"Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9"}


class Relatedness:
    def __init__(self, source: str) -> None:
        """`source` is a folder, or the name of a model on the Hugging Face hub."""
        self._tokenizer = Tokenizer.from_file(_fetch(source, "tokenizer.json")).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(
            _fetch(source, "onnx/model.onnx"), options, providers=["CPUExecutionProvider"]
        )

    def closeness(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """Each pair's cosine similarity: from about 0, for unrelated phrases, to 1."""
        vectors = {phrase: self._embed(phrase) for phrase in set().union(*pairs)}
        return [float(vectors[one] @ vectors[other]) for one, other in pairs]

    def _embed(self, phrase: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(phrase.lower(), padding=None).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        wanted = {each.name: inputs[each.name] for each in self._model.get_inputs()}
        vector: NDArray[np.float32] = np.mean(self._model.run(None, wanted)[0][0], axis=0)
        return vector / np.float32(np.linalg.norm(vector))


def _fetch(source: str, name: str) -> str:
    folder = Path(source)
    if not folder.is_dir():
        return str(hf_hub_download(source, name, revision=REVISIONS.get(source)))
    nested = folder / name
    return str(nested if nested.exists() else folder / nested.name)
