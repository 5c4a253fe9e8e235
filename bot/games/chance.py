"""Randomness that is part of a game's state, so that a stored game goes on as it would have."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, frozen=True):
    seed: int
    uses: int = 0

    def shuffled(self, items: Iterable[T]) -> tuple[list[T], "Chance"]:
        """The items in a random order, and the stream to use next."""
        order = list(items)
        Random(f"{self.seed}/{self.uses}").shuffle(order)
        return order, Chance(self.seed, self.uses + 1)
