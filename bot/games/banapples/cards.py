"""The cards, and which may go on which."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.games.contract import Seat
from bot.text import Message, msg

NUMBERS = range(1, 11)


class Fruit(StrEnum):
    APPLE = "apple"
    BANANA = "banana"


Face = tuple[Fruit, int]


class Card(NamedTuple):
    fruit: Fruit
    number: int
    #: 0 or 1. A deck has two cards of each face, and a repeated press mustn't play the second.
    twin: int = 0

    @property
    def face(self) -> Face:
        return self.fruit, self.number

    @property
    def name(self) -> Message:
        if self.fruit is Fruit.APPLE:
            # Translators: A card. Sentences say "your {card}", so give both fruits one gender.
            return msg("apple {number}", number=self.number)
        return msg("banana {number}", number=self.number)


#: Cards from the bottom up, except where a field's comment says otherwise.
Pile = tuple[Card, ...]

DECK: Pile = tuple(Card(fruit, n, twin) for fruit in Fruit for n in NUMBERS for twin in (0, 1))
_ONES = frozenset((fruit, 1) for fruit in Fruit)


class CanopyPile(Struct, frozen=True):
    #: Whose canopy the pile is in.
    seat: Seat
    fruit: Fruit
    #: Whose deck each card came from, starting with the 1.
    owners: tuple[Seat, ...]

    @property
    def top(self) -> Card:
        return Card(self.fruit, len(self.owners))

    def takes(self, card: Card) -> bool:
        return card.number == len(self.owners) + 1 and card.fruit is self.fruit


def wanted_by(canopies: Iterable[CanopyPile]) -> frozenset[Face]:
    """The faces that can go to a canopy now."""
    return _ONES.union([(pile.fruit, len(pile.owners) + 1) for pile in canopies])


def hangs_on(card: Card, top: Card) -> bool:
    """Whether `card` may go on `top` in a tree: it must be one lower, and the other fruit."""
    return card.number == top.number - 1 and card.fruit is not top.fruit


class LockOut(Struct, frozen=True):
    #: The card that was tried, and fitted nowhere.
    card: Card
    until: float
