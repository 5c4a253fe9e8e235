"""The game's events. Hands are face up, so events name tiles, but never a card still held."""

from enum import StrEnum

from msgspec import Struct

from bot.games.contract import Seat, Tagged
from bot.games.settlers.geography import Hex
from bot.games.settlers.pieces import Card, Item, Title


class Rolled(Tagged, frozen=True):
    seat: Seat
    dice: tuple[int, int]


class Drew(Tagged, frozen=True):
    #: What each seat drew.
    tiles: tuple[str, ...]


class Bought(Tagged, frozen=True):
    seat: Seat
    item: Item
    word: str
    #: The piece's corner or edge. None for a card.
    spot: int | None = None


class PlayedCard(Tagged, frozen=True):
    seat: Seat
    card: Card
    gained: str = ""


class Discarded(Tagged, frozen=True):
    seat: Seat
    tiles: str


class Robbed(Tagged, frozen=True):
    seat: Seat
    hex: Hex
    victim: Seat | None = None
    tile: str = ""


class Traded(Tagged, frozen=True):
    seat: Seat
    #: None for the supply.
    partner: Seat | None
    gave: str
    got: str


class Declined(Tagged, frozen=True):
    seat: Seat
    maker: Seat


class TitleMoved(Tagged, frozen=True):
    title: Title
    holder: Seat | None


Event = Rolled | Drew | Bought | PlayedCard | Discarded | Robbed | Traded | Declined | TitleMoved


class Cause(StrEnum):
    OPENING = "opening"
    ROLL = "roll"
    DISCARD = "discard"
    THEFT = "theft"
    MONOPOLY = "monopoly"
    TRADE = "trade"


class Change(Struct, frozen=True, omit_defaults=True):
    """What one event did to one hand."""

    cause: Cause
    #: Whose turn it was.
    during: Seat
    gained: str = ""
    lost: str = ""
    #: The number that was rolled, if that was the cause.
    roll: int = 0
