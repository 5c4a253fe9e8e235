"""Randomness that is stored in a game's state, so that a restart changes no draw."""

from collections.abc import Iterable
from hashlib import blake2b
from random import Random
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Chance(Struct, frozen=True):
    """An immutable random generator. Each draw also returns the `Chance` for the next draw."""

    seed: int
    uses: int = 0

    def shuffled(self, items: Iterable[T]) -> tuple[list[T], "Chance"]:
        """The items in a random order, and the next `Chance`."""
        order = list(items)
        Random(f"{self.seed}/{self.uses}").shuffle(order)
        return order, Chance(self.seed, self.uses + 1)

    def number(self) -> tuple[int, "Chance"]:
        """512 random bits, enough for many small draws by `divmod`, and the next `Chance`."""
        digest = blake2b(b"%d/%d" % (self.seed, self.uses)).digest()
        return int.from_bytes(digest), Chance(self.seed, self.uses + 1)
