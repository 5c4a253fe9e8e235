"""Roads, buildings, cards and offers."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.games.contract import Seat


class Item(StrEnum):
    ROAD = "road"
    SETTLEMENT = "settlement"
    CITY = "city"
    CARD = "card"


class Card(StrEnum):
    KNIGHT = "Knight"
    VICTORY_POINT = "Victory Point"
    ROAD_BUILDING = "Road Building"
    YEAR_OF_PLENTY = "Year of Plenty"
    MONOPOLY = "Monopoly"


PIECES = {Item.ROAD: 15, Item.SETTLEMENT: 5, Item.CITY: 4}
DECK = [
    *[Card.KNIGHT] * 14,
    *[Card.VICTORY_POINT] * 5,
    *[Card.ROAD_BUILDING, Card.YEAR_OF_PLENTY, Card.MONOPOLY] * 2,
]


class Road(NamedTuple):
    owner: Seat
    #: Empty if it cost nothing.
    word: str = ""


class Building(NamedTuple):
    owner: Seat
    word: str = ""
    city: bool = False


class Offer(Struct, frozen=True):
    number: int
    by: Seat
    #: Those who may still accept it.
    to: tuple[Seat, ...]
    give: str
    want: str


class Stage(StrEnum):
    #: The two halves of an opening placement.
    SETTLE = "settle"
    PAVE = "pave"
    ROLL = "roll"
    DISCARD = "discard"
    ROB = "rob"
    FREE_ROADS = "free roads"
    #: Trading and building.
    ACT = "act"
    OVER = "over"
