"""A worker process's entry point to `relatedness`. Importing this loads no model library."""

from collections.abc import Callable, Sequence
from functools import cache

Pairs = Sequence[tuple[str, str]]


def compare(model: str, pairs: Pairs) -> list[float]:
    return _load(model)(pairs)


@cache
def _load(model: str) -> Callable[[Pairs], list[float]]:
    from bot.words.relatedness import Relatedness

    return Relatedness(model).closeness
